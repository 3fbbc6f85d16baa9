"""The orders that a hand can be sorted into."""

from itertools import combinations
from typing import Literal

from game.engine.cards import JOKER, RANKS, Card, Cards, without
from game.engine.melds import melds_in
from game.engine.questions import could_start_meld
from game.engine.rules import Rules

Sort = Literal["suit", "rank", "melds"]

SORTS: dict[Sort, str] = {"suit": "by suit", "rank": "by rank", "melds": "into likely melds"}
_SUITS = "CDSH"  # black and red in turn


def sorted_hand(hand: Cards, sort: Sort, rules: Rules) -> Cards:
    naturals = tuple(card for card in hand if card != JOKER)
    ordered = tuple(sorted(naturals, key=_by_suit if sort == "suit" else _by_rank))
    if sort == "melds":
        ordered = _grouped(ordered, rules)
    return ordered + (JOKER,) * hand.count(JOKER)


def _by_suit(card: Card) -> tuple[int, int]:
    return _SUITS.index(card[1]), RANKS.index(card[0])


def _by_rank(card: Card) -> tuple[int, int]:
    return _by_suit(card)[::-1]


def _grouped(cards: Cards, rules: Rules) -> Cards:
    """Whole melds, longest first, then pairs that lack one card, then the rest."""
    grouped: Cards = ()
    while group := max(melds_in(cards, rules), key=len, default=None) or _pair(cards, rules):
        grouped, cards = grouped + group, without(cards, group)
    return grouped + cards


def _pair(cards: Cards, rules: Rules) -> Cards | None:
    alike = ((a, b) for a, b in combinations(cards, 2) if a[0] == b[0] or a[1] == b[1])
    return next((pair for pair in alike if could_start_meld(pair, rules)), None)
