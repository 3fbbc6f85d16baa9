"""The choices worth searching: a few legal ways to go on with the turn, the likeliest first."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.ai import plays
from game.ai.habits import Look, ranked_discards, take_values
from game.ai.memory import taken_this_turn
from game.engine.cards import JOKER
from game.engine.debts import Plan
from game.engine.effects import advance
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.referee import refusal
from game.engine.view import View

_TAKES = 6
_FIRST_PLAYS = 5
_DISCARDS = 12
_DISCARDS_AFTER_A_VARIANT = 3
_IDLE_TURNS = 4


class Candidate(NamedTuple):
    moves: Plan
    position: Position  # after them, but before a draw, whose card is not known
    doubt: int = 0  # how far down the rules of thumb would rank it


def options(view: View, look: Look) -> Iterator[Candidate]:
    """Lazily, so that a search that is short of time can stop asking."""
    return _turn_ends(view, look) if view.position.drawn else _draws(view, look)


def starting_with(view: View, look: Look, move: Move) -> list[Candidate]:
    """The ways on from any legal move, however poor."""
    if not view.position.drawn:
        return [_after_draw(view.position, move)]
    if move.verb == "discard":
        return [Candidate((move,), advance(view.position, move))]
    plans = dict(plays.plan(view.position, each, move) for each in (plays.thrifty, plays.nothing))
    ends = (_with_discards(view, look, *each, 0) for each in plans.items())
    return [option for each in ends for option in islice(each, _DISCARDS_AFTER_A_VARIANT)]


def _draws(view: View, look: Look) -> Iterator[Candidate]:
    position = view.position
    yield _after_draw(position, Move(view.seat, "draw" if position.stock else "pass"))
    values = dict(take_values(look(position), position))
    if position.idle_turns >= _IDLE_TURNS and not position.top_card_is_owed:
        values.pop(1, None)  # or two experts might trade top cards until play stalls
    elif position.discards:
        values.setdefault(1, 0)  # a free top card may be worth having before it melds
    depths = sorted(values, key=values.__getitem__, reverse=True)
    takes = (Move(view.seat, "take", depth) for depth in depths)
    for move in islice((move for move in takes if not refusal(position, move)), _TAKES):
        yield _after_draw(position, move)


def _after_draw(position: Position, move: Move) -> Candidate:
    if move.verb == "draw":
        return Candidate((move,), position)
    after = advance(position, move)
    if after.over:
        return Candidate((move,), after)
    payment, after = plays.plan(after, _steals)
    return Candidate((move, *payment), after)


def _turn_ends(view: View, look: Look) -> Iterator[Candidate]:
    seen = set()
    for is_variant, (moves, after) in _plans(view.position):
        result = tuple(sorted(after.hands[view.seat])), frozenset(after.melds)
        if result not in seen:
            seen.add(result)
            ends = _with_discards(view, look, moves, after, int(is_variant))
            yield from islice(ends, _DISCARDS_AFTER_A_VARIANT if is_variant else _DISCARDS)


def _plans(position: Position) -> Iterator[tuple[bool, tuple[Plan, Position]]]:
    """Playing all, playing nothing, and as variants what lies between."""
    yield False, plays.plan(position, plays.thrifty)
    yield False, plays.plan(position, plays.nothing)
    for wanted in (plays.anything, _without_jokers, _steals):
        yield True, plays.plan(position, wanted)
    for first in islice(plays.good_plays(position, plays.anything), _FIRST_PLAYS):
        yield True, plays.plan(position, plays.thrifty, first)
        yield True, plays.plan(position, plays.nothing, first)


def _with_discards(
    view: View, look: Look, moves: Plan, after: Position, doubt: int
) -> Iterator[Candidate]:
    if after.over or after.turn != view.seat:
        yield Candidate(moves, after, doubt)
        return
    ranked = ranked_discards(look(after), after)
    if not moves and len(ranked) > 1:
        ranked = [move for move in ranked if move.words != (taken_this_turn(view),)]
    for rank, discard in enumerate(ranked):
        yield Candidate((*moves, discard), advance(after, discard), doubt + rank)


def _without_jokers(position: Position, move: Move) -> bool:
    return JOKER not in move.cards


def _steals(position: Position, move: Move) -> bool:
    return move.verb == "swap"
