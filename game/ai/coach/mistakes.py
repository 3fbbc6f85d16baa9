"""A seat's clear mistakes, to be practised."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.appraisal import Appraiser
from game.ai.coach.hints import CLEARLY
from game.ai.coach.review import decisions, judge, shown, weighed
from game.ai.memory import recall
from game.engine.moves import Plan
from game.engine.view import view_of
from game.model.record import Record

CLEAR = 12  # points


class Mistake(NamedTuple):
    round_index: int
    move_index: int  # `match.rewound(round_index, move_index)` is the position
    played: Plan
    answers: tuple[Plan, ...]  # the best first: one draw or take, or the plays with the discard
    cost: int  # in points


def clear_mistakes(record: Record, seat: int) -> Iterator[Mistake]:
    """Of choices made on turn. It takes about a second a round, so keep it off a table's thread.

    An ending is as good as an answer if it puts down the same cards and has the same discard.
    """
    for round_index, played in enumerate(record.match.rounds):
        for decision in decisions(played, record.seats) if played.position.over else ():
            index, moves = decision.move_index, decision.moves
            if decision.seat != seat or not moves or moves[0].verb == "rummy":
                continue
            view = view_of(played.rewound(index), seat)
            note = judge(view, moves, record.seats[seat])
            if note.reason and note.cost >= CLEAR:
                _own, *others = weighed(Appraiser(view, recall(view)), moves, looks_ahead=True)
                good = (each for each in others if others[0].value - each.value < CLEARLY)
                answers = tuple(shown(view, each.candidate) for each in good)
                yield Mistake(round_index, index, moves, answers, round(note.cost))
