"""Judges one decision, from the view that the player had."""

from typing import NamedTuple

from game.ai import options
from game.ai.appraisal import Appraiser
from game.ai.coach.causes import Cause, cause_of, discarding
from game.ai.coach.counsel import CLEARLY, counsel
from game.ai.coach.facts import scores
from game.ai.memory import recall
from game.ai.plays import Candidate
from game.engine.debts import Plan
from game.engine.view import View

_MATCH_POINTS = 100  # the least that a sure win is said to be worth


class Verdict(NamedTuple):
    outlook: float  # the lead that could be expected after it
    points: int  # gained over the other course; less than nought for a mistake
    other: Plan  # the better course, or after a good decision the next best
    cause: Cause | None  # none where there is nothing to choose between them


def judge(view: View, moves: Plan, is_call: bool = False) -> Verdict:
    """`moves` are a draw, a call or the lack of one, or else all the plays and the discard."""
    appraiser = Appraiser(view, recall(view))
    own = _as_played(appraiser, moves)
    if is_call:
        values = {candidate: appraiser.value(candidate) for candidate in options.call_options(view)}
    else:
        values = counsel(appraiser).values
    value = appraiser.value(own)
    rivals = {each: worth for each, worth in values.items() if _differs(view, each, own)}
    if not rivals:
        return Verdict(value, 0, (), None)
    other = appraiser.best(rivals)
    gap = value - rivals[other]
    if appraiser.clinches(other) != appraiser.clinches(own):
        gap = max(abs(gap), _MATCH_POINTS) * (1 if appraiser.clinches(own) else -1)
    is_obvious = gap > 0 and other.taken and not scores(view, other)  # no credit for leaving it
    if abs(gap) < CLEARLY or is_obvious:
        return Verdict(value, 0, (), None)
    cause = cause_of(appraiser, own, other) if gap > 0 else _blame(appraiser, other, own)
    shown = other.moves if view.position.drawn or other.position.over else other.moves[:1]
    return Verdict(value, round(gap), shown, cause)


def _as_played(appraiser: Appraiser, moves: Plan) -> Candidate:
    """A take is judged at its best, since how the turn went on is another decision."""
    view, start = appraiser.view, Candidate((), appraiser.view.position)
    if moves and moves[0].verb == "draw":
        return Candidate(moves, view.position)
    if moves and moves[0].verb in ("take", "rummy"):
        return appraiser.best(
            {each: appraiser.value(each) for each in options.digs(view, [*moves])}
        )
    return start.then(*moves)


def _differs(view: View, one: Candidate, other: Candidate) -> bool:
    if not view.position.drawn:
        return one.moves[:1] != other.moves[:1]
    return (sorted(one.played), one.discard) != (sorted(other.played), other.discard)


def _blame(appraiser: Appraiser, better: Candidate, own: Candidate) -> Cause:
    """The discard, if putting that alone right would mend most of the loss."""
    if own.discard and not own.position.over and not better.position.over:
        stop = Candidate((), appraiser.view.position).then(*own.moves[:-1])
        mended = appraiser.best(options.endings(appraiser.view, [stop], appraiser.value))
        best, middle, worst = map(appraiser.value, (better, mended, own))
        if middle - worst > best - middle:
            return discarding(appraiser, mended, own)
    return cause_of(appraiser, better, own)
