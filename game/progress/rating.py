"""An Elo rating from unassisted matches against computers, and the record against each."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.seat.casting import with_faces
from game.storage.seats import LEVELS
from game.storage.statistics import Outcome

# From the arena, by tools/bench/rate_levels.py.
LEVEL_RATINGS = dict(zip(LEVELS, (800, 1070, 1190, 1400, 1630, 1780), strict=True))
START = 900
_NEWCOMERS_STEP, _STEP = 96, 40  # the most that one match can move it
_NEWCOMERS_MATCHES = 6
_MATCHES_BEFORE_ADVICE = 3


class Rated(NamedTuple):
    """One match."""

    outcome: Outcome
    before: int
    after: int


class Meetings(NamedTuple):
    won: int
    lost: int


def ratings(results: Sequence[Outcome]) -> list[Rated]:
    """Oldest first. A match counts as a game against each rival, and they share its weight."""
    history: list[Rated] = []
    rating = START
    for each in results:
        if each.ahead_of and not each.assisted and sum(s.is_person for s in each.seats) == 1:
            surprises = [
                is_ahead - 1 / (1 + 10 ** ((LEVEL_RATINGS[each.seats[seat].player] - rating) / 400))
                for seat, is_ahead in each.ahead_of.items()
            ]
            step = _NEWCOMERS_STEP if len(history) < _NEWCOMERS_MATCHES else _STEP
            history.append(
                Rated(each, rating, rating + round(step * sum(surprises) / len(surprises)))
            )
            rating = history[-1].after
    return history


def nearest_level(rating: int) -> str:
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def suggestion(history: Sequence[Rated]) -> str | None:
    """The next level up after a win that the rating bears out, or down after such a loss."""
    if len(history) < _MATCHES_BEFORE_ADVICE:
        return None
    last = history[-1]
    played, suited = LEVELS.index(last.outcome.level), LEVELS.index(nearest_level(last.after))
    if last.outcome.won and suited > played:
        return LEVELS[played + 1]
    return LEVELS[played - 1] if not last.outcome.won and suited < played else None


def meetings(results: Sequence[Outcome]) -> dict[str, Meetings]:
    """For each character, the matches finished ahead of it and behind it."""
    counts: Counter[tuple[str, bool]] = Counter()
    for each in results:
        seats = _with_faces(each.seats)
        for seat, is_ahead in each.ahead_of.items():
            if not seats[seat].is_person:
                counts[seats[seat].character or "", is_ahead] += 1
    return {key: Meetings(counts[key, True], counts[key, False]) for key, _ in counts}


_with_faces = lru_cache(maxsize=256)(with_faces)  # a household sits at a few tables
