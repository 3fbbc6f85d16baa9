"""A move as the whole table saw it."""

from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.effects import put_down
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.scoring import table_points


class MoveEvent(NamedTuple):
    move: Move
    taken: Cards = ()  # from the row, the deepest first
    whose: int | None = None  # the seat whose meld took a lay-off, or whose joker was stolen
    points: int = 0  # what it added to the mover's cards on the table


def event_of(before: Position, move: Move) -> MoveEvent:
    if move.verb in ("take", "rummy"):
        return MoveEvent(move, taken=before.discards[-move.number :])
    if move.verb in ("draw", "discard", "pass"):
        return MoveEvent(move)
    after, whose = put_down(before, move), None
    if move.verb == "layoff":
        whose = before.melds[move.number].owner
    elif move.verb == "swap":
        meld = after.melds[move.number]
        whose = meld.seats[meld.table_cards.index(move.table_cards[0])]
    points = table_points(after, move.seat) - table_points(before, move.seat)
    return MoveEvent(move, whose=whose, points=points)
