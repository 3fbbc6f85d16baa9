"""Which character sits where."""

from collections.abc import Sequence
from dataclasses import replace

from game.characters import CHARACTERS
from game.engine.rules import SEATS
from game.storage.seats import Seat, usual_seats

_FIRST_TO_SIT = 2  # in the list of characters: those who suit the usual level


def with_faces(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Every computer gets a character, and keeps its name. A person may do without one."""
    keys = list(CHARACTERS)
    taken = {seat.character for seat in seats}
    free = (key for key in (*keys[_FIRST_TO_SIT:], *keys[:_FIRST_TO_SIT]) if key not in taken)
    return tuple(
        seat
        if seat.character in CHARACTERS
        else replace(seat, character=None if seat.is_person else next(free))
        for seat in seats
    )


def for_a_new_match(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """As `with_faces`, and a computer that nobody has named takes its character's name."""
    usual = usual_seats(SEATS[-1])
    return tuple(
        replace(seat, name=CHARACTERS[seat.character].name)
        if seat.character and not seat.is_person and seat.name == usual[at].name
        else seat
        for at, seat in enumerate(with_faces(seats))
    )
