"""Stealing a joker: whose can be stolen, and at what price."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.engine.cards import JOKER, Cards, card_of, face_of
from game.engine.melds import Meld, is_run, missing_from_set
from game.engine.moves import Move
from game.engine.position import Position


class Price(NamedTuple):
    """Any `needed` of the `accepted` cards buy a joker."""

    needed: int
    accepted: Cards


def stealable(position: Position, meld: Meld) -> list[int]:
    """The places in a meld of the jokers that the seat on turn's opponents played."""
    team = position.team(position.turn)
    return [
        place
        for place, word in enumerate(meld.words)
        if card_of(word) == JOKER and position.team(meld.seats[place]) != team
    ]


def price(position: Position, meld: Meld) -> Price:
    if is_run(meld.words):
        return Price(1, tuple(face_of(meld.words[place]) for place in stealable(position, meld)))
    copies = position.rules.deck_count(position.seats)
    open_cards = tuple(
        card
        for card in missing_from_set(meld.words)
        if sum(card in other.words for other in position.melds) < copies
    )
    return Price(max(1, len(open_cards) - meld.words.count(JOKER) + 1), open_cards)


def swaps(position: Position) -> Iterator[Move]:
    """The swaps that the hand on turn can pay for, whether or not the joker could then go down."""
    if not position.rules.swaps:
        return
    for index, meld in enumerate(position.melds):
        if stealable(position, meld):
            needed, accepted = price(position, meld)
            for paid in combinations([card for card in accepted if card in position.hand], needed):
                yield Move(position.turn, "swap", index, paid)


def swapped(position: Position, meld: Meld, paid: Cards) -> Meld:
    """The meld with the payment in the joker's place, scoring for the seat that lost it."""
    place = next(
        place
        for place in stealable(position, meld)
        if face_of(meld.words[place]) in (JOKER, paid[0])
    )
    return Meld(
        meld.words[:place] + paid + meld.words[place + 1 :],
        meld.seats[:place] + (meld.seats[place],) * len(paid) + meld.seats[place + 1 :],
        meld.owner,
    )
