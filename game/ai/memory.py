"""What a seat with a perfect memory knows of the round, from its view alone."""

import zlib
from collections import Counter
from random import Random
from typing import NamedTuple

from game.engine.cards import JOKER, Card, Cards, card_of
from game.engine.view import View


class Turn(NamedTuple):
    """A finished turn, as the whole table saw it."""

    seat: int
    passed_over: Cards  # the part of the row that it left
    drew: bool
    played: bool
    discard: Card
    shown: Cards  # what it was known to hold afterwards
    moves_before_end: int


class Memory(NamedTuple):
    shown: tuple[Cards, ...]  # for each seat: picked up in full view, and still held
    unseen: Cards
    stock: Cards  # known only where the row was turned over
    turns: tuple[Turn, ...]


def recall(view: View) -> Memory:
    position, row = view.position, list(view.first_discards)
    shown: list[list[Card]] = [[] for _ in position.hands]
    turns, drew, played = [], False, False
    for index, move in enumerate(view.moves):
        known = shown[move.seat]
        for card in move.cards:
            if card in known:
                known.remove(card)
        if move.verb in ("take", "rummy"):
            known += row[-move.number :]
            del row[-move.number :]
            drew = played = False
        elif move.verb == "draw":
            drew, played = True, False
        elif move.verb == "discard":
            card = move.words[0]
            turns.append(Turn(move.seat, tuple(row), drew, played, card, tuple(known), index))
            row.append(card)
        else:
            played = True
            known += [JOKER] * (move.verb == "swap")
    # Cards that have left the bottom of the row were turned over to make the stock.
    turned = row[: len(row) - len(position.discards)]
    stock = tuple(turned[len(turned) - len(position.stock) :]) if turned else ()
    seen = Counter(view.hand + position.discards + stock)
    seen.update(card_of(word) for meld in position.melds for word in meld.words)
    seen.update(card for seat, known in enumerate(shown) if seat != view.seat for card in known)
    unseen = Counter(position.rules.pack(position.seats)) - seen
    return Memory(
        tuple(map(tuple, shown)), tuple(unseen.elements()), stock, () if turned else tuple(turns)
    )


def taken_this_turn(view: View) -> Card | None:
    """The deepest card of this turn's take, if it was taken alone and could be thrown back."""
    last = view.moves[-1] if view.moves else None
    return view.hand[-1] if last and last.verb == "take" and last.number == 1 else None


def chance_of(view: View) -> Random:
    """The same view gives the same luck, in any process."""
    facts = (view.seat, sorted(view.hand), view.position.discards, len(view.moves))
    return Random(zlib.crc32(repr(facts).encode()))
