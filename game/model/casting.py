"""Which character sits where."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.engine.rules import SEATS
from game.model.characters import CHARACTERS, FACES, PEOPLE
from game.model.seats import PERSON, YOU, Seat, numbered_name, people_in, usual_seats
from game.words.names import is_same

_FIRST_TO_SIT = 2  # in the list of characters: those who suit the usual level


def with_faces(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Whoever has no face gets one that nobody else has. A computer's is a character's."""
    taken, found = {seat.character for seat in seats}, []
    for at, seat in enumerate(seats):
        if seat.character not in (FACES if seat.is_person else CHARACTERS):
            faces, first = (PEOPLE, at) if seat.is_person else (tuple(CHARACTERS), _FIRST_TO_SIT)
            face = next(each for each in faces[first:] + faces[:first] if each not in taken)
            taken.add(face)
            seat = replace(seat, character=face)
        found.append(seat)
    return tuple(found)


def face_of(seat: Seat) -> str:
    return with_faces([seat])[0].character or ""


def for_a_new_match(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Every computer gets a character, whose name it takes if nobody has named it."""
    usual, found = usual_seats(SEATS[-1]), list(seats)
    for at, seat in enumerate(with_faces(seats)):
        if not seat.is_person:
            is_named = seat.name not in ("", usual[at].name)
            found[at] = seat if is_named else replace(seat, name=CHARACTERS[face_of(seat)].name)
    return tuple(found)


def seat_for(key: str) -> Seat:
    """A character at its usual level."""
    return Seat(CHARACTERS[key].name, CHARACTERS[key].level, key)


# The profile's own seat is remembered as "You", so that it follows a change of name or face.


def own_place(seats: Sequence[Seat], own: Seat) -> int | None:
    """Where the profile's owner sits, if anywhere."""
    people = people_in(seats)
    found = (at for name in (own.name, YOU) for at in people if is_same(seats[at].name, name))
    return next(found, None)


def with_own_seat(seats: Sequence[Seat], own: Seat) -> tuple[Seat, ...]:
    """The owner's seat gets the profile's name and face."""
    place, found = own_place(seats, own), list(seats)
    if place is not None:
        for at, seat in enumerate(seats):
            if seat.is_person and seat.character == own.character:
                found[at] = replace(seat, character=None)
        found[place] = replace(own, character=own.character or seats[place].character)
    return tuple(found)


def as_remembered(seats: Sequence[Seat], own: Seat) -> tuple[Seat, ...]:
    place = own_place(seats, own)
    return tuple(replace(seat, name=YOU) if at == place else seat for at, seat in enumerate(seats))


def for_one_screen(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Among people who share the screen, "You" could be anyone."""
    is_shared = sum(seat.is_person for seat in seats) > 1
    return tuple(
        replace(seat, name=numbered_name(at)) if is_shared and seat.name == YOU else seat
        for at, seat in enumerate(seats)
    )


def person_for(seats: Sequence[Seat], index: int, own: Seat, names: Iterable[str]) -> Seat:
    """Who would take that seat: the owner, or else the first of these who has none."""
    if seats[index].is_person:
        return seats[index]
    if own_place(seats, own) is None:
        return own
    absent = (name for name in names if not any(is_same(name, seat.name) for seat in seats))
    return Seat(next(absent, numbered_name(index)), PERSON)
