"""A seat's clear mistakes, to be practised."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.appraisal import Appraiser
from game.ai.coach.counsel import CLEARLY, counsel
from game.ai.coach.review import decisions
from game.ai.coach.verdicts import judge
from game.ai.memory import recall
from game.engine.debts import Plan
from game.engine.view import view_of
from game.model.record import Record

_CLEAR = 12  # points


class Mistake(NamedTuple):
    round_index: int
    move_index: int  # `match.rewound(round_index, move_index)` is the position
    played: Plan
    answers: tuple[Plan, ...]  # the best first: one draw or take, or the plays with the discard
    cost: int  # in points
    reason: str


def clear_mistakes(record: Record, seat: int) -> Iterator[Mistake]:
    """Of choices made on turn. It takes about a second a round, so keep it off a table's thread.

    An ending is as good as an answer if it puts down the same cards and has the same discard.
    """
    for round_index, played in enumerate(record.match.rounds):
        for index, moves, is_call in decisions(played, seat) if played.position.over else ():
            view = view_of(played.rewound(index), seat)
            verdict = judge(view, moves, is_call)
            if not is_call and verdict.cause and -verdict.points >= _CLEAR:
                values = counsel(Appraiser(view, recall(view))).values
                least = max(values.values()) - CLEARLY
                good = sorted((c for c in values if values[c] > least), key=lambda c: -values[c])
                plans = (each.moves if view.position.drawn else each.moves[:1] for each in good)
                answers = tuple(dict.fromkeys(plans))
                yield Mistake(
                    round_index, index, moves, answers, -verdict.points, verdict.cause.reason
                )
