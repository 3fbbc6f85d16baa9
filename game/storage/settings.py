"""A player's choices, and how a file holds them."""

from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal

import msgspec

from game.engine.rules import SEATS, Rules
from game.storage.documents import Document, convert, with_lower_keys
from game.storage.errors import RecordError
from game.storage.seats import Seat, read_seats, usual_seats
from game.storage.switches import read_rules, written_rules

Sort = Literal["suit", "rank", "melds"]

RANGES = {
    "pace": (0.0, 5.0),
    "animation_speed": (0.25, 10.0),
    "volume": (0.0, 1.0),
    "call_window": (0.5, 30.0),
}

_Place = Annotated[int, msgspec.Meta(ge=-(2**16), le=2**16)]
_Length = Annotated[int, msgspec.Meta(ge=1, le=2**14)]


@dataclass(frozen=True, slots=True)
class Geometry:
    x: _Place
    y: _Place
    width: _Length
    height: _Length
    full_screen: bool = False
    maximised: bool = False


@dataclass(frozen=True, slots=True)
class Settings:
    pace: float = 1.0  # multiplies the opponents' pauses
    animation_speed: float = 1.0
    reduced_motion: bool = False
    volume: float = 0.7
    four_colour: bool = False
    large_indices: bool = False
    large_text: bool = False
    felt: str = "green"
    back: str = "crimson"
    warn_discard: bool = True
    call_assist: bool = True
    call_window: float = 1.5  # seconds
    show_taken: bool = False
    auto_sort: Sort | None = None
    mark_melds: bool = True
    talk: bool = True
    default_rule_set: str | None = None
    lessons_done: tuple[str, ...] = ()
    lessons_offered: tuple[str, ...] = ()
    solo_name: str = "You"
    shared_names: tuple[str, ...] = ()  # of the people who last shared the screen
    rules: Rules = field(default_factory=Rules)  # with `seats`, the last set-up
    seats: tuple[Seat, ...] = usual_seats(3)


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
