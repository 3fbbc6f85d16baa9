"""A player's choices, and how a file holds them."""

from contextlib import suppress
from dataclasses import fields
from typing import Any

import msgspec

from game.engine.rules import SEATS
from game.model.settings import RANGES, Settings
from game.storage.errors import RecordError
from game.storage.format.documents import Document, convert, with_lower_keys
from game.storage.format.seats import read_seats
from game.storage.format.switches import read_rules, written_rules

_KINDS: dict[str, Any] = {each.name: each.type for each in fields(Settings)}


def read_settings(written: Document) -> Settings:
    """A number out of range becomes the nearest in range; any other bad value, the usual one."""
    good = {}
    for key, value in with_lower_keys(written, _KINDS).items():
        if key in _KINDS:
            with suppress(RecordError):
                good[key] = _read(key, value)
    return Settings(**good)


def _read(key: str, written: object) -> Any:
    if key == "rules":
        return read_rules(convert(written, Document))
    if key == "seats":
        seats = read_seats(convert(written, list[Any]))
        return seats if len(seats) in SEATS else Settings().seats
    value = convert(written, _KINDS[key])
    if key in RANGES:
        least, most = RANGES[key]
        return max(least, min(value, most))
    return value


def written_settings(settings: Settings) -> Document:
    written: Document = msgspec.to_builtins(settings)
    return written | {"rules": written_rules(settings.rules)}
