"""The things on the table that can be pointed at."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.position import Position

Kind = Literal[
    "stock", "row", "lane", "meld", "area", "waiting", "hand", "tail", "gap", "tab", "seat", "taken"
]
# Cards put in the hand go before its card of that number. At `hand` they join that card's group,
# at `tail` the group of the card before it, and at `gap` they make a group of their own.
IN_HAND: tuple[Kind, ...] = ("hand", "tail", "gap")


class Target(NamedTuple):
    """The row lies in the `lane`, `area` is one's own, and a `tab` picks up a ready meld."""

    kind: Kind
    number: int = 0  # which card of the row, the hand or those waiting; which meld, tab or seat


STOCK, LANE, AREA = Target("stock"), Target("lane"), Target("area")


def involved(
    move: Move, position: Position, hand: Sequence[Card]
) -> tuple[list[Target], Target | None]:
    """The cards that a move picks up, and where it puts them."""
    if move.verb in ("take", "rummy"):
        row = range(len(position.discards))
        return [Target("row", index) for index in row[-move.number :]], None
    if move.verb in ("draw", "pass"):
        return [], STOCK
    wanted, cards = list(move.cards), []
    for index, card in enumerate(hand):
        if card in wanted:
            wanted.remove(card)
            cards.append(Target("hand", index))
    return cards, {"meld": AREA, "discard": LANE}.get(move.verb, Target("meld", move.number))
