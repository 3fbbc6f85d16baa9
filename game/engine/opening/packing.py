"""Which parts of a hand come to `opening_points`, and pay its debts.

The search settles one card at a time: down in one of its parts, or not at all. It gives up as soon
as the values of the cards that are left can't make the points, and drops each part that would
waste more of them than can be spared. It knows nothing of the order of play.
"""

from collections import Counter
from typing import Final, NamedTuple

from game.engine.cards import HIDDEN, JOKER, card_of
from game.engine.moves import Move
from game.engine.opening.parts import (
    JOKER_SET,
    REAL,
    STOLEN,
    Part,
    mask_of,
    parts_of,
    places,
    union,
)
from game.engine.opening.values import JOKERS, solve, waste
from game.engine.position import Position
from game.engine.scoring import points, table_points
from game.engine.swaps import offers

_ROUNDING: Final = 0.01  # more than any that the values have gathered


class _Left(NamedTuple):
    """What can still be used."""

    once: int
    twice: int
    jokers: int  # below nought, if some have yet to be stolen
    must_keep: bool  # until a card is sure to stay in the hand


_Rated = tuple[int, int, float, Part]  # a part's mask, jokers and waste


def way_to_score(position: Position, to_keep: int, may_steal: bool) -> tuple[Move, ...] | None:
    """The steals come first, and their prices may be too hopeful."""
    hand, owed, seat = position.hand, position.owed, position.turn
    if len(hand) < len(owed) + to_keep or any(hand.count(c) < owed.count(c) for c in owed):
        return None
    if _at_their_dearest(position) < position.rules.opening_points:
        return None
    short, jokers = position.rules.opening_points - table_points(position, seat), hand.count(JOKER)
    twice = mask_of(card for card in hand if hand.count(card) > 1) | JOKER_SET
    parts = parts_of(position, may_steal)
    left = _Left(union(parts) | mask_of(hand), twice, jokers, bool(to_keep))
    values, amounts = solve(parts, twice, jokers)
    slack = _bound(values, left) - short
    thrifty = [(p.mask, p.jokers, w, p) for p in parts if (w := waste(p, values)) <= slack]
    thrifty.sort(key=lambda each: (-amounts.get(each[:2], 0.0), each[2]))
    search = _Search(values, jokers - owed.count(JOKER))
    if position.owed_to_meld or mask_of(owed):
        payers = [each[3] for each in thrifty if _pays(each[3], position)]
        found = search.starting_with(payers, thrifty, left, short)
    else:
        found = search.among(thrifty, left, short)
    if found is None:
        return None
    found.sort(key=lambda part: not part.mask & STOLEN)
    return tuple(
        move for part in found for move in part.plays or (Move(seat, "meld", 0, part.meld),)
    )


def _at_their_dearest(position: Position) -> int:
    """A rough bound that needs no parts: every card in reach goes down for the most that it can."""
    rules, seat = position.rules, position.turn
    cards = [card for card in position.hand if card != HIDDEN]
    for meld in position.melds:
        pairs = zip(meld.table_cards, meld.seats, strict=True)
        cards += [card_of(card) for card, scorer in pairs if scorer == seat]
    cards += [JOKER] * sum(offer.jokers for offer in offers(position, seat))
    ace = max(rules.ace_points, rules.low_ace)
    joker = max(ace, 10) if rules.joker_as_card and rules.jokers_wild else rules.joker_points
    total = sum(joker if c == JOKER else ace if c[0] == "A" else points(c, rules) for c in cards)
    return 2 * total if rules.four_doubles else total


def _pays(part: Part, position: Position) -> bool:
    card = position.owed[0]
    has_it = part.jokers if card == JOKER else part.mask & mask_of((card,))
    return bool(has_it and (part.meld or not position.owed_to_meld))


def _bound(values: list[float], left: _Left) -> float:
    most = values[JOKERS] * left.jokers + _ROUNDING
    for place in places(left.once) + places(left.once & left.twice):
        most += values[place]
    return most


class _Search:
    def __init__(self, values: list[float], spare_jokers: int) -> None:
        self.values, self.spare_jokers = values, spare_jokers
        self.dead_ends: dict[_Left, int] = {}  # the fewest points that each has failed to make

    def among(self, parts: list[_Rated], left: _Left, short: int) -> list[Part] | None:
        once, twice, jokers, must_keep = left
        if short <= 0 and 0 <= jokers <= self.spare_jokers:
            return [] if not must_keep or once & REAL or jokers else None
        if (slack := _bound(self.values, left) - short) < 0:
            return None
        gone, in_reach, live = ~once, jokers + (once & STOLEN).bit_count(), 0
        parts = [p for p in parts if not p[0] & gone and p[1] <= in_reach and p[2] <= slack]
        for each in parts:
            live |= each[0]
        left = _Left(live, twice & live, jokers, must_keep and not once & REAL & ~live)
        if not parts or self.is_known_to_fail(left, short) or _bound(self.values, left) < short:
            return None
        bit = self.most_pressing(parts)
        found = self.starting_with([p[3] for p in parts if p[0] & bit], parts, left, short)
        without = _Left(live ^ bit, twice, jokers, left.must_keep and not bit & REAL)
        return found or self.among(parts, without, short)

    def starting_with(
        self, firsts: list[Part], parts: list[_Rated], left: _Left, short: int
    ) -> list[Part] | None:
        once, twice, jokers, must_keep = left
        for first in firsts:
            mask = first.mask
            rest = _Left(once & ~(mask & ~twice), twice & ~mask, jokers - first.jokers, must_keep)
            if (found := self.among(parts, rest, short - first.worth)) is not None:
                return [first, *found]
        return None

    def most_pressing(self, parts: list[_Rated]) -> int:
        """The bit of the card that has the fewest parts for its value."""
        counts = Counter([place for each in parts for place in each[3].places])
        return 1 << min(counts, key=lambda place: counts[place] / (self.values[place] + 1))

    def is_known_to_fail(self, left: _Left, short: int) -> bool:
        """It is from now on: if it doesn't fail, the whole search is over."""
        if self.dead_ends.get(left, short + 1) <= short:
            return True
        self.dead_ends[left] = short
        return False
