"""The review of a round: a note on each choice of each seat, judged by what the seat could know."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.ai import options
from game.ai.appraisal import Appraiser
from game.ai.choices import Choice, looked_ahead, ranked
from game.ai.coach import facts
from game.ai.coach.faults import Fault, fault_of
from game.ai.coach.hints import CLEARLY, WORK
from game.ai.coach.lines import fewest_held, gain, gist, goes_out
from game.ai.coach.reasons import reason_for
from game.ai.coach.sequels import sequel_of
from game.ai.memory import recall
from game.ai.plays import Candidate
from game.engine.legal import calls
from game.engine.match import Round
from game.engine.moves import DRAWS, Plan
from game.engine.view import View, view_of
from game.model.seats import Seat

_OUTSTANDING = 12  # points
_BEYOND_DOUBT = 50  # points behind, which no looking ahead would excuse
_A_DIG = 3  # cards
_AS_GOOD_AS_SURE = 0.999


class Decision(NamedTuple):
    move_index: int  # how many moves came before it
    seat: int
    moves: Plan  # none, for a call that was not made


class Note(NamedTuple):
    """`cost` and the two chances come from the same two lines: the best, and the one played."""

    round_index: int
    move_index: int
    seat: int
    played: Plan
    best: Plan  # the same as `played`, where that was best
    cost: float  # in points
    win_chance: float  # of the match, before the choice
    chance_after: float
    is_forced: bool = False
    other: Plan = ()  # the best line, or after a fine move the obvious one
    gain: float = 0  # of a fine move, over the `other`
    reason: facts.Reason | None = None  # only of a mistake or a fine move
    fault: Fault = Fault.UNCLEAR
    sequel: facts.Sequel | None = None

    @property
    def is_mistake(self) -> bool:
        return self.cost >= CLEARLY


def decisions(played: Round, seats: Sequence[Seat]) -> list[Decision]:
    """Each draw, each turn's plays with its discard, and each call that was open.

    A computer that was beaten to a call made no choice, and a turn that is half played is left out.
    So is whatever a stand-in had a hand in.
    """
    found, has_calls = [], played.start.rules.needs_calls(played.start.seats)
    for index, (position, move) in enumerate(zip(played.positions(), played.moves, strict=False)):
        if not position.drawn:
            for seat, player in enumerate(seats if has_calls else ()):
                had_time = player.is_person or move.verb != "rummy"
                if seat != move.seat and had_time and any(calls(position, seat)):
                    found.append(Decision(index, seat, ()))
            found.append(Decision(index, move.seat, (move,)))
        elif played.moves[index - 1].verb in DRAWS:
            turn = tuple(takewhile(lambda m: m.verb not in (*DRAWS, "pass"), played.moves[index:]))
            if not Candidate((), position).then(*turn).goes_on:
                found.append(Decision(index, move.seat, turn))
    return [
        Decision(index, seat, moves)
        for index, seat, moves in found
        if not any(played.is_stood_in(seat, index + at) for at in range(len(moves) or 1))
    ]


def review(
    rounds: Sequence[Round], seats: Sequence[Seat], skip: int = 0, explains: bool = True
) -> Iterator[Note]:
    """A note on each decision, after the first `skip`. Costs alone take half the time."""
    every = [(played, each) for played in rounds for each in decisions(played, seats)]
    for played, decision in every[skip:]:
        view = view_of(played.rewound(decision.move_index), decision.seat)
        note = judge(view, decision.moves, seats[decision.seat], explains)
        if note.is_mistake and note.reason:
            good, bad = (Candidate((), view.position).then(*m) for m in (note.best, note.played))
            note = note._replace(sequel=sequel_of(played, view, note.reason, good, bad))
        yield note


def judge(view: View, moves: Plan, player: Seat, explains: bool = True) -> Note:
    """A person or `master` may have seen further than the network, so it looks ahead too."""
    appraiser = Appraiser(view, recall(view))
    own, *others = weighed(appraiser, moves, player.is_person or player.player == "master")
    chance = own.win_chance
    note = Note(
        view.round_number - 1,
        len(view.moves),
        view.seat,
        moves,
        moves,
        0,
        chance,
        chance,
        not others,
    )
    if not others:
        return note
    other, gap = others[0], own.value - others[0].value
    if appraiser.clinches(own.candidate):
        return note
    is_due = goes_out(view, other.candidate) or chance < _AS_GOOD_AS_SURE  # unlike a needless pass
    if appraiser.clinches(other.candidate) and is_due:
        gap = min(gap, -CLEARLY)
    if gap >= 0:
        return _praised(appraiser, note, own, others) if explains else note
    best = shown(view, other.candidate)
    note = note._replace(best=best, other=best, cost=-gap, win_chance=other.win_chance)
    if not (explains and note.is_mistake):
        return note
    reason = reason_for(appraiser, other.candidate, own.candidate)
    return note._replace(
        reason=reason,
        fault=fault_of(reason, other.candidate, own.candidate),
    )


def weighed(appraiser: Appraiser, moves: Plan, looks_ahead: bool) -> list[Choice]:
    """The choice that was made, and then the others from the best down."""
    view, own = appraiser.view, as_played(appraiser, moves)
    choices = ranked(view, 0, [own])
    value = next(each.value for each in choices if each.candidate == own)
    if looks_ahead and CLEARLY <= choices[0].value - value < _BEYOND_DOUBT:
        choices = looked_ahead(appraiser, choices, WORK)
    made = next(each for each in choices if each.candidate == own)
    others = [each for each in choices if gist(view, each.candidate) != gist(view, own)]
    return [made, *others]


def as_played(appraiser: Appraiser, moves: Plan) -> Candidate:
    """A take is judged at its best, since how the turn went on is another decision."""
    view = appraiser.view
    if not view.position.drawn and moves and moves[0].verb in ("take", "rummy"):
        digs = options.digs(view, [*moves])
        return appraiser.best({each: appraiser.value(each) for each in digs})
    if moves and moves[0].verb == "draw":
        return Candidate(moves, view.position)
    return Candidate((), view.position).then(*moves)


def shown(view: View, line: Candidate) -> Plan:
    return line.moves if view.position.drawn else line.moves[:1]


def _praised(appraiser: Appraiser, note: Note, own: Choice, others: list[Choice]) -> Note:
    """Going out, calling, and playing what is plainly there are no fine moves."""
    view, line = appraiser.view, own.candidate
    if line.position.over or not line.moves or line.moves[0].verb == "rummy":
        return note
    plain = max(others, key=lambda each: gain(view, each.candidate))
    is_patient = gain(view, plain.candidate) > gain(view, line) and not line.taken
    is_time = fewest_held(view) > _A_DIG
    other = plain if is_patient else others[0]
    if (
        own.value - other.value < _OUTSTANDING
        or not (is_patient or line.taken > _A_DIG)
        or not is_time
    ):
        return note
    reason = reason_for(appraiser, line, other.candidate)
    if not reason or isinstance(reason, facts.Burden):
        return note
    gained = own.value - other.value
    return note._replace(other=shown(view, other.candidate), gain=gained, reason=reason)
