"""The review of one seat's round: a note on each decision, and the few worth showing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from game.ai.appraisal import lead
from game.ai.coach.facts import kept_back
from game.ai.coach.faults import Fault
from game.ai.coach.sequels import Hindsight
from game.ai.coach.verdicts import judge
from game.ai.coach.wording import in_full, keep
from game.ai.plays import Candidate
from game.engine.debts import Plan
from game.engine.legal import calls
from game.engine.match import Round
from game.engine.moves import DRAWS
from game.engine.scoring import round_scores
from game.engine.view import view_of
from game.words import sentences


class Decision(NamedTuple):
    move_index: int  # how many moves came before it
    moves: Plan  # none, for a call that was not made
    is_call: bool


class Note(NamedTuple):
    move_index: int
    outlook: float  # the lead that could be expected after it
    points: int = 0  # lost by a mistake, as a negative number, or gained by a good move
    fault: Fault = Fault.UNCLEAR
    shown: Plan = ()  # the moves to learn from: the better ones, or the player's own good ones
    played: str = ""
    other: str = ""  # the better course, or after a good move the next best, as advice
    reason: str = ""
    sequel: str = ""


class Highlight(NamedTuple):
    """A mistake, or a habit at its worst."""

    note: Note
    times: int
    points: int  # lost in all


def decisions(played: Round, seat: int) -> list[Decision]:
    """Each draw, each turn's plays with its discard, and each call that was open."""
    found, has_calls = [], played.start.rules.needs_calls(played.start.seats)
    for index, (position, move) in enumerate(zip(played.positions(), played.moves, strict=False)):
        is_own = move.seat == seat
        if is_own and not position.drawn:
            found.append(Decision(index, (move,), has_calls and move.verb == "rummy"))
        elif is_own and played.moves[index - 1].verb in DRAWS:
            turn = takewhile(lambda m: m.seat == seat and m.verb not in DRAWS, played.moves[index:])
            found.append(Decision(index, tuple(turn), False))
        elif has_calls and any(calls(position, seat)):
            found.append(Decision(index, (), True))
    return found


def review(played: Round, seat: int, players: Sequence[str], skip: int = 0) -> Iterator[Note]:
    """A note on each of the seat's decisions, after the first `skip`."""
    for index, moves, is_call in decisions(played, seat)[skip:]:
        view = view_of(played.rewound(index), seat)
        outlook, points, other, cause = judge(view, moves, is_call)
        if cause is None:
            yield Note(index, outlook)
            continue
        start = view.position
        own, rival = (Candidate((), start).then(*plan) for plan in (moves, other))
        hindsight = Hindsight(played, seat, players, index + len(moves))
        advice = in_full(start, other).advice
        if cause.fault is Fault.EARLY_MELD and (kept := kept_back(view, rival, own)):
            advice = sentences(advice, keep(kept))
        yield Note(
            index,
            outlook,
            points,
            cause.fault,
            other if points < 0 else moves,
            in_full(start, moves).history,
            advice,
            cause.reason,
            hindsight.sequel(cause.fault, own, rival, start) if points < 0 else "",
        )


def mistakes(notes: Sequence[Note]) -> list[Highlight]:
    """The costliest first. Mistakes of one kind are a habit, which is taught once."""
    kinds: dict[object, list[Note]] = {}
    for note in notes:
        if note.points < 0:
            kind = note.move_index if note.fault is Fault.UNCLEAR else note.fault
            kinds.setdefault(kind, []).append(note)
    found = [
        Highlight(min(alike, key=lambda n: n.points), len(alike), -sum(n.points for n in alike))
        for alike in kinds.values()
    ]
    return sorted(found, key=lambda highlight: -highlight.points)


def best_move(notes: Sequence[Note]) -> Note | None:
    """The decision that gained most over the next best."""
    return max((note for note in notes if note.points > 0), key=lambda n: n.points, default=None)


def swing(played: Round, seat: int, notes: Sequence[Note]) -> list[float]:
    """The lead that the seat could expect at each move, ending with the one that it got."""
    known = {0: 0.0} | {note.move_index + 1: note.outlook for note in notes}
    known[len(played.moves)] = lead(played.position, seat, round_scores(played.position))
    between = (
        known[start] + (known[end] - known[start]) * (step - start) / (end - start)
        for start, end in pairwise(sorted(known))
        for step in range(start, end)
    )
    return [*between, known[len(played.moves)]]
