"""What a profile keeps of matches, days and visits, even when their saves have gone."""

from datetime import date, datetime
from typing import Any

import msgspec


class RatedMatch(msgspec.Struct, frozen=True):
    when: datetime
    level: str  # of the strongest opponent
    won: bool
    change: int


class ReviewedMatch(msgspec.Struct, frozen=True):
    """How the profile's owner played a match. Reviewing it again would take seconds."""

    when: datetime
    seats: int
    cost: float | None  # of a choice, on average; None if there were too few to judge by
    play: int
    luck: int


class KeptMistake(msgspec.Struct, frozen=True):
    """A choice that went wrong, kept to be tried again."""

    record: dict[str, Any]  # of its round alone, up to the choice
    played: list[str]
    answers: list[list[str]]  # the best first
    cost: int
    tried: date | None = None  # when it was last
    right: list[date] = []


class DayResult(msgspec.Struct, frozen=True, omit_defaults=True):
    score: int
    par: int | None = None  # None until it has been worked out
    margin: int | None = None  # between medals. The pars of earlier releases have none.
    rounds: tuple[int, ...] = ()  # the score in each
    par_rounds: tuple[int, ...] = ()


class TableResult(msgspec.Struct, frozen=True):
    """What visits to one table of the tour have earned."""

    won: bool = False
    stars: tuple[str, ...] = ()

    def joined_to(self, other: "TableResult") -> "TableResult":
        return TableResult(self.won or other.won, tuple(dict.fromkeys(other.stars + self.stars)))
