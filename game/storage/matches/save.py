"""One match's file, held by one window while it is played."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Protocol

from game.model.casting import with_own_seat
from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import Seat
from game.storage.disk import PLAY_ON, Disk, Lock, new_id, write_whole
from game.storage.errors import RecordError, StorageError, cause
from game.storage.format.documents import decode_text, parse_value, read_bytes
from game.storage.format.record import readable_dump
from game.storage.matches.guest_lists import GuestLists
from game.words import _, sentences


class Owner(Protocol):
    """The matches that a save is one of."""

    unsaved: dict[str, "Save"]  # those that are ahead of their files
    guest_lists: GuestLists

    def note_played(self, match_id: str) -> None: ...
    def create(self, record: Record) -> "Save": ...


class Save:
    def __init__(
        self, disk: Disk, owner: Owner, path: Path, record: Record, found: bytes | None = None
    ) -> None:
        """`found` is what the file held."""
        self._disk, self._owner, self.path, self.record = disk, owner, path, record
        self._unsaved = owner.unsaved
        self._found = found
        self.exported: Record | None = None  # a state of it that is safe elsewhere
        self._lock = Lock(path)
        self.is_open = False

    @property
    def id(self) -> str:
        return self.path.stem

    def open(self) -> None:
        if not self._lock.take():
            raise StorageError(_("That match is open in another window. Leave it there first."))
        self.is_open = True

    def close(self) -> None:
        self.is_open = False
        self._disk.catch_up()
        self._lock.release()

    def write(self, record: Record) -> None:
        """If the disk refuses, the record stays in memory, and is written as soon as it can be."""
        self.hold(replace(record, last_played=datetime.now().astimezone()))
        if error := self._disk.attempt(self.path, self.flush):
            fault = _("This match can't be saved: {cause}.", cause=cause(error))
            raise StorageError(sentences(fault, PLAY_ON))
        self._owner.note_played(self.id)

    def keep_guests(self, guests: GuestList) -> None:
        self._owner.guest_lists.keep(self.id, guests)

    def following(self, record: Record) -> "Save":
        """For the next match at the same table."""
        return self._owner.create(record)

    def export(self, folder: Path, own: Seat | None = None) -> Path:
        """Writes a copy under a free name, and says which. `own` takes the place of "You"."""
        seats = with_own_seat(self.record.seats, own) if own else self.record.seats
        stem = f"rummy-{self.record.last_played or datetime.now():%Y-%m-%d}"
        names = (f"{stem}-{copy}.json" if copy > 1 else f"{stem}.json" for copy in count(1))
        path = next(folder / name for name in names if not os.path.lexists(folder / name))
        try:
            write_whole(path, readable_dump(replace(self.record, seats=seats)))
        except OSError as error:
            raise StorageError(
                _("Nothing can be written in {folder}: {cause}.", folder=folder, cause=cause(error))
            ) from None
        self.exported = self.record
        return path

    def hold(self, record: Record) -> None:
        """Takes up a record that `flush` has yet to write."""
        self.record = record
        self._unsaved[self.id] = self

    def flush(self) -> None:
        if self._unsaved.get(self.id) is not self:
            return
        try:
            if not (self._lock.take() and self._is_as_found()):
                self._branch_off()
            data = readable_dump(self.record)
            write_whole(self.path, data)
            self._found = data
            del self._unsaved[self.id]
        finally:
            if not self.is_open:
                self._lock.release()

    def _is_as_found(self) -> bool:
        with suppress(FileNotFoundError, NotADirectoryError):
            data = read_bytes(self.path)
            return data == self._found or _say_the_same(data, self._found)
        return True

    def _branch_off(self) -> None:
        """Somebody else has the file, or has changed it: both versions are kept."""
        old_id = self.id
        del self._unsaved[old_id]
        self._lock.release()
        self.path, self._found = self.path.with_stem(new_id()), None
        self._unsaved[self.id] = self
        self._lock = Lock(self.path)
        self._lock.take()
        self._disk.tell(
            _("This match was changed elsewhere, so yours is kept as a separate match.")
        )
        self._owner.guest_lists.copy(old_id, self.id)


def _say_the_same(data: bytes, other: bytes | None) -> bool:
    """An editor or a sync tool may have changed only the line ends, layout or encoding."""
    with suppress(RecordError):
        return bool(other and parse_value(decode_text(data)) == parse_value(decode_text(other)))
    return False
