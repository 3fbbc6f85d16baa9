"""A small JSON file of sections, which several windows may change without undoing each other."""

import errno
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from game.storage.disk import Disk, Lock, backup_of, write_whole, write_with_backup
from game.storage.errors import NewerFormatError, RecordError, at_place, cannot_read
from game.storage.format import documents
from game.storage.format.documents import Document
from game.words import _, listed, sentences
from game.words.names import one_line

_LOCK_PATIENCE = 0.5
_FROM_THE_COPY = _("The game goes on from its last good copy.")
_PART_FROM_THE_COPY = _("That part is taken from the last good copy.")
_WITH_NO_COPY = _("There is no good copy, so the game goes on with what can be read of it.")


class SectionFile:
    """Each change is merged into the file as it then stands. It holds in memory regardless."""

    def __init__(
        self,
        disk: Disk,
        path: Path,
        sections: tuple[str, ...],
        is_deleted: Callable[[], bool] = lambda: False,
    ) -> None:
        self._disk, self._path, self._is_deleted = disk, path, is_deleted
        self._document: Document = {"format": documents.FORMAT} | {key: {} for key in sections}
        self._unsaved: dict[str, Document] = {key: {} for key in sections}
        try:
            if fault := self._reload():
                disk.tell_once(fault)
            elif path.exists() and self._document != self._last_good():
                with suppress(OSError):  # The next change writes both.
                    write_whole(backup_of(path), _written(self._document))
        except NewerFormatError as error:
            self._refuse(error)
        except OSError as error:
            self._document |= (copy := self._last_good())
            way_on = _FROM_THE_COPY if copy else _("The game goes on without it.")
            disk.tell_once(sentences(cannot_read(path, error), way_on))

    def __getitem__(self, section: str) -> Document:
        merged = dict(self._document[section])
        for key, change in self._unsaved[section].items():
            merged[key] = change(merged.get(key)) if callable(change) else change
        return {key: value for key, value in merged.items() if value is not None}

    def change(self, section: str, values: Document) -> None:
        """None removes a key, and a function makes its value from the one in the file."""
        self.change_all(**{section: values})

    def change_all(self, **sections: Document) -> None:
        """In one write."""
        for section, values in sections.items():
            self._unsaved[section] |= values
        self._disk.keep(self._path, self._write)

    def _write(self) -> None:
        if self._is_deleted():
            return
        lock = Lock(self._path)
        if not lock.take(_LOCK_PATIENCE):
            raise OSError(errno.EBUSY, _("another window is busy with them"))
        try:
            self._merge()
        except NewerFormatError as error:
            self._refuse(error)
        finally:
            lock.release()

    def _merge(self) -> None:
        if self._reload():
            old, new = self._path.name, one_line(str(self._disk.set_aside(self._path)))
            notice = _("{old} was damaged, and has been set aside as {new}", old=old, new=new)
            self._disk.tell(notice)
        sections = {key: self[key] for key in self._unsaved}
        document = self._document | {"format": documents.FORMAT} | sections
        write_with_backup(self._path, _written(document))
        self._document, self._unsaved = document, {key: {} for key in self._unsaved}

    def _fault(self, fault: str, way_on: str) -> str:
        return at_place(self._path, sentences(fault, way_on))

    def _refuse(self, error: NewerFormatError) -> None:
        self._disk.tell_once(self._fault(str(error), _("Changes last until you quit.")))

    def _reload(self) -> str | None:
        """Says what is wrong with the file, if anything is."""
        try:
            data = documents.read_bytes(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        try:
            document = self._parsed(data)
        except NewerFormatError:
            raise
        except RecordError as error:
            self._document |= (copy := self._last_good()) or self._readable_sections(data)
            return self._fault(str(error), _FROM_THE_COPY if copy else _WITH_NO_COPY)
        bad = [key for key in self._unsaved if not isinstance(document[key], dict)]
        copy = self._last_good() if bad else {}
        self._document = document | {key: copy.get(key, {}) for key in bad}
        if not bad:
            return None
        keys = listed(_("“{text}”", text=key) for key in bad)
        way_on = _PART_FROM_THE_COPY if copy else _("The rest is whole.")
        return self._fault(_("{keys} should be an object.", keys=keys), way_on)

    def _parsed(self, data: bytes) -> Document:
        document = documents.parse_document(documents.decode_text(data), self._unsaved)
        return document | {key: document.get(key, {}) for key in self._unsaved}

    def _last_good(self) -> Document:
        with suppress(OSError, RecordError):
            copy = self._parsed(documents.read_bytes(backup_of(self._path)))
            if all(isinstance(copy[key], dict) for key in self._unsaved):
                return copy
        return {}

    def _readable_sections(self, data: bytes) -> Document:
        from game.storage.recovery.json_repair import sections_in

        with suppress(RecordError):
            found = sections_in(documents.decode_text(data, errors="replace"), self._unsaved)
            return {key: found[key] for key in self._unsaved if isinstance(found.get(key), dict)}
        return {}


def _written(document: Document) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"
