"""Who sits at a table."""

from dataclasses import dataclass, replace
from functools import lru_cache

from game.words.names import look_of, unlike

PERSON = "human"
LEVELS = ("beginner", "steady", "sharp", "wily", "expert", "master")
USUAL_LEVEL = "steady"
_USUAL_NAMES = ("You", "West", "North", "East", "South", "Ash", "Birch", "Cedar")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str  # PERSON, or one of the LEVELS
    character: str | None = None  # whose face it has; one that we don't know is no fault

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
    for number, seat in enumerate(seats, 1):
        names.append(unlike(seat.name if look_of(seat.name) else f"Player {number}", names))
    return tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True))


def free_seats_name(seat: int) -> str:
    """A guest's seat goes by its number until somebody takes it."""
    return f"Guest {seat + 1}"
