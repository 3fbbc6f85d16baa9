"""Reads the engine's cards, rules and positions into masks and sketches."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import count
from operator import or_

from game.ai.value.masks import (
    ACES,
    HIGH_ACE,
    JOKER_BIT,
    NATURALS,
    SUIT_BITS,
    TAME_JOKERS,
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
_TAME = [TAME_JOKERS & 0xFFFF << SUIT_BITS * suit for suit in range(len(SUITS))]
CARDS = {bit: card for card, bit in BITS.items()}

# House rules can make a card worth thousands, which no network has seen.
_DEAREST_CARD, _DEAREST_JOKER, _MOST_ON_TABLE = 15, 25, 500


def mask_of(cards: Iterable[Card]) -> int:
    return reduce(or_, map(BITS.__getitem__, cards), 0)


def heap_of(cards: Iterable[Card]) -> Heap:
    return reduce(added, map(BITS.__getitem__, cards), Heap(0, 0, 0))


def bits_of(cards: Iterable[Card], rules: Rules, first: int = 0) -> list[int]:
    """Jokers that are not wild are given the suits in turn, from the `first`."""
    if rules.jokers_wild:
        return [BITS[card] for card in cards]
    suits = count(first)
    return [_TAME[next(suits) % len(_TAME)] if card == JOKER else BITS[card] for card in cards]


def pile_of(cards: Iterable[Card], rules: Rules, first: int = 0) -> Heap:
    return reduce(added, bits_of(cards, rules, first), Heap(0, 0, 0))


@lru_cache(maxsize=32)
def pack_of(rules: Rules) -> Pack:
    tame = 0 if rules.jokers_wild else min(rules.joker_points, _DEAREST_CARD)
    ones, twos, fours, eights = (
        mask_of(card for card in DECK if min(points(card, rules), _DEAREST_CARD) & part)
        | (TAME_JOKERS if tame & part else 0)
        for part in (1, 2, 4, 8)
    )
    high_aces = ACES if rules.ace_high or rules.round_the_corner else 0
    in_runs = NATURALS if rules.ace_low or rules.round_the_corner else NATURALS & ~ACES
    wild = min(rules.joker_points, _DEAREST_JOKER)
    return Pack(ones, twos, fours, eights, wild, high_aces, in_runs)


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
            fits = mask_of(extensions(cards, rules))
            sets |= TAME_JOKERS if fits == JOKER_BIT else fits & ~JOKER_BIT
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
    return bits_of(position.discards[-position.deepest_take :], position.rules)


def ends_for(position: Position, seats: Sequence[int]) -> Ends:
    """Of the melds that any of these seats may lay off on."""
    melds = position.melds
    if position.rules.own_melds_only:
        melds = tuple(meld for meld in melds if any(position.has_a_share(s, meld) for s in seats))
    return ends_of(melds, position.rules)


def ready_in(position: Position, seat: int) -> int:
    """The cards of a hand that could go down without a joker."""
    hand, rules = mask_of(position.hands[seat]) & ~JOKER_BIT, position.rules
    return playable(pack_of(rules), ends_for(position, [seat]), hand, position.has_opened(seat))


def sketch_of(position: Position, seat: int, moment: int, shown: int) -> Sketch:
    theirs = offers(position, seat)
    mine = set(offers(position, (seat + 1) % position.seats)).difference(theirs)
    rivals = [each for each in range(position.seats) if position.team(each) != position.team(seat)]
    is_to_open = position.needs_points(seat) and position.opener != seat
    to_open = position.rules.opening_points if is_to_open else 0
    return Sketch(
        moment,
        pile_of(position.hands[seat], position.rules, position.discards.count(JOKER)),
        shown,
        points_of(position, seat),
        int(position.has_opened(seat)),
        to_open,
        ends_for(position, rivals),
        ends_for(position, [seat]),
        mask_of(card for offer in theirs for card in offer.accepted),
        mask_of(card for offer in mine for card in offer.accepted),
    )
