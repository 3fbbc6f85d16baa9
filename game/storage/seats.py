"""Who sits at a table, as a file holds it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import msgspec

from game.storage.documents import MOST_LETTERS, Document, Line, convert, optional, with_lower_keys
from game.storage.errors import UnknownNameError, one_line
from game.storage.names import look_of, unlike

PERSON = "human"
FORMAT_1_LEVELS = ("beginner", "steady", "sharp", "expert")
LEVELS = ("beginner", "steady", "sharp", "wily", "expert", "master")
USUAL_LEVEL = "steady"
KEYS = ("name", "player", "character")
_USUAL_NAMES = ("You", "West", "North", "East", "South", "Ash", "Birch", "Cedar")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str  # PERSON, or one of the LEVELS
    character: str | None = None  # whose face it has; one that we don't know is no fault

    @property
    def is_person(self) -> bool:
        return self.player == PERSON


class _WrittenSeat(msgspec.Struct):
    name: Line
    player: Line
    character: Any = None


def usual_seats(count: int) -> tuple[Seat, ...]:
    names = _USUAL_NAMES[:count]
    return tuple(Seat(name, USUAL_LEVEL if at else PERSON) for at, name in enumerate(names))


@lru_cache(maxsize=256)
def told_apart(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """As they are shown. A record may hold a blank name, or one name twice, and keeps them."""
    names: list[str] = []
    for number, seat in enumerate(seats, 1):
        names.append(unlike(seat.name if look_of(seat.name) else f"Player {number}", names))
    return tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True))


def read_seats(written: list[Any]) -> tuple[Seat, ...]:
    given = convert([with_lower_keys(seat, KEYS) for seat in written], list[_WrittenSeat], "seats")
    seats = tuple(
        Seat(one_line(seat.name), seat.player.strip().lower(), optional(seat.character, str, None))
        for seat in given
    )
    for index, seat in enumerate(seats):
        if not seat.is_person and seat.player not in LEVELS:
            known = ", ".join((PERSON, *LEVELS))
            raise UnknownNameError(
                f"seats[{index}].player: {seat.player[:40]!r} is not one of {known}."
            )
    return seats


def written_seat(seat: Seat) -> Document:
    written = {"name": one_line(seat.name[:MOST_LETTERS]), "player": seat.player}
    return written | ({"character": seat.character} if seat.character is not None else {})


def free_seats_name(seat: int) -> str:
    """A guest's seat goes by its number until somebody takes it."""
    return f"Guest {seat + 1}"
