"""Cards as bits: 16 × suit + rank. In a *wide* mask an ace also shows above its king."""

from typing import Final

from mypy_extensions import i64

JOKER_NUMBER: Final = 15  # no mask holds it
SUIT: Final = 0x1FFF
ACES: Final = 0x0001_0001_0001_0001
DECK: Final = 0x1FFF_1FFF_1FFF_1FFF
LONGEST_ROW: Final = 108


class Trio:
    """Two cards that make a meld with a third, and what the three are worth."""

    def __init__(self, one: i64, other: i64, worth: i64) -> None:
        self.one, self.other, self.worth = one, other, worth


class Pack:
    """What the rules make of the cards."""

    def __init__(self, suit_worths: list[int], trios: list[list[Trio]]) -> None:
        self.suit_worths, self.trios = suit_worths, trios
        self.high_aces: i64 = 0
        self.low_ace_loss: i64 = 0
        self.joker_points: i64 = 0
        self.out_bonus: i64 = 0
        self.deepest_take: i64 = LONGEST_ROW
        self.target: i64 = 0
        self.keep_a_discard = False
        self.joker_as_card = False
        self.last_draw_ends = False
        self.out_wins = False

    def worth(self, cards: i64) -> i64:
        worths = self.suit_worths
        clubs: i64 = worths[cards & SUIT]
        diamonds: i64 = worths[cards >> 16 & SUIT]
        hearts: i64 = worths[cards >> 32 & SUIT]
        spades: i64 = worths[cards >> 48]
        return clubs + diamonds + hearts + spades

    def wide(self, cards: i64) -> i64:
        return cards | (cards & self.high_aces) << 13

    def runs(self, cards: i64) -> i64:
        """Wide."""
        cards |= (cards & self.high_aces) << 13
        starts = cards & cards >> 1 & cards >> 2
        return starts | starts << 1 | starts << 2

    def melded(self, cards: i64) -> i64:
        return narrow(self.runs(cards)) | sets(cards)

    def wanted(self, cards: i64) -> i64:
        """The other cards that would make a meld with two of these."""
        wide = self.wide(cards)
        pairs = wide & wide >> 1
        ends = (pairs >> 1 | pairs << 2 | wide << 1 & wide >> 1) & self.wide(DECK)
        halves = cards | cards >> 32
        twice = (cards & cards >> 32 | (cards & cards >> 32) >> 16 | halves & halves >> 16) & SUIT
        return (narrow(ends) | twice * ACES) & ~cards


def narrow(wide: i64) -> i64:
    return (wide | wide >> 13 & ACES) & DECK


def sets(cards: i64) -> i64:
    both, either = cards & cards >> 32, cards | cards >> 32
    return ((both & either >> 16 | either & both >> 16) & SUIT) * ACES & cards


def count(cards: i64) -> i64:
    cards -= cards >> 1 & 0x1555_5555_5555_5555
    cards = (cards & 0x3333_3333_3333_3333) + (cards >> 2 & 0x3333_3333_3333_3333)
    cards = (cards + (cards >> 4)) & 0x0F0F_0F0F_0F0F_0F0F
    cards += cards >> 32
    cards += cards >> 16
    return (cards + (cards >> 8)) & 0xFF
