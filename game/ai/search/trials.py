"""Tries a few choices on the same deals, until the work is spent or one of them stands out."""

from math import sqrt
from typing import NamedTuple

from game.ai.search.dealing import Odds, deal
from game.ai.search.replies import Mind, play_on
from game.ai.search.table import Table
from game.ai.value.masks import added

_SCATTER, _SCATTER_DEALS = 20.0, 4  # of a gap from deal to deal, until the deals say otherwise
_HOPELESS = 1.3  # standard errors behind the best
_LEAST_WORK = 100  # of a deal, or choices that end the round alike would be tried for ever


class Search(NamedTuple):
    turns: int  # that are played on
    doubt: float  # points by which those usually change the gap between two choices
    trust: float  # the share of that change that playing on much further bears out
    work: int


class Trial(NamedTuple):
    table: Table  # after the choice, without the unseen cards
    moment: int
    lead: float  # as the network has it
    appeal: float  # with all else that the player weighs


def corrections(
    mind: Mind, trials: list[Trial], odds: Odds, seat: int, seed: int, search: Search
) -> list[float]:
    """Points to add to each lead. The first choice is the yardstick, and stays as it is.

    The fewer the deals and the more they disagree, the less they count.
    """
    count = len(trials)
    sums, squares, found, errors = [0.0] * count, [0.0] * count, [0.0] * count, [0.0] * count
    running, deals, next_work = list(range(1, count)), 0, 0
    while len(running) and mind.work[0] + next_work <= search.work:
        before, cards = mind.work[0], deal(mind.hand, odds, seed + deals)
        mind.work[0] += len(cards) * (len(odds.clues) - 1)
        deals += 1
        first = _surprise(mind, trials[0], odds, cards, seat, search.turns)
        for at in running:
            gap = _surprise(mind, trials[at], odds, cards, seat, search.turns) - first
            sums[at], squares[at] = sums[at] + gap, squares[at] + gap * gap
            scatter = squares[at] - sums[at] ** 2 / deals + _SCATTER**2 * _SCATTER_DEALS
            noise = scatter / (deals - 1 + _SCATTER_DEALS) / deals
            weight = search.doubt**2 / (search.doubt**2 + noise)
            found[at], errors[at] = search.trust * weight * sums[at] / deals, sqrt(weight * noise)
        mind.work[0] = max(mind.work[0], before + _LEAST_WORK)
        appeals = [trials[at].appeal + found[at] for at in range(count)]
        best, next_work = appeals.index(max(appeals)), mind.work[0] - before
        running = [at for at in running if appeals[best] - appeals[at] < _HOPELESS * errors[at]]
        if running == [best] and appeals[best] - appeals[0] > _HOPELESS * errors[best]:
            break
    return found


def _surprise(
    mind: Mind, trial: Trial, odds: Odds, cards: list[int], seat: int, turns: int
) -> float:
    return play_on(mind, filled(trial.table, odds, cards), seat, trial.moment, turns) - trial.lead


def filled(table: Table, odds: Odds, cards: list[int]) -> Table:
    """A copy, with a deal of the unseen cards."""
    hands, stock = table.hands.copy(), cards.copy()
    for seat, clues in enumerate(odds.clues):
        for _ in range(clues.hidden):
            hands[seat] = added(hands[seat], stock.pop())
    return Table(
        table.terms,
        hands,
        table.shown.copy(),
        table.points.copy(),
        table.opened.copy(),
        table.conduct.copy(),
        table.melds.copy(),
        table.row.copy(),
        stock,
    )
