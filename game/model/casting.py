"""Which character sits where."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.engine.rules import SEATS
from game.model.characters import CHARACTERS, FACES, PEOPLE
from game.model.seats import PERSON, Seat, numbered_name, usual_seats
from game.model.settings import Settings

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


def own_seat(settings: Settings) -> Seat:
    """The player's, as they last sat alone against computers."""
    people = [seat for seat in settings.seats if seat.is_person]
    return people[0] if len(people) == 1 else Seat(settings.solo_name, PERSON)


# A person alone and people who share the screen each keep their own names: "You" could be anyone.


def remembered(seats: Sequence[Seat]) -> dict[str, Any]:
    """The settings that keep these people's names."""
    names = tuple(seat.name for seat in seats if seat.is_person)
    if len(names) == 1:
        return {"solo_name": names[0]}
    return {"shared_names": names} if names else {}


def persons_name(seats: Sequence[Seat], index: int, settings: Settings) -> str:
    """For a person who takes that seat."""
    if seats[index].is_person:
        return seats[index].name
    if not any(seat.is_person for seat in seats):
        return settings.solo_name
    return _shared_name(sum(seat.is_person for seat in seats[:index]), index, settings)


def with_own_names(before: Sequence[Seat], after: Sequence[Seat], settings: Settings) -> list[Seat]:
    """Renames the person who has just been joined by others, or left alone."""
    then, now = ([at for at, seat in enumerate(each) if seat.is_person] for each in (before, after))
    seats = list(after)
    if len(then) > 1 == len(now):
        seats[now[0]] = replace(seats[now[0]], name=settings.solo_name)
    elif len(then) == 1 < len(now) and then[0] in now:
        name = _shared_name(now.index(then[0]), then[0], settings)
        seats[then[0]] = replace(seats[then[0]], name=name)
    return seats


def _shared_name(nth: int, seat: int, settings: Settings) -> str:
    return next(iter(settings.shared_names[nth:]), numbered_name(seat))
