"""Cards as the bits of a number: sixteen for each suit, from the ace up.

These sums only describe a position to the network. What is legal is always the engine's to say.
"""

from collections.abc import Sequence
from typing import NamedTuple

SUIT_BITS = 16
HIGH_ACE = 13  # where an ace stands a second time in a *spread* mask, above the king
ACES = 0x0001_0001_0001_0001
NATURALS = ACES * 0x1FFF
TAME_JOKERS = ACES << 13  # jokers that are not wild are a fourteenth rank, which is in no run
SUITED = NATURALS | TAME_JOKERS
JOKER_BIT = 1 << 62


class Pack(NamedTuple):
    """The cards whose points hold a one, a two, a four and an eight."""

    ones: int
    twos: int
    fours: int
    eights: int
    joker_points: int
    high_aces: int  # those that may follow a king
    in_runs: int  # the cards that may stand at their own place in a run


class Heap(NamedTuple):
    cards: int
    twins: int  # second copies
    jokers: int


class Ends(NamedTuple):
    """The cards that the table's melds would take next."""

    sets: int
    up: int  # spread
    down: int


def all_of(cards: Sequence[int]) -> int:
    mask = 0
    for card in cards:
        mask |= card
    return mask


def added(heap: Heap, card: int) -> Heap:
    if card == JOKER_BIT:
        return Heap(heap.cards, heap.twins, heap.jokers + 1)
    return Heap(heap.cards | card, heap.twins | heap.cards & card, heap.jokers)


def removed(heap: Heap, cards: int) -> Heap:
    """One copy of each."""
    jokers = heap.jokers - int(cards >= JOKER_BIT)
    return Heap(heap.cards & ~cards | heap.twins, heap.twins & ~cards, jokers)


def size(heap: Heap) -> int:
    return heap.cards.bit_count() + heap.twins.bit_count() + heap.jokers


def worth(pack: Pack, cards: int) -> int:
    return (
        (cards & pack.ones).bit_count()
        + 2 * (cards & pack.twos).bit_count()
        + 4 * (cards & pack.fours).bit_count()
        + 8 * (cards & pack.eights).bit_count()
        + (pack.joker_points if cards >= JOKER_BIT else 0)
    )


def heap_worth(pack: Pack, heap: Heap) -> int:
    return worth(pack, heap.cards) + worth(pack, heap.twins) + heap.jokers * pack.joker_points


def spread(pack: Pack, cards: int) -> int:
    return cards & pack.in_runs | (cards & pack.high_aces) << HIGH_ACE


def folded(pack: Pack, cards: int) -> int:
    """The opposite of `spread`."""
    return cards & pack.in_runs | cards >> HIGH_ACE & pack.high_aces


def same_rank(cards: int) -> int:
    return ((cards | cards >> 16 | cards >> 32 | cards >> 48) & 0x3FFF) * ACES


def _other_suits(cards: int) -> tuple[int, int, int]:
    """The cards moved on by one, two and three suits."""
    return (
        (cards & 0x3FFF_3FFF_3FFF) << 16 | cards >> 48 & 0x3FFF,
        (cards & 0x3FFF_3FFF) << 32 | cards >> 32 & 0x3FFF_3FFF,
        (cards & 0x3FFF) << 48 | cards >> 16 & 0x3FFF_3FFF_3FFF,
    )


def wanted(pack: Pack, cards: int) -> int:
    """Every card that makes a meld with two of these."""
    a, b, c = _other_suits(cards)
    line = spread(pack, cards)
    above, below = line << 1, line >> 1
    runs = (line & above) << 1 | above & below | (line & below) >> 1
    return a & b | a & c | b & c | folded(pack, runs)


def joining(pack: Pack, these: int, those: int) -> int:
    """Every card that makes a meld with one of these and one of those."""
    a, b, c = _other_suits(these)
    x, y, z = _other_suits(those)
    one, other = spread(pack, these), spread(pack, those)
    touching = one & other >> 1 | other & one >> 1
    apart = one & other >> 2 | other & one >> 2
    runs = touching >> 1 | touching << 2 | apart << 1
    return a & (y | z) | b & (x | z) | c & (x | y) | folded(pack, runs)


def near(pack: Pack, cards: int) -> int:
    """Every card that could share a three-card meld with one of these."""
    a, b, c = _other_suits(cards)
    line = spread(pack, cards)
    return a | b | c | folded(pack, line << 1 | (line & NATURALS) << 2 | line >> 1 | line >> 2)


def laid_off(pack: Pack, ends: Ends, cards: int) -> int:
    """Those of the cards that go on the table's melds, one after another."""
    line = spread(pack, cards)
    up, down, found = ends.up & line, ends.down & line, 0
    while up | down:
        found |= up | down
        up, down = up << 1 & line, down >> 1 & line
    return folded(pack, found) | ends.sets & cards


def playable(pack: Pack, ends: Ends, cards: int, opened: int) -> int:
    """Those of the cards that could go down without a joker, though perhaps not all together."""
    melded = wanted(pack, cards) & cards
    return melded | laid_off(pack, ends, cards) if opened or melded else 0


def fitting(pack: Pack, ends: Ends) -> int:
    return ends.sets | folded(pack, ends.up | ends.down)


def freed_by_a_joker(pack: Pack, ends: Ends, hand: int, loose: list[int]) -> int:
    """The most of a hand's loose cards that one joker could get down, alone or with others."""
    most, faces = 1, NATURALS & ~hand
    while faces:
        ready, faces = playable(pack, ends, hand | faces & -faces, 1), faces & faces - 1
        most = max(most, len([card for card in loose if card & ready]))
    return most
