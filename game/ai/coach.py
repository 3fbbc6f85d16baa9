"""Hints, and the review of a round. Both know only what the player could know at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.levels import choose
from game.ai.options import starting_with
from game.ai.reasons import correct, explain
from game.ai.search import Search
from game.engine.match import Round
from game.engine.moves import Move
from game.engine.view import View, view_of

_DECISIONS_AT_FULL_WORK = 20  # a round with more shares out the work of that many
_SMALLEST_MISTAKE = 3
_BEYOND_NOISE = 3  # standard errors


class Hint(NamedTuple):
    move: Move
    reason: str


class Mistake(NamedTuple):
    move_index: int
    played: Move
    better: Move
    points: int  # about how much it took off the player's lead
    reason: str  # the better move, in words


def hint(view: View, seconds: float | None = None) -> Hint:
    """The expert's move for the seat on turn; with too little time to search, `sharp`'s."""
    move = choose("expert", view, seconds)
    return Hint(move, explain(view.position, move))


def decisions(played: Round, seat: int) -> list[int]:
    """The moves that are reviewed. Calling is a race rather than a choice."""
    return [i for i, move in enumerate(played.moves) if move.seat == seat and move.verb != "rummy"]


def review(played: Round, seat: int, skip: int = 0) -> Iterator[Mistake | None]:
    """The verdict on each of the seat's decisions, after the first `skip`."""
    indexes = decisions(played, seat)
    effort = _DECISIONS_AT_FULL_WORK / max(len(indexes), _DECISIONS_AT_FULL_WORK)
    for index in indexes[skip:]:
        yield judge(view_of(played.rewound(index), seat), played.moves[index], effort)


def judge(view: View, move: Move, effort: float = 1) -> Mistake | None:
    """The search that picks the better move would flatter it, so fresh deals measure the gap."""
    search = Search(view)
    better = search.best(search.options(), effort, whole_plan=True)
    if move in (better.moves if move.verb != "discard" else better.moves[:1]):
        return None
    own = search.best(starting_with(view, search.look, move), effort / 4, whole_plan=True)
    gap, error = search.margin(better, own, effort / 4)
    if gap < error:
        return None
    gap, error = search.margin(better, own, effort * 1.5)
    if gap < max(_SMALLEST_MISTAKE, _BEYOND_NOISE * error):
        return None
    first = better.moves[0]
    return Mistake(len(view.moves), move, first, round(gap), correct(view.position, move, first))
