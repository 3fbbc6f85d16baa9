"""What the notes on a round or a match come to: habits, play and luck, a level, and a chart."""

from collections.abc import Sequence
from itertools import pairwise
from math import log
from typing import NamedTuple

from game.ai.appraisal import lead
from game.ai.choices import standing
from game.ai.coach.faults import Fault
from game.ai.coach.review import Note
from game.engine.match import Round
from game.engine.scoring import round_scores, winner
from game.engine.view import view_of
from game.model.seats import LEVELS

# What each level loses on a choice, from `beginner` up, as tools/bench/measure_coach.py finds it.
# With more than two seats the middle levels are close, and have been put in the ladder's order.
_USUAL_COSTS = {"duel": (10.6, 9.0, 5.7, 3.2, 1.3, 0.2), "crowd": (4.1, 2.0, 1.4, 1.1, 0.75, 0.15)}
# The best of several estimates is likely too high, so results bear out only this much of the costs.
_BORNE_OUT = 0.85
_FEWEST_CHOICES = 20  # from which to name a level


class Habit(NamedTuple):
    """Mistakes of one kind, the costliest first."""

    notes: tuple[Note, ...]

    @property
    def cost(self) -> float:
        return sum(note.cost for note in self.notes)


class Split(NamedTuple):
    """Of the points by which a seat's side beat the mean of the others. They add up to it."""

    play: int  # what the others' choices cost them, less what its own side's did
    luck: int


def habits(notes: Sequence[Note], seat: int) -> list[Habit]:
    """The costliest first."""
    kinds: dict[object, list[Note]] = {}
    for note in sorted(notes, key=lambda each: -each.cost):
        if note.seat == seat and note.is_mistake:
            kind = len(kinds) if note.fault is Fault.UNCLEAR else note.fault
            kinds.setdefault(kind, []).append(note)
    return sorted((Habit(tuple(alike)) for alike in kinds.values()), key=lambda each: -each.cost)


def best_move(notes: Sequence[Note], seat: int) -> Note | None:
    """The fine move that gained most over the obvious one."""
    fine = (note for note in notes if note.seat == seat and note.gain)
    return max(fine, key=lambda note: note.gain, default=None)


def split(rounds: Sequence[Round], notes: Sequence[Note], seat: int) -> Split:
    """`notes` are all those of the rounds, which are over."""
    position = rounds[0].start
    result = sum(lead(position, seat, round_scores(each.position)) for each in rounds)
    costs = [sum(n.cost for n in notes if n.seat == each) for each in range(position.seats)]
    play = round(-_BORNE_OUT * lead(position, seat, costs))
    return Split(play, round(result) - play)


def mean_cost(notes: Sequence[Note], seat: int) -> float | None:
    """Of the choices that were open. There is none if they are too few to judge by."""
    costs = [note.cost for note in notes if note.seat == seat and not note.is_forced]
    return sum(costs) / len(costs) if len(costs) >= _FEWEST_CHOICES else None


def level_like(cost: float, seats: int) -> str:
    """The level whose mean cost is nearest."""
    usual = dict(zip(LEVELS, _USUAL_COSTS["duel" if seats == 2 else "crowd"], strict=True))
    return min(LEVELS, key=lambda level: abs(log((cost + 0.1) / (usual[level] + 0.1))))


def chances(played: Round, notes: Sequence[Note], seat: int) -> list[float]:
    """Of winning the match, as the seat could judge it at each move.

    Across each of its own choices the line falls by just what that choice's note says.
    """
    end, position = len(played.moves), played.position
    known = {at: standing(view_of(played.rewound(at), seat)).win_chance for at in (0, end)}
    own = [note for note in notes if note.seat == seat]
    known |= {note.move_index + max(1, len(note.played)): note.chance_after for note in own}
    known |= {note.move_index: note.win_chance for note in own if note.played or note.cost}
    if position.over and (won := winner(played.totals, played.number, position)) is not None:
        known[end] = float(won == position.team(seat))
    between = (
        known[start] + (known[stop] - known[start]) * (step - start) / (stop - start)
        for start, stop in pairwise(sorted(known))
        for step in range(start, stop)
    )
    return [*between, known[end]]
