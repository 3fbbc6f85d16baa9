"""A profile's matches: one file each, and no index that could disagree with them."""

from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import Seat
from game.storage.disk import Disk, Lock, move_if_there, names_in, new_id, write_whole
from game.storage.errors import RecordError, StorageError, cannot_read, cause
from game.storage.format.documents import read_bytes
from game.storage.format.record import parse_record, read_record, readable_dump
from game.storage.matches.catalogue import Catalogue
from game.storage.matches.entries import Entry, Unreadable, entry_of, file_name
from game.storage.matches.guest_lists import GuestLists
from game.storage.matches.save import Save
from game.storage.section_file import SectionFile
from game.words import _

if TYPE_CHECKING:
    from game.storage.recovery.salvage import Recovery

_EVENING = timedelta(hours=12)


class _Deletion(NamedTuple):
    id: str
    in_bin: Path
    unsaved: Save | None


class Matches:
    """What can't be done raises StorageError. A bad disk is no such thing: writes wait for it."""

    def __init__(self, disk: Disk, folder: Path, profile: SectionFile) -> None:
        self._profile, self.guest_lists = profile, GuestLists(disk, folder.parent / "hosting")
        self._disk, self.folder, self._owner = disk, folder, folder.parent.name
        self.catalogue = Catalogue(folder, disk.root / "cache" / f"{self._owner}.summaries")
        self.unsaved: dict[str, Save] = {}
        self._deletions: list[_Deletion] = []
        self._leaving: set[str] = set()  # deleted, but not yet moved

    # Looking.

    def survey(self) -> None:
        """Notes what has changed in the folder, for the catalogue to read."""
        self._disk.catch_up()
        try:
            self.catalogue.survey()
        except OSError as error:
            self._disk.tell_once(cannot_read(self.folder, error))

    def listed(self) -> list[Entry | Unreadable]:
        """What has been read so far, the last played first.

        A date in the future says nothing, so such a match goes last, unless it is known to be the
        one played last: then the clock has been set back since.
        """
        found = {
            key: each for key, each in self.catalogue.found.items() if key not in self._leaving
        }
        for match_id, save in self.unsaved.items():
            found[match_id] = entry_of(match_id, save.record, datetime.now().astimezone())
        now, latest = datetime.now().astimezone(), self._profile["about"].get("played_last")
        return sorted(
            found.values(),
            key=lambda each: (each.last_played <= now or each.id == latest, each.last_played),
            reverse=True,
        )

    def can_go_on(self, entry: Entry) -> bool:
        """Not a lobby that nobody came to, nor a finished match unless its evening can go on."""
        if entry.finished:
            return self.evening_after(entry.id, entry.last_played) is not None
        guests = None if entry.rounds else self.guest_lists.read(entry.id)
        return not (guests and guests.seats and not any(guests.seats.values()))

    def evening_after(self, match_id: str, ended: datetime | None) -> GuestList | None:
        """The guests of a finished match, for as long as they may come back to play again."""
        is_latest = self._profile["about"].get("played_last") == match_id
        if not (is_latest and ended and abs(datetime.now().astimezone() - ended) < _EVENING):
            return None
        guests = self.guest_lists.read(match_id)
        return guests if guests and any(guests.seats.values()) and not guests.is_over else None

    def is_hosted(self, match: Entry | Unreadable) -> bool:
        """Where its list of guests is lost, it is taken to be."""
        if guests := self.guest_lists.read(match.id):
            return bool(guests.seats)
        return self.guest_lists.exists(match.id) or (isinstance(match, Entry) and match.had_guests)

    def entries(self) -> list[Entry]:
        """Every readable match, however long that takes."""
        self.survey()
        self.catalogue.read()
        return [each for each in self.listed() if isinstance(each, Entry)]

    def read(self, match_id: str) -> Record:
        """To look at, even while another window plays it."""
        return self._load(match_id).record

    def any_open(self) -> bool:
        with suppress(OSError):
            for name in names_in(self.folder / "locks"):
                lock = Lock(self.folder / name)
                if not lock.take():
                    return True
                lock.release()
        return False

    # Playing and keeping.

    def create(self, record: Record) -> Save:
        save = self._save(new_id(), record)
        save.open()
        with suppress(StorageError):  # The next write says so.
            save.write(record)
        return save

    def note_played(self, match_id: str) -> None:
        if self._profile["about"].get("played_last") != match_id:
            self._profile.change("about", {"played_last": match_id})

    def open(self, match_id: str) -> Save:
        save = self._load(match_id)
        save.open()
        return save

    def rename(self, match_id: str, title: str) -> None:
        with closing(self.open(match_id)) as save:
            self._keep(save, replace(save.record, title=title))

    def export(self, match_id: str, folder: Path, own: Seat | None = None) -> Path:
        return self._load(match_id).export(folder, own)

    def import_file(self, path: Path) -> str:
        """Adds a copy of a record, and returns its id."""
        save = self._save(new_id(), _dated(read_record(path)))
        self._keep(save, save.record)
        return save.id

    def delete(self, match_id: str) -> None:
        """Moves it to the bin folder, from where `undo_delete` brings it back."""
        path, lock = self._path(match_id), self._locked(match_id)
        in_bin = self._disk.bin / f"{self._owner}.{match_id[:100]}.{new_id()}.json"
        self._deletions.append(_Deletion(match_id, in_bin, self.unsaved.pop(match_id, None)))
        self._leaving.add(match_id)

        def job() -> None:
            move_if_there(path, in_bin)
            self._leaving.discard(match_id)

        self._disk.keep(path, job)
        lock.release()

    def undo_delete(self) -> str:
        """Brings back the last one, and returns its id: a new one, if its name has been taken."""
        match_id, in_bin, save = self._deletions.pop()
        if in_bin.exists() and self._path(match_id).exists() and not save:
            old_id, match_id = match_id, new_id()
            self.guest_lists.copy(old_id, match_id)
        path = self._path(match_id)
        self._leaving.discard(match_id)
        if save:
            save.hold(save.record)

        def job() -> None:
            if not path.exists():
                move_if_there(in_bin, path)
            if save:
                save.flush()

        self._disk.keep(path, job)
        return match_id

    # Files that can't be read.

    def recover_file(self, path: Path) -> tuple[str, "Recovery"]:
        """Adds what is still good of a damaged record, on the disk or not at all. Gives its id."""
        from game.storage.recovery.salvage import salvage

        try:
            recovery = salvage(self._bytes(path))
        except RecordError as error:
            raise error.in_file(path) from None
        if recovery is None:
            raise RecordError(_("No part of a match can be recovered.")).in_file(path)
        match_id = new_id()
        try:
            write_whole(self._path(match_id), readable_dump(_dated(recovery.record)))
        except OSError as error:
            raise StorageError(
                _(
                    "The recovered match can't be saved: {cause}. The file is left as it is.",
                    cause=cause(error),
                )
            ) from None
        return match_id, recovery

    def recover(self, match_id: str) -> tuple[str, "Recovery"]:
        """As `recover_file`, and only then is the damaged one set aside."""
        self._require_unreadable(match_id)
        recovered = self.recover_file(self._path(match_id))
        self.guest_lists.copy(match_id, recovered[0])
        try:
            self.set_aside(match_id)
        except StorageError as error:
            self._disk.tell(str(error))
        return recovered

    def set_aside(self, match_id: str) -> Path:
        self._require_unreadable(match_id)
        lock = self._locked(match_id)
        try:
            return self._disk.set_aside(self._path(match_id))
        except OSError as error:
            raise StorageError(
                _("{name} can't be moved: {cause}.", name=file_name(match_id), cause=cause(error))
            ) from None
        finally:
            lock.release()

    def _require_unreadable(self, match_id: str) -> None:
        """A sync tool may have finished its copy since the list was made."""
        try:
            self._load(match_id)
        except StorageError:
            return
        raise StorageError(
            _("{name} can be read now, so it is left as it is.", name=file_name(match_id))
        )

    def _path(self, match_id: str) -> Path:
        return self.folder / f"{match_id}.json"

    def _locked(self, match_id: str) -> Lock:
        lock = Lock(self._path(match_id))
        if not lock.take():
            raise StorageError(_("That match is being played in another window."))
        return lock

    def _save(self, match_id: str, record: Record, found: bytes | None = None) -> Save:
        return Save(self._disk, self, self._path(match_id), record, found)

    def _keep(self, save: Save, record: Record) -> None:
        save.hold(record)
        self._disk.keep(save.path, save.flush)

    def _bytes(self, path: Path) -> bytes:
        try:
            return read_bytes(path)
        except OSError as error:
            raise StorageError(cannot_read(path, error)) from None

    def _load(self, match_id: str) -> Save:
        if match_id in self.unsaved:
            return self.unsaved[match_id]
        path = self._path(match_id)
        data = self._bytes(path)
        try:
            return self._save(match_id, parse_record(data), data)
        except RecordError as error:
            raise error.in_file(path) from None


def _dated(record: Record) -> Record:
    return replace(record, last_played=record.last_played or datetime.now().astimezone())
