"""Writes the arena's rounds as records."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from game.engine.match import Match
from game.model.record import Record
from game.model.seats import LEVELS, USUAL_LEVEL, Seat
from game.storage.errors import StorageError, cause
from game.storage.format.record import dump_record


def keep(folder: Path | None, stem: str, match: Match, names: Sequence[str]) -> Path:
    """With no folder, in a new temporary one."""
    seats = tuple(map(_seat, names))
    path = (folder or Path(tempfile.mkdtemp(prefix="rummy-arena-"))) / f"{stem}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dump_record(Record(match, seats)))
    except OSError as error:
        raise StorageError(f"{path} can't be written: {cause(error)}.") from None
    return path


def _seat(name: str) -> Seat:
    """A level stands in for `random` and outside bots."""
    level, _, character = name.partition(":")
    if level not in LEVELS:
        return Seat(name, USUAL_LEVEL)
    return Seat(name, level, character.lower() or None)
