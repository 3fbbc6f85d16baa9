"""A small JSON file of sections, which several windows may change without undoing each other."""

import errno
from contextlib import suppress
from pathlib import Path

import msgspec

from game.storage import documents
from game.storage.disk import Disk, Lock, write_whole
from game.storage.documents import Document
from game.storage.errors import NewerFormatError, RecordError, cause

_LOCK_PATIENCE = 0.5


class Store:
    """Each change is merged into the file as it then stands. It holds in memory regardless."""

    def __init__(self, disk: Disk, path: Path, sections: tuple[str, ...]) -> None:
        self._disk, self._path = disk, path
        self._document: Document = {"format": documents.FIRST_FORMAT} | {
            key: {} for key in sections
        }
        self._unsaved: dict[str, Document] = {key: {} for key in sections}
        try:
            self._reload()
        except OSError as error:
            disk.tell_once(f"{path} can't be used: {cause(error)}. The usual settings apply.")

    def __getitem__(self, section: str) -> Document:
        merged = self._document[section] | self._unsaved[section]
        return {key: value for key, value in merged.items() if value is not None}

    def change(self, section: str, values: Document) -> None:
        """None removes a key."""
        self._unsaved[section] |= values
        self._disk.keep(self._path, self._write)

    def _write(self) -> None:
        lock = Lock(self._path)
        if not lock.take(_LOCK_PATIENCE):
            raise OSError(errno.EBUSY, "another window is busy with them")
        try:
            if self._reload():
                document = self._document | {key: self[key] for key in self._unsaved}
                write_whole(self._path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")
                self._document, self._unsaved = document, {key: {} for key in self._unsaved}
        finally:
            lock.release()

    def _reload(self) -> bool:
        """Takes up what the file holds, and says whether it may be written."""
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                self._document = self._parse(documents.read_bytes(self._path))
        except NewerFormatError as error:
            self._disk.tell_once(f"{error.in_file(self._path)} Changes last until you quit.")
            return False
        except RecordError:
            place = self._disk.set_aside(self._path)
            self._disk.tell(f"A settings file was damaged, and has been set aside as {place}")
        return True

    def _parse(self, data: bytes) -> Document:
        document = documents.parse_document(documents.decode_text(data), self._unsaved)
        return document | {
            key: documents.convert(document.get(key, {}), Document) for key in self._unsaved
        }
