"""The chance of winning a match, from the totals that are expected when this round is over."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, prod, sqrt, tanh
from typing import NamedTuple

from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.scoring import last_round, points, round_scores

# A seat's score in a round, as measured, in shares of one deck's points divided by the seats.
_DUEL_MEAN, _DUEL_SPREAD = 0.42, 0.42
_CROWD_MEAN, _CROWD_SPREAD = 0.30, 0.37
_USUAL_HAND = ("3C", "6D", "KH")
_STEEPNESS = 1.7  # makes the logistic curve match the normal one


class Pace(NamedTuple):
    """Of a team's score in one round."""

    mean: float
    spread: float  # a standard deviation


class Bonus(NamedTuple):
    """What going out adds to the cards on the table less those in hand."""

    in_all: int  # to all the scores together
    lead: float  # to the lead of that seat's team over the mean of the others


@lru_cache(maxsize=32)
def bonus_for_going_out(rules: Rules, seats: int) -> Bonus:
    """As the engine scores a round in which the others are caught with usual hands."""
    going_on = Position(rules, 0, 0, ((), *[_USUAL_HAND] * (seats - 1)), (), (), (), 0)
    pairs = zip(round_scores(going_on._replace(ending="out")), round_scores(going_on), strict=True)
    gains = [out - before for out, before in pairs]
    own = sum(gain for seat, gain in enumerate(gains) if going_on.team(seat) == 0)
    rivals = len(set(map(going_on.team, range(seats)))) - 1
    return Bonus(sum(gains), own - (sum(gains) - own) / rivals)


@lru_cache(maxsize=32)
def pace_of(rules: Rules, seats: int) -> Pace:
    deck = sum(points(card, rules) for card in rules.pack(seats)) / rules.deck_count(seats)
    mean, spread = (_DUEL_MEAN, _DUEL_SPREAD) if seats == 2 else (_CROWD_MEAN, _CROWD_SPREAD)
    members = 2 if rules.has_teams(seats) else 1
    gain = (mean * deck + bonus_for_going_out(rules, seats).in_all) * members / seats
    return Pace(gain, spread * deck * sqrt(members) / seats)


def rounds_left(rules: Rules, seats: int, totals: Sequence[float], played: int) -> float:
    """Roughly, and nought or less if the totals would end the match. There is a total a team."""
    if rules.rounds:
        return rules.rounds - played
    pace = pace_of(rules, seats)
    to_target = (rules.winning_total - max(totals)) / (pace.mean + pace.spread / 4)
    return min(to_target, last_round(rules) - played)


def chance_going_on(
    rules: Rules, seats: int, totals: Sequence[float], played: int, team: int, doubt: float = 0
) -> float:
    """If at least one more round is to be played. `doubt` is the spread of each of the totals."""
    left = max(1, rounds_left(rules, seats, totals, played) + 0.6 * (not rules.rounds))
    return _chance_of_most(totals, team, sqrt(doubt**2 + left * pace_of(rules, seats).spread ** 2))


def chance_in_round(
    rules: Rules, seats: int, totals: Sequence[float], number: int, team: int, doubt: float
) -> float:
    """`totals` are those expected after round `number`, give or take `doubt`."""
    if rules.rounds or number >= last_round(rules):
        is_last = float(rounds_left(rules, seats, totals, number) <= 0)
    else:
        short = [_logistic((rules.winning_total - total) / doubt) for total in totals]
        is_last = 1 - prod(short)
    is_last *= 0.6 if rules.must_go_out else 1  # the leader is the likeliest to go out
    later = chance_going_on(rules, seats, totals, number, team, doubt)
    return is_last * _chance_of_most(totals, team, doubt) + (1 - is_last) * later


def _chance_of_most(totals: Sequence[float], team: int, spread: float) -> float:
    weights = [exp(_STEEPNESS * (total - max(totals)) / (spread * sqrt(2))) for total in totals]
    return weights[team] / sum(weights)


def _logistic(deviations: float) -> float:
    return (1 + tanh(_STEEPNESS * deviations / 2)) / 2
