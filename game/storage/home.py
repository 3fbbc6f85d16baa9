"""The data folder of this computer account: its profiles, and what they share."""

import os
from dataclasses import asdict, replace
from pathlib import Path

import platformdirs

from game.storage.disk import Disk, names_in, new_id
from game.storage.documents import optional
from game.storage.errors import cause
from game.storage.profile import USUAL_NAME, Profile
from game.storage.settings import Geometry
from game.storage.store import Store

_FIRST_PROFILE = "first"  # fixed, so that two windows opened at once agree on it


def usual_root() -> Path:
    chosen = os.environ.get("RUMMY_HOME")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("Rummy500", False)


class Home:
    """Nothing here raises on a bad disk. What the player should know comes by `take_notices`."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or usual_root()
        self._disk = Disk(self.root)
        self._store = Store(self._disk, self.root / "home.json", ("state", "window"))
        self._profiles: dict[str, Profile] = {}
        self._deleted: set[str] = set()
        profiles = self.profiles() or [self._create(_FIRST_PROFILE, USUAL_NAME)]
        last = self._store["state"].get("profile")
        self.profile = next((each for each in profiles if each.id == last), profiles[0])

    def take_notices(self) -> list[str]:
        return self._disk.take_notices()

    @property
    def window(self) -> Geometry | None:
        return optional(self._store["window"], Geometry, None)

    @window.setter
    def window(self, geometry: Geometry) -> None:
        self._store.change("window", asdict(geometry))

    @property
    def tutorial_offered(self) -> bool:
        return self._store["state"].get("tutorial_offered") is True

    @tutorial_offered.setter
    def tutorial_offered(self, offered: bool) -> None:
        self._store.change("state", {"tutorial_offered": offered})

    def profiles(self) -> list[Profile]:
        """By name, with any that another window has made."""
        folder = self.root / "profiles"
        try:
            for name in names_in(folder):
                if name not in (*self._profiles, *self._deleted) and (folder / name).is_dir():
                    self._profiles[name] = Profile(self._disk, name)
        except OSError as error:
            self._disk.tell_once(f"{folder} can't be read: {cause(error)}.")
        return sorted(self._profiles.values(), key=lambda each: (each.name.casefold(), each.id))

    def create_profile(self, name: str) -> Profile:
        return self._create(new_id(), name)

    def _create(self, profile_id: str, name: str) -> Profile:
        profile = self._profiles[profile_id] = Profile(self._disk, profile_id)
        profile.name = name
        # Not the usual value, which is also that of profiles from before there was one.
        profile.settings = replace(profile.settings, auto_sort="melds")
        return profile

    def rename_profile(self, profile_id: str, name: str) -> None:
        self._profiles[profile_id].name = name

    def switch(self, profile_id: str) -> None:
        self.profile = self._profiles[profile_id]
        self._store.change("state", {"profile": profile_id})

    def delete_profile(self, profile_id: str) -> None:
        """Moves it to the bin folder. There is always a profile left."""
        profile = self._profiles[profile_id]
        if profile.matches.any_open():
            self._disk.tell(f"“{profile.name}” is playing in another window, so is not deleted.")
            return
        del self._profiles[profile_id]
        self._deleted.add(profile_id)
        self._disk.bin_folder(profile.folder)
        if profile is self.profile:
            self.switch((self.profiles() or [self.create_profile(USUAL_NAME)])[0].id)
