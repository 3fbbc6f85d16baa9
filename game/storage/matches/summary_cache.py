"""A disposable cache of what replaying showed of files that the game didn't write as they are.

It goes by their contents, so it can't disagree with them.
"""

import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec

from game import __version__
from game.model.seats import LEVELS
from game.storage.disk import write_whole
from game.storage.errors import RecordError
from game.storage.format.documents import FORMAT
from game.storage.format.record import dump_record, parse_record
from game.storage.matches.entries import sealed_head
from game.words.catalogues import catalogue_for
from game.words.message import ENGLISH, Message

_SECONDS_BETWEEN_WRITES = 2


class CachedSummary(msgspec.Struct, array_like=True):
    head: bytes | None = None  # as a save of it would begin
    fault: str = ""
    is_recoverable: bool = False


class SummaryCache:
    def __init__(self, path: Path) -> None:
        self._path = path
        # Another version may make more of the same file.
        self._reader = f"{__version__} {FORMAT} {LEVELS}".encode()
        self._in_use: dict[str, CachedSummary] = {}
        self._has_news = False
        self._written_at = time.monotonic()

    @cached_property
    def _kept(self) -> dict[str, CachedSummary]:
        with suppress(OSError, ValueError, msgspec.DecodeError):
            return msgspec.msgpack.decode(self._path.read_bytes(), type=dict[str, CachedSummary])
        return {}

    def known(self, data: bytes) -> CachedSummary | None:
        key = self._key(data)
        if key in self._kept and can_be_shown(self._kept[key].fault):
            self._in_use[key] = self._kept[key]
        elif key in self._in_use and not can_be_shown(self._in_use[key].fault):
            del self._in_use[key]
        return self._in_use.get(key)

    def work_out(self, data: bytes) -> CachedSummary:
        if not (summary := self.known(data)):
            summary = self._in_use[self._key(data)] = _replayed(data)
            self._has_news = True
        return summary

    def keep(self, is_complete: bool) -> None:
        """Now and then, and at the end without what no file needs any more."""
        is_due = is_complete or time.monotonic() > self._written_at + _SECONDS_BETWEEN_WRITES
        if self._has_news and is_due:
            self._has_news, self._written_at = False, time.monotonic()
            summaries = self._in_use if is_complete else self._kept | self._in_use
            with suppress(OSError):
                write_whole(self._path, msgspec.msgpack.encode(summaries, enc_hook=str.__str__))

    def _key(self, data: bytes) -> str:
        from hashlib import blake2b  # It loads OpenSSL, which the title can do without.

        return blake2b(self._reader + data, digest_size=16).hexdigest()


def can_be_shown(fault: str) -> bool:
    """One that was cached is plain English, so for another language it is found again."""
    return not fault or isinstance(fault, Message) or catalogue_for() is ENGLISH


def _replayed(data: bytes) -> CachedSummary:
    try:
        return CachedSummary(sealed_head(dump_record(parse_record(data))))
    except RecordError as error:
        return CachedSummary(None, str(error), error.is_recoverable)
