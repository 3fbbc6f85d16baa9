"""The start of a round: a shuffled deal, or one that a record lays out."""

from collections import Counter
from random import Random, SystemRandom
from typing import NamedTuple

from game.engine.cards import Cards, card_of
from game.engine.effects import turn_row_over
from game.engine.errors import RulesError
from game.engine.melds import Meld, flaw
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.switches import SMALLEST_DEAL
from game.words import _
from game.words.cards import name

_ROUNDS_A_SEED = 1_000_003
_SECRET_BITS = 128


class Deal(NamedTuple):
    dealer: int
    dealt: int
    hands: tuple[Cards, ...]
    discards: Cards
    stock: Cards
    melds: tuple[Meld, ...] | None = None  # only a set-up position has any, or an empty tuple


def secret_seed() -> int:
    """Too long to be searched for from the cards of a hand."""
    return SystemRandom().getrandbits(_SECRET_BITS)


def first_dealer(seed: int, seats: int) -> int:
    return int(_chance(seed, 0).random() * seats)


def shuffled_deal(
    rules: Rules, seats: int, seed: int, round_index: int, dealer: int, dealt: int
) -> Deal:
    """Python promises the sequence of `random()` across versions, and nothing of `shuffle`."""
    chance, pack = _chance(seed, round_index + 1), list(rules.pack(seats))
    for last in range(len(pack) - 1, 0, -1):
        other = int(chance.random() * (last + 1))
        pack[last], pack[other] = pack[other], pack[last]
    used = seats * dealt
    hands = tuple(tuple(pack[(seat - dealer - 1) % seats : used : seats]) for seat in range(seats))
    return Deal(dealer, dealt, hands, tuple(pack[used : used + 1]), tuple(pack[used + 1 :]))


def _chance(seed: int, stream: int) -> Random:
    return Random(seed * _ROUNDS_A_SEED + stream)


def opening_position(rules: Rules, deal: Deal) -> Position:
    """The position before the first move. Refuses a deal that the rules couldn't have given."""
    seats, melds = len(deal.hands), deal.melds or ()
    rules.check_seats(seats)
    if reason := _table_flaw(rules, deal) or _pack_flaw(rules, deal):
        raise RulesError(reason)
    return turn_row_over(
        Position(
            rules=rules,
            dealer=deal.dealer,
            dealt=deal.dealt,
            hands=deal.hands,
            stock=deal.stock,
            discards=deal.discards,
            melds=melds,
            turn=(deal.dealer + 1) % seats,
            opened=frozenset(rules.team(seat, seats) for meld in melds for seat in meld.seats),
        )
    )


def check_deal_size(rules: Rules, seats: int, dealt: int) -> None:
    sizes = rules.deal_sizes(seats)
    if dealt in sizes:
        return
    if len(sizes) == 1:
        raise RulesError(
            _(
                "These rules deal {size} cards each to {seats} seats, not {dealt}.",
                size=sizes[0],
                seats=seats,
                dealt=dealt,
            )
        )
    raise RulesError(
        _(
            "These rules deal {least} to {most} cards each to {seats} seats, not {dealt}.",
            least=sizes[0],
            most=sizes[-1],
            seats=seats,
            dealt=dealt,
        )
    )


def _table_flaw(rules: Rules, deal: Deal) -> str | None:
    seats, dealer, dealt = len(deal.hands), deal.dealer, deal.dealt
    if not 0 <= dealer < seats:
        return _("The dealer must be a seat from 0 to {last}, not {n}.", last=seats - 1, n=dealer)
    if dealt < SMALLEST_DEAL:
        return _("A deal is at least {least} cards each, not {n}.", least=SMALLEST_DEAL, n=dealt)
    if deal.melds is None:
        check_deal_size(rules, seats, dealt)
        if len(deal.discards) != 1:
            return _("A deal turns up one card, not {n}.", n=len(deal.discards))
    for seat, hand in enumerate(deal.hands):
        if not hand:
            return _("Seat {seat} starts with an empty hand.", seat=seat)
        if deal.melds is None and len(hand) != dealt:
            return _(
                "Seat {seat} must hold the {dealt} cards dealt, not {n}.",
                seat=seat,
                dealt=dealt,
                n=len(hand),
            )
    for meld in deal.melds or ():
        if (seat := max(meld.seats)) >= seats:
            return _(
                "The meld {meld} names seat {seat}, which is not at this table.",
                meld=str(meld),
                seat=seat,
            )
        if reason := flaw(meld.table_cards, rules):
            return reason
    return None


def _pack_flaw(rules: Rules, deal: Deal) -> str | None:
    piles = (
        *deal.hands,
        deal.discards,
        deal.stock,
        *(meld.table_cards for meld in deal.melds or ()),
    )
    cards = [card_of(table_card) for pile in piles for table_card in pile]
    pack, found = Counter(rules.pack(len(deal.hands))), Counter(cards)
    if found.items() == pack.items():
        return None
    for card in found - pack:
        if not pack[card]:
            return _("The {card} appears too often: the pack has none.", card=name(card))
        return _("The {card} appears too often: the pack has {n}.", card=name(card), n=pack[card])
    if deal.melds is None:
        for card in pack - found:
            return _("The {card} is missing: a deal must hold the whole pack.", card=name(card))
    return None
