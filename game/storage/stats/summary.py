"""The results of a match, kept in its save so that lists and statistics need not replay it."""

from functools import lru_cache

import msgspec

from game.engine.match import Round
from game.engine.scoring import round_scores
from game.memo import keep_last
from game.model.record import Record
from game.storage.stats.habits import Habits, habits_in, together

_scores = lru_cache(maxsize=128)(round_scores)  # so that a round's end scores no earlier one again


class Summary(msgspec.Struct, frozen=True):
    totals: tuple[int, ...]
    winner: int | None
    rounds: int  # dealt so far
    scores: tuple[tuple[int, ...], ...]  # each seat's, in each finished round
    habits: tuple[Habits | None, ...] | None = None  # each person's; the first release wrote none
    conceded: int | None = None


def summarise(record: Record) -> Summary:
    match, seats = record.match, record.seats
    finished = [each for each in match.rounds if each.position.over]
    scores, habits = _scores_and_habits(finished, [seat.is_person for seat in seats])
    return Summary(match.totals, record.winner, len(match.rounds), scores, habits, record.conceded)


@keep_last  # a match is summarised after every move
def _scores_and_habits(
    finished: list[Round], people: list[bool]
) -> tuple[tuple[tuple[int, ...], ...], tuple[Habits | None, ...]]:
    habits = tuple(
        together(habits_in(each, at) for each in finished) if is_person else None
        for at, is_person in enumerate(people)
    )
    return tuple(_scores(each.position) for each in finished), habits
