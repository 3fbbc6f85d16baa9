"""What a folder of matches holds. Looking never changes a file, and never takes long at a time."""

import math
import os
import time
from collections import deque
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.storage.format.documents import read_bytes
from game.storage.format.record import unreadable
from game.storage.matches.entries import Entry, Unreadable, entry_from, sealed_head
from game.storage.matches.summary_cache import SummaryCache, can_be_shown


class _Stamp(NamedTuple):
    """Changes when a file does."""

    changed: float
    size: int
    inode: int


class Catalogue:
    """`survey` notes the files that are new or changed, and `read` works through them."""

    def __init__(self, folder: Path, cache: Path) -> None:
        self._folder, self._cache = folder, SummaryCache(cache)
        self._stamps: dict[str, _Stamp] = {}
        self.found: dict[str, Entry | Unreadable] = {}
        self._to_open: deque[str] = deque()
        self._to_replay: deque[str] = deque()

    @property
    def unread(self) -> int:
        return len(self._to_open) + len(self._to_replay)

    def survey(self) -> None:
        """Raises OSError."""
        before, self._stamps = self._stamps, _stamps_in(self._folder)
        self.found = {
            name: each
            for name, each in self.found.items()
            if self._stamps.get(name) == before[name]
            and (isinstance(each, Entry) or can_be_shown(each.fault))
        }
        lacking = {
            name for name, e in self.found.items() if isinstance(e, Entry) and e.habits is None
        }
        unread = (name for name in self._stamps if name not in self.found or name in lacking)
        self._to_open = deque(sorted(unread, key=self._stamps.__getitem__, reverse=True))
        self._to_replay.clear()

    def read(self, seconds: float = math.inf, replay: bool = True) -> None:
        """The newest first, and those that need no replay before the others."""
        deadline = time.monotonic() + seconds
        while (self._to_open or (replay and self._to_replay)) and time.monotonic() < deadline:
            is_first_look = bool(self._to_open)
            name = (self._to_open or self._to_replay).popleft()
            if found := self._look_at(name, replay=not is_first_look):
                self.found[name] = found
            else:
                self._to_replay.append(name)
        self._cache.keep(is_complete=not self.unread)

    def _look_at(self, name: str, replay: bool) -> Entry | Unreadable | None:
        changed = _moment(self._stamps[name].changed)
        try:
            data = read_bytes(self._folder / f"{name}.json")
        except OSError as error:
            self._stamps[name] = self._stamps[name]._replace(size=-1)  # to be tried again
            return Unreadable(name, changed, unreadable(error), False)
        quick = entry_from(name, sealed_head(data), changed)
        if quick and quick.habits is not None:
            return quick
        summary = self._cache.work_out(data) if replay else self._cache.known(data)
        if summary is None:
            if quick:  # A save of the first release is listed at once, and its habits follow.
                self.found[name] = quick
            return None
        entry = entry_from(name, summary.head, changed)
        return entry or Unreadable(name, changed, summary.fault, summary.is_recoverable)


def _stamps_in(folder: Path) -> dict[str, _Stamp]:
    stamps = {}
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as files:
        for file in files:
            if file.name.endswith(".json") and not file.name.startswith("."):
                with suppress(OSError):  # It has just gone, or is a link to nowhere.
                    if file.is_file():
                        status = file.stat()
                        stamp = _Stamp(status.st_mtime, status.st_size, status.st_ino)
                        stamps[file.name.removesuffix(".json")] = stamp
    return stamps


def _moment(timestamp: float) -> datetime:
    """Windows has no local time for the 1970 that some tools give a file."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(timestamp).astimezone()
    return datetime.now().astimezone()
