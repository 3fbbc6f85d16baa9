"""Who may join each hosted match: kept apart from the records, so no export holds a way in."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from game.model.guests import GuestList
from game.storage.disk import Disk, backup_of, names_in, write_with_backup
from game.storage.errors import RecordError, cannot_read
from game.storage.format.documents import read_value
from game.words import _, sentences


class GuestLists:
    """One file for each hosted match. As with a save, one that the disk refuses is retried."""

    def __init__(self, disk: Disk, folder: Path) -> None:
        self._disk, self._folder = disk, folder
        self.unsaved: dict[str, GuestList] = {}

    def exists(self, match_id: str) -> bool:
        return match_id in self.unsaved or os.path.lexists(self._path(match_id))

    def read(self, match_id: str) -> GuestList | None:
        """None if there is none, or if neither it nor its last good copy can be read."""
        if match_id in self.unsaved or not self.exists(match_id):
            return self.unsaved.get(match_id)
        path = self._path(match_id)
        try:
            return read_value(path, GuestList)
        except OSError as error:
            fault = cannot_read(path, error)
        except RecordError as error:
            fault = str(error.in_file(path))
        guests, way_on = None, _("The guests on this list must ask for their seats again.")
        with suppress(OSError, RecordError):
            guests = read_value(backup_of(path), GuestList)
            way_on = _("This list of guests goes on from its last good copy.")
        self._disk.tell_once(sentences(fault, way_on))
        return guests

    def keep(self, match_id: str, guests: GuestList) -> None:
        path, self.unsaved[match_id] = self._path(match_id), guests

        def job() -> None:
            try:
                with suppress(FileNotFoundError, NotADirectoryError):
                    read_value(path, GuestList)
            except RecordError:
                self._disk.set_aside(path)
            write_with_backup(path, msgspec.json.encode(guests))
            del self.unsaved[match_id]

        self._disk.keep(
            path, job, lambda why: _("The list of guests can't be saved: {cause}.", cause=why)
        )

    def copy(self, match_id: str, new_id: str) -> None:
        """For a match that goes on in another file."""
        if guests := self.read(match_id):
            self.keep(new_id, guests)

    def seats_by_match(self) -> dict[str, set[int]]:
        ids = set(self.unsaved)
        with suppress(OSError):
            ids.update(name.removesuffix(".json") for name in names_in(self._folder))
        return {each: set(guests.seats) for each in ids if (guests := self.read(each))}

    def _path(self, match_id: str) -> Path:
        return self._folder / f"{match_id}.json"
