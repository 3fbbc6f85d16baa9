"""Compares choices by playing each on, over the same deals of the cards that a seat can't see."""

from collections.abc import Sequence
from functools import reduce
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai import options
from game.ai.appraisal import Appraiser, lead
from game.ai.levels import choose, computer
from game.ai.memory import recall
from game.engine.legal import calls
from game.engine.match import Round
from game.engine.moves import Move, Plan
from game.engine.scoring import round_scores
from game.engine.view import view_of

LEVEL = "master"
TURNS = 2  # the seat's own turns that come round before the position is valued
LEAST_GAP = 8  # points
SURENESS = 3  # standard errors
_BATCH, _LEAST_DEALS, _MOST_DEALS = 8, 24, 48


class Gap(NamedTuple):
    points: float
    error: float

    @property
    def is_clear(self) -> bool:
        return self.points >= max(LEAST_GAP, SURENESS * self.error)


def redealt(played: Round, chance: Random) -> Round:
    """The cards that the seat on turn saw others pick up stay where they are."""
    position = played.position
    memory = recall(view_of(played, position.turn))
    cards = chance.sample(memory.unseen, len(memory.unseen))
    hands = tuple(
        hand if seat == position.turn else shown + tuple(cards.pop() for _ in hand[len(shown) :])
        for seat, (hand, shown) in enumerate(zip(position.hands, memory.shown, strict=True))
    )
    return played._replace(position=position._replace(hands=hands, stock=tuple(cards)))


def next_move(played: Round) -> Move:
    position = played.position
    for step in range(position.seats):
        seat = (position.turn + step) % position.seats
        if any(calls(position, seat)) and (call := computer(LEVEL).call(view_of(played, seat))):
            return call
    return choose(LEVEL, view_of(played, position.turn))


def outcome(played: Round, plan: Plan, turns: int = TURNS) -> float:
    """The seat's lead once the round is over, or as the network has it so many turns on."""
    seat, played = plan[0].seat, reduce(Round.play, plan, played)
    while not (position := played.position).over:
        turns -= position.turn == seat and not position.drawn
        if not turns:
            view = view_of(played, seat)
            return max(map(Appraiser(view, recall(view)).value, options.draws(view)))
        played = played.play(next_move(played))
    return lead(position, seat, round_scores(position))


def gaps(
    played: Round, plans: Sequence[Plan], deals: range, turns: int = TURNS
) -> list[list[float]]:
    """For each deal, how far each of the other plans falls behind the first."""
    worlds = (redealt(played, Random(deal)) for deal in deals)
    results = ([outcome(world, plan, turns) for plan in plans] for world in worlds)
    return [[first - other for other in others] for first, *others in results]


def summed_up(by_deal: Sequence[Sequence[float]]) -> list[Gap]:
    return [Gap(fmean(each), stdev(each) / len(each) ** 0.5) for each in zip(*by_deal, strict=True)]


def clear_gaps(played: Round, plans: Sequence[Plan]) -> tuple[list[Gap], int] | None:
    """With the number of deals that it took, if the first plan beats each of the others clearly."""
    by_deal: list[list[float]] = []
    for start in range(0, _MOST_DEALS, _BATCH):
        by_deal += gaps(played, plans, range(start, start + _BATCH))
        found, shrinking = summed_up(by_deal), (len(by_deal) / _MOST_DEALS) ** 0.5
        if len(by_deal) >= _LEAST_DEALS and all(gap.is_clear for gap in found):
            return found, len(by_deal)
        if not all(Gap(gap.points, gap.error * shrinking * 0.7).is_clear for gap in found):
            break
    return None
