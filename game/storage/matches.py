"""A profile's matches: one file each, and no index that could disagree with them."""

from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path

from game.storage.disk import Disk, Lock, move_if_there, names_in, new_id, write_whole
from game.storage.documents import read_bytes
from game.storage.entries import Entry, entry_of, quick_entry
from game.storage.errors import NewerFormatError, RecordError, StorageError, cause
from game.storage.record import Record, dump_record, parse_record, read_record
from game.storage.salvage import salvage
from game.storage.save import Save

__all__ = ["Entry", "Matches", "Save"]


class Matches:
    """What can't be done raises StorageError. A bad disk is no such thing: writes wait for it."""

    def __init__(self, disk: Disk, folder: Path) -> None:
        self._disk, self.folder = disk, folder
        self._unsaved: dict[str, Save] = {}
        self._deleted: dict[str, Save | None] = {}
        self._listed: dict[str, tuple[object, Entry | None]] = {}

    def entries(self) -> list[Entry]:
        """The last played first."""
        self._disk.catch_up()
        listed = [self._entry(match_id) for match_id in self._ids_on_disk()]
        found = {entry.id: entry for entry in listed if entry}
        for match_id, save in self._unsaved.items():
            found[match_id] = entry_of(match_id, save.record, datetime.now().astimezone())
        return sorted(found.values(), key=lambda entry: entry.last_played, reverse=True)

    def latest_unfinished(self) -> Entry | None:
        return next((entry for entry in self.entries() if not entry.finished), None)

    def create(self, record: Record) -> Save:
        save = self._save(new_id(), record)
        save.open()
        with suppress(StorageError):  # The next write says so.
            save.write(record)
        return save

    def open(self, match_id: str) -> Save:
        save = self._load(match_id)
        save.open()
        return save

    def read(self, match_id: str) -> Record:
        """To look at, even while another window plays it."""
        return self._load(match_id).record

    def rename(self, match_id: str, title: str) -> None:
        with closing(self.open(match_id)) as save:
            self._keep(save, replace(save.record, title=title))

    def export(self, match_id: str, folder: Path) -> Path:
        """Writes a copy under a name that is free, and says which."""
        record = self.read(match_id)
        stem = f"rummy-{record.last_played or datetime.now():%Y-%m-%d}"
        try:
            names = (f"{stem}-{copy}.json" if copy > 1 else f"{stem}.json" for copy in count(1))
            path = next(folder / name for name in names if not (folder / name).exists())
            write_whole(path, dump_record(record))
        except OSError as error:
            raise StorageError(f"Nothing can be written in {folder}: {cause(error)}.") from None
        return path

    def import_file(self, path: Path) -> str:
        """Adds a copy of a record, and returns its id."""
        return self._add(read_record(path))

    def recover_file(self, path: Path) -> str:
        """Adds what is still good of a damaged record, and returns its id."""
        record = salvage(self._bytes(path))
        if record is None:
            raise RecordError("No part of a match can be recovered.").in_file(path)
        return self._add(record)

    def delete(self, match_id: str) -> None:
        """Moves it to the bin folder, from where `restore` brings it back."""
        path, lock = self._path(match_id), Lock(self._path(match_id))
        if not lock.take():
            raise StorageError("That match is being played in another window.")
        self._deleted[match_id] = self._unsaved.pop(match_id, None)
        self._disk.keep(path, lambda: move_if_there(path, self._in_bin(match_id)))
        lock.release()

    def restore(self, match_id: str) -> None:
        path, binned = self._path(match_id), self._in_bin(match_id)
        save = self._deleted.pop(match_id, None)
        if save:
            save.hold(save.record)

        def job() -> None:
            if not path.exists():
                move_if_there(binned, path)
            if save:
                save.flush()

        self._disk.keep(path, job)

    def any_open(self) -> bool:
        for entry in self.entries():
            if not entry.finished:
                lock = Lock(self._path(entry.id))
                if not lock.take():
                    return True
                lock.release()
        return False

    def _path(self, match_id: str) -> Path:
        return self.folder / f"{match_id}.json"

    def _in_bin(self, match_id: str) -> Path:
        return self._disk.bin / f"{self.folder.parent.name}.{match_id}.json"

    def _save(
        self, match_id: str, record: Record, found: bytes | None = None, damaged: bool = False
    ) -> Save:
        return Save(self._disk, self._unsaved, self._path(match_id), record, found, damaged)

    def _add(self, record: Record) -> str:
        save = self._save(new_id(), record)
        moment = record.last_played or datetime.now().astimezone()
        self._keep(save, replace(record, last_played=moment))
        return save.id

    def _keep(self, save: Save, record: Record) -> None:
        save.hold(record)
        self._disk.keep(save.path, save.flush)

    def _ids_on_disk(self) -> list[str]:
        try:
            names = names_in(self.folder)
        except OSError as error:
            self._disk.tell_once(f"{self.folder} can't be read: {cause(error)}.")
            return []
        ids = (name[:-5] for name in names if name.endswith(".json") and name[0] != ".")
        return [each for each in ids if each not in self._deleted and each not in self._unsaved]

    def _entry(self, match_id: str) -> Entry | None:
        """Read again only when the file has changed."""
        path = self._path(match_id)
        try:
            status = path.stat()
            stamp = (status.st_mtime_ns, status.st_size, status.st_ino)
            if match_id not in self._listed or self._listed[match_id][0] != stamp:
                entry = quick_entry(match_id, read_bytes(path))
                self._listed[match_id] = stamp, entry or self._rebuilt(match_id, status.st_mtime)
        except FileNotFoundError:
            return None
        except OSError as error:
            self._disk.tell_once(f"{path} can't be read: {cause(error)}.")
            return None
        return self._listed[match_id][1]

    def _rebuilt(self, match_id: str, changed: float) -> Entry | None:
        try:
            record = self.read(match_id)
        except StorageError as error:
            self._disk.tell_once(str(error))
            return None
        return entry_of(match_id, record, datetime.fromtimestamp(changed).astimezone())

    def _bytes(self, path: Path) -> bytes:
        try:
            return read_bytes(path)
        except OSError as error:
            raise StorageError(f"{path} can't be read: {cause(error)}.") from None

    def _load(self, match_id: str) -> Save:
        if match_id in self._unsaved:
            return self._unsaved[match_id]
        path = self._path(match_id)
        data = self._bytes(path)
        try:
            try:
                return self._save(match_id, parse_record(data), data)
            except NewerFormatError:
                raise
            except RecordError:
                return self._mended(match_id, data)
        except NewerFormatError as error:
            raise error.in_file(path) from None

    def _mended(self, match_id: str, data: bytes) -> Save:
        """Sets a damaged file aside, and puts what is good of it in its place."""
        path, record = self._path(match_id), salvage(data)
        kept = f"The damaged file is kept in {self._disk.damaged}"
        if record is None:
            self._disk.keep(path, lambda: self._disk.set_aside(path))
            raise RecordError(f"A saved match is damaged beyond repair. {kept}")
        rounds = record.match.rounds
        self._disk.tell(
            f"A saved match was damaged. It has been recovered as far as round {len(rounds)}, "
            f"move {len(rounds[-1].moves)}. {kept}"
        )
        save = self._save(match_id, record, data, damaged=True)
        self._keep(save, record)
        return save
