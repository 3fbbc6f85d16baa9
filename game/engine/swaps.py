"""Stealing a joker: whose can be stolen, and at what price."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.engine.cards import JOKER, Cards, face_of
from game.engine.melds import Meld, is_run, missing_from_set
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules


class Offer(NamedTuple):
    """Any `needed` of the `accepted` cards buy one of a meld's jokers."""

    meld: int
    jokers: int  # how many of them opponents played
    needed: int
    accepted: Cards


def offers(position: Position, seat: int) -> tuple[Offer, ...]:
    """The jokers that a seat could steal, if it held their price."""
    if not (position.rules.swaps and position.rules.jokers_wild):
        return ()
    return _offers(position.melds, position.rules, position.seats, seat)


@lru_cache(maxsize=256)
def _offers(melds: tuple[Meld, ...], rules: Rules, seats: int, thief: int) -> tuple[Offer, ...]:
    found = []
    for index, meld in enumerate(melds):
        if not (places := _stealable(meld, rules, seats, thief)):
            continue
        if is_run(meld.table_cards):
            needed, accepted = 1, tuple(face_of(meld.table_cards[place]) for place in places)
        else:
            accepted = tuple(
                card
                for card in missing_from_set(meld.table_cards)
                if sum(card in other.table_cards for other in melds) < rules.deck_count(seats)
            )
            needed = max(1, len(accepted) - meld.table_cards.count(JOKER) + 1)
        found.append(Offer(index, len(places), needed, accepted))
    return tuple(found)


def offer_on(position: Position, index: int) -> Offer | None:
    """To the seat on turn, for that meld."""
    return next((each for each in offers(position, position.turn) if each.meld == index), None)


def _stealable(meld: Meld, rules: Rules, seats: int, thief: int) -> list[int]:
    """The places in a meld of the jokers that the thief's opponents played."""
    return [
        place
        for place, card in enumerate(meld.table_cards)
        if card.startswith(JOKER)
        and rules.team(meld.seats[place], seats) != rules.team(thief, seats)
    ]


def swaps(position: Position) -> Iterator[Move]:
    """The swaps that the hand on turn can pay for, whether or not the joker could then go down."""
    for offer in offers(position, position.turn):
        held = [card for card in offer.accepted if card in position.hand]
        for paid in combinations(held, offer.needed):
            yield Move(position.turn, "swap", offer.meld, paid)


def swapped(position: Position, meld: Meld, paid: Cards) -> Meld:
    """The meld with the payment in the joker's place, scoring for the seat that lost it."""
    place = next(
        place
        for place in _stealable(meld, position.rules, position.seats, position.turn)
        if face_of(meld.table_cards[place]) in (JOKER, paid[0])
    )
    return Meld(
        meld.table_cards[:place] + paid + meld.table_cards[place + 1 :],
        meld.seats[:place] + (meld.seats[place],) * len(paid) + meld.seats[place + 1 :],
        meld.owner,
        meld.doubled,
    )
