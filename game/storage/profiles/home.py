"""The data folder of this computer account: its profiles, and what they share."""

import os
from dataclasses import asdict, replace
from pathlib import Path

import platformdirs

from game.model.settings import Geometry
from game.storage.disk import Disk, names_in, new_id
from game.storage.errors import cannot_read
from game.storage.format.documents import optional
from game.storage.matches.save import Save
from game.storage.profiles.profile import USUAL_NAME, Profile, holds_a_profile
from game.storage.section_file import SectionFile
from game.words import _

_FIRST_PROFILE = "first"  # fixed, so that two windows opened at once agree on it


def usual_root() -> Path:
    chosen = os.environ.get("RUMMY_HOME")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("Rummy500", False)


class Home:
    """Nothing here raises on a bad disk. What the player should know comes by `take_notices`."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or usual_root()
        self._disk = Disk(self.root)
        self._store = SectionFile(self._disk, self.root / "home.json", ("state", "window"))
        self._profiles: dict[str, Profile] = {}
        self._deleted: set[str] = set()
        profiles = self.profiles() or [self._create(_FIRST_PROFILE, USUAL_NAME)]
        last = self._store["state"].get("profile")
        self.profile = min(profiles, key=lambda each: (each.id != last, each.id != _FIRST_PROFILE))

    def take_notices(self) -> list[str]:
        return self._disk.take_notices()

    @property
    def trouble(self) -> str | None:
        """Why some change is not on the disk, if one isn't."""
        return self._disk.trouble

    def retry(self) -> None:
        self._disk.catch_up()

    def at_risk(self) -> list[Save]:
        """The matches with moves that are only in memory."""
        saves = (save for each in self._profiles.values() for save in each.matches.unsaved.values())
        return [save for save in saves if save.record != save.exported]

    @property
    def is_behind(self) -> bool:
        """Whether a match, or its list of guests, is only in memory."""
        lists = (each.matches.guest_lists.unsaved for each in self._profiles.values())
        return bool(self.at_risk()) or any(lists)

    @property
    def window(self) -> Geometry | None:
        return optional(self._store["window"], Geometry, None)

    @window.setter
    def window(self, geometry: Geometry) -> None:
        self._store.change("window", asdict(geometry))

    def profiles(self) -> list[Profile]:
        """By name, with any that another window has made, and none that it has deleted."""
        self._profiles = {
            key: each for key, each in self._profiles.items() if not each.is_deleted()
        }
        folder = self.root / "profiles"
        try:
            for name in names_in(folder):
                if name not in (*self._profiles, *self._deleted) and holds_a_profile(folder / name):
                    self._profiles[name] = Profile(self._disk, name)
        except OSError as error:
            self._disk.tell_once(cannot_read(folder, error))
        return sorted(self._profiles.values(), key=lambda each: (each.name.casefold(), each.id))

    def create_profile(self, name: str) -> Profile:
        return self._create(new_id(), name)

    def _create(self, profile_id: str, name: str) -> Profile:
        profile = self._profiles[profile_id] = Profile(self._disk, profile_id)
        profile.name = name
        # Not the default in `Settings`, or a stored profile without it would start sorting.
        profile.settings = replace(profile.settings, auto_sort="melds")
        return profile

    def switch(self, profile_id: str) -> None:
        self.profile = self._profiles.get(profile_id, self.profile)
        self._store.change("state", {"profile": self.profile.id})

    def delete_profile(self, profile_id: str) -> None:
        """Moves it to the bin folder. There is always a profile left."""
        if not (profile := self._profiles.get(profile_id)):
            return
        if profile.matches.any_open():
            self._disk.tell(
                _("“{name}” is playing in another window, so is not deleted.", name=profile.name)
            )
            return
        del self._profiles[profile_id]
        self._deleted.add(profile.id)
        self._disk.bin_folder(profile.folder)
        if profile is self.profile:
            self._switch_to_another()

    def leave_if_deleted(self) -> bool:
        """Playing on in a profile that another window has deleted would bring it back."""
        if not self.profile.is_deleted():
            return False
        old = self.profile.name
        self._switch_to_another()
        new = self.profile.name
        self._disk.tell(_("“{old}” was deleted elsewhere. You are now “{new}”.", old=old, new=new))
        return True

    def _switch_to_another(self) -> None:
        self.switch((self.profiles() or [self.create_profile(USUAL_NAME)])[0].id)
