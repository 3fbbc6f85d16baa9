"""Who sits at a table, as a file holds it."""

from typing import Any

import msgspec

from game.model.seats import LEVELS, PERSON, Seat
from game.storage.errors import UnknownNameError
from game.storage.format.documents import (
    MOST_LETTERS,
    Document,
    Line,
    convert,
    optional,
    with_lower_keys,
)
from game.words.names import one_line

KEYS = ("name", "player", "character")


class _WrittenSeat(msgspec.Struct):
    name: Line
    player: Line
    character: Any = None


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
