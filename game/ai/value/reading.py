"""Reads the engine's cards, rules and positions into masks and sketches."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from game.ai.value.masks import (
    ACES,
    HIGH_ACE,
    JOKER_BIT,
    SUIT_BITS,
    Ends,
    Heap,
    Pack,
    added,
    playable,
)
from game.ai.value.sketch import House, Sketch
from game.engine.cards import DECK, JOKER, RANKS, SUITS, Card
from game.engine.melds import Meld, extensions, high_end, is_run, low_end
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.scoring import points, table_scores
from game.engine.swaps import offers

BITS = {card: 1 << SUIT_BITS * SUITS.index(card[1]) + RANKS.index(card[0]) for card in DECK}
BITS[JOKER] = JOKER_BIT
CARDS = {bit: card for card, bit in BITS.items()}

# House rules can make a card worth thousands, which no network has seen.
_DEAREST_CARD, _DEAREST_JOKER, _MOST_ON_TABLE = 15, 25, 500


def mask_of(cards: Iterable[Card]) -> int:
    return reduce(or_, map(BITS.__getitem__, cards), 0)


def heap_of(cards: Iterable[Card]) -> Heap:
    return reduce(added, map(BITS.__getitem__, cards), Heap(0, 0, 0))


@lru_cache(maxsize=32)
def pack_of(rules: Rules) -> Pack:
    ones, twos, fours, eights = (
        mask_of(card for card in DECK if min(points(card, rules), _DEAREST_CARD) & part)
        for part in (1, 2, 4, 8)
    )
    high_aces = ACES if rules.ace_high or rules.round_the_corner else 0
    return Pack(ones, twos, fours, eights, min(rules.joker_points, _DEAREST_JOKER), high_aces)


def house_of(rules: Rules, seats: int) -> House:
    flags = (
        rules.top_card == "free",
        rules.must_discard,
        rules.calls and seats > 2,
        rules.swaps,
        rules.has_teams(seats),
    )
    return House(pack_of(rules), seats, *map(int, flags))


@lru_cache(maxsize=256)
def ends_of(melds: tuple[Meld, ...], rules: Rules) -> Ends:
    sets = up = down = 0
    for meld in melds:
        cards = meld.table_cards
        if not is_run(cards):
            sets |= mask_of(extensions(cards, rules)) & ~JOKER_BIT
            continue
        if above := high_end(cards, rules):
            up |= BITS[above] << HIGH_ACE * (above[0] == "A")
        if below := low_end(cards, rules):
            down |= BITS[below]
    return Ends(sets, up, down)


def points_of(position: Position, seat: int) -> int:
    return min(table_scores(position)[seat], _MOST_ON_TABLE)


def row_of(position: Position) -> list[int]:
    """As much of it as can be taken."""
    return [BITS[card] for card in position.discards[-position.deepest_take :]]


def ready_in(position: Position, seat: int) -> int:
    """The cards of a hand that could go down without a joker."""
    hand, rules = mask_of(position.hands[seat]) & ~JOKER_BIT, position.rules
    return playable(pack_of(rules), ends_of(position.melds, rules), hand, position.has_opened(seat))


def sketch_of(position: Position, seat: int, moment: int, shown: int) -> Sketch:
    theirs = offers(position, seat)
    mine = set(offers(position, (seat + 1) % position.seats)).difference(theirs)
    return Sketch(
        moment,
        heap_of(position.hands[seat]),
        shown,
        points_of(position, seat),
        int(position.has_opened(seat)),
        ends_of(position.melds, position.rules),
        mask_of(card for offer in theirs for card in offer.accepted),
        mask_of(card for offer in mine for card in offer.accepted),
    )
