"""A small JSON file of sections, which several windows may change without undoing each other."""

import errno
from collections.abc import Callable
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

    def __init__(
        self,
        disk: Disk,
        path: Path,
        sections: tuple[str, ...],
        is_deleted: Callable[[], bool] = lambda: False,
    ) -> None:
        self._disk, self._path, self._is_deleted = disk, path, is_deleted
        self._document: Document = {"format": documents.FIRST_FORMAT} | {
            key: {} for key in sections
        }
        self._unsaved: dict[str, Document] = {key: {} for key in sections}
        try:
            self._reload()
        except NewerFormatError as error:
            self._refuse(error)
        except RecordError as error:
            disk.tell_once(f"{error.in_file(path)} The usual settings apply.")
        except OSError as error:
            disk.tell_once(f"{path} can't be used: {cause(error)}. The usual settings apply.")

    def __getitem__(self, section: str) -> Document:
        merged = dict(self._document[section])
        for key, change in self._unsaved[section].items():
            merged[key] = change(merged.get(key)) if callable(change) else change
        return {key: value for key, value in merged.items() if value is not None}

    def change(self, section: str, values: Document) -> None:
        """None removes a key, and a function makes its value from the one in the file."""
        self._unsaved[section] |= values
        self._disk.keep(self._path, self._write)

    def _write(self) -> None:
        if self._is_deleted():
            return
        lock = Lock(self._path)
        if not lock.take(_LOCK_PATIENCE):
            raise OSError(errno.EBUSY, "another window is busy with them")
        try:
            self._merge()
        except NewerFormatError as error:
            self._refuse(error)
        finally:
            lock.release()

    def _merge(self) -> None:
        try:
            self._reload()
        except NewerFormatError:
            raise
        except RecordError:
            place = self._disk.set_aside(self._path)
            self._disk.tell(f"A settings file was damaged, and has been set aside as {place}")
        document = self._document | {key: self[key] for key in self._unsaved}
        write_whole(self._path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")
        self._document, self._unsaved = document, {key: {} for key in self._unsaved}

    def _refuse(self, error: NewerFormatError) -> None:
        self._disk.tell_once(f"{error.in_file(self._path)} Changes last until you quit.")

    def _reload(self) -> None:
        with suppress(FileNotFoundError, NotADirectoryError):
            text = documents.decode_text(documents.read_bytes(self._path))
            document = documents.parse_document(text, self._unsaved)
            self._document = document | {
                key: documents.convert(document.get(key, {}), Document) for key in self._unsaved
            }
