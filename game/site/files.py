"""The profile's folder is only in memory, so the page keeps a copy of the files that matter."""

import re
from pathlib import Path

from game.storage.disk import names_in, write_whole

_KEPT = re.compile(r"profile\.json|matches/[\w-]+\.json")


class KeptFiles:
    def __init__(self, folder: Path, files: dict[str, str]) -> None:
        self._folder = folder
        for name in filter(_KEPT.fullmatch, files):
            write_whole(folder / name, files[name].encode())
        self._stamps = self._look()

    def _look(self) -> dict[str, tuple[int, int]]:
        """A file is always replaced whole, so its number changes even if the clock is coarse."""
        matches = (f"matches/{name}" for name in names_in(self._folder / "matches"))
        names = filter(_KEPT.fullmatch, (*matches, *names_in(self._folder)))
        found = {name: (self._folder / name).stat() for name in names}
        return {name: (each.st_ino, each.st_mtime_ns) for name, each in found.items()}

    def changes(self) -> list[tuple[str, str | None]]:
        """Since the last look. Deletions come first, as they make room."""
        before, self._stamps = self._stamps, self._look()
        gone = [(name, None) for name in before if name not in self._stamps]
        new = (name for name, stamp in self._stamps.items() if stamp != before.get(name))
        return [*gone, *((name, (self._folder / name).read_text("utf-8")) for name in new)]
