"""Records written for somebody to look into: of unexpected errors, and of the arena's rounds."""

import platform
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.engine.match import Match
from game.model.record import Record
from game.model.seats import LEVELS, USUAL_LEVEL, Seat
from game.storage.disk import new_id, write_whole
from game.storage.errors import StorageError, cause
from game.storage.format.record import dump_record
from game.words import _


def log_error(root: Path, traceback: str, record: Record | None) -> Path | None:
    """Writes a report with the record that reproduces the error, and says where it is."""
    versions = f"Rummy {__version__}, Python {platform.python_version()}"  # not for players
    report = f"{versions}, {platform.platform()}\n\n{traceback}".encode(errors="replace")
    written = dump_record(record) if record else b""
    with suppress(OSError):
        return _write_log(root / "logs", report, written)
    with suppress(OSError):
        return _write_log(Path(tempfile.gettempdir()), report, written)
    return None


def _write_log(folder: Path, report: bytes, record: bytes) -> Path:
    path = folder / f"rummy-error-{new_id()}.log"
    write_whole(path, report + b"\n" + record)
    if record:  # Also by itself, ready for `rummy play`.
        write_whole(path.with_suffix(".json"), record)
    return path


def keep_arena_round(folder: Path | None, stem: str, match: Match, names: Sequence[str]) -> Path:
    """With no folder, in a new temporary one."""
    seats = tuple(map(_seat, names))
    path = (folder or Path(tempfile.mkdtemp(prefix="rummy-arena-"))) / f"{stem}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dump_record(Record(match, seats)))
    except OSError as error:
        raise StorageError(
            _("{path} can't be written: {cause}.", path=path, cause=cause(error))
        ) from None
    return path


def _seat(name: str) -> Seat:
    """A level stands in for `random` and outside bots."""
    level, _, character = name.partition(":")
    if level not in LEVELS:
        return Seat(name, USUAL_LEVEL)
    return Seat(name, level, character.lower() or None)
