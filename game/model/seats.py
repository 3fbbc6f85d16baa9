"""Who sits at a table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from game.engine.rules import SEATS
from game.words import pgettext
from game.words.names import look_of, unlike

PERSON = "human"
LEVELS = ("beginner", "steady", "sharp", "wily", "expert", "master")
USUAL_LEVEL = "steady"
NAME_LETTERS = 24  # the most that can be typed
YOU, PLAYER, GUEST = pgettext("name", "You"), pgettext("name", "Player"), pgettext("name", "Guest")
# fmt: off
_USUAL_NAMES = (
    YOU, pgettext("name", "West"), pgettext("name", "North"), pgettext("name", "East"),
    pgettext("name", "South"), pgettext("name", "Ash"), pgettext("name", "Birch"),
    pgettext("name", "Cedar"),
)
# fmt: on


def numbered_name(seat: int) -> str:
    return pgettext("name", "Player {seat}", seat=seat + 1)


def free_seats_name(seat: int) -> str:
    """A guest's seat goes by its number until somebody takes it."""
    return pgettext("name", "Guest {seat}", seat=seat + 1)


_NUMBERED = (name(at) for name in (numbered_name, free_seats_name) for at in range(SEATS[-1]))
_GIVEN_NAMES = {name: name for name in (PLAYER, GUEST, *_USUAL_NAMES, *_NUMBERED)}


def shown_name(name: str) -> str:
    """A name that the game gives is stored in English, and becomes a message again here."""
    return _GIVEN_NAMES.get(name, name)


def is_given(name: str) -> bool:
    """Whether the game gave it, and nobody chose it."""
    return name in _GIVEN_NAMES


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str  # PERSON, or one of the LEVELS
    character: str | None = None  # whose face it has; one that we don't know is no fault

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", shown_name(self.name))

    @property
    def is_person(self) -> bool:
        return self.player == PERSON


def usual_seats(count: int) -> tuple[Seat, ...]:
    names = _USUAL_NAMES[:count]
    return tuple(Seat(name, USUAL_LEVEL if at else PERSON) for at, name in enumerate(names))


@lru_cache(maxsize=256)
def told_apart(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """As they are shown. A record may hold a blank name, or one name twice, and keeps them."""
    names: list[str] = []
    for at, seat in enumerate(seats):
        names.append(unlike(seat.name if look_of(seat.name) else numbered_name(at), names))
    return tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True))


def people_in(seats: Iterable[Seat]) -> list[int]:
    """The places of those that are no computers."""
    return [at for at, seat in enumerate(seats) if seat.is_person]
