"""The results of a match, kept in its save so that lists and statistics need not replay it."""

from functools import lru_cache

import msgspec

from game.engine.match import Match
from game.engine.scoring import round_scores

_scores = lru_cache(maxsize=128)(round_scores)  # a match is summarised after every move


class Summary(msgspec.Struct, frozen=True):
    totals: tuple[int, ...]
    winner: int | None
    rounds: int  # dealt so far
    scores: tuple[tuple[int, ...], ...]  # each seat's, in each finished round


def summarise(match: Match) -> Summary:
    scores = tuple(_scores(each.position) for each in match.rounds if each.position.over)
    return Summary(match.totals, match.winner, len(match.rounds), scores)
