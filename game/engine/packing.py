"""Which melds and lay-offs of a hand come to `opening_points`, and pay its debts.

All that could go down is listed as parts, each a new meld or all that is added to an old one. The
search settles one card at a time: down in one of its parts, or not at all. It gives up as soon as
the parts that are left can't make the points. It knows nothing of steals or of the order of play.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from game.engine.cards import ABOVE, BELOW, JOKER, RANKS, SUITS, Cards, card_of, face_of, joker_as
from game.engine.melds import (
    LONGEST_SET,
    SHORTEST,
    Meld,
    TableCards,
    doubles,
    extended,
    extensions,
    is_run,
    ladder,
    melds_in,
    new_meld,
    rank_of_set,
    sets_of,
)
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.scoring import meld_points, points, table_points

# A mask has a bit for each real card, from the aces down, so that the dearest are settled first.
# Then comes one for a set of jokers alone, which can be used twice, and one for each old meld.
_CARDS: Final = [rank + suit for rank in "A" + RANKS[:0:-1] for suit in SUITS]
_BITS: Final = {card: 1 << place for place, card in enumerate(_CARDS)}
_ALIKE: Final = {sign: sum(_BITS[c] for c in _CARDS if sign in c) for sign in (*RANKS, *SUITS)}
_JOKER_SET: Final = 1 << len(_CARDS)
_REAL: Final = _JOKER_SET - 1
_NEW: Final = -1
_JOKER_PRICES: Final = (15, 25, 5, 35)  # any price gives a true bound, and one of these a close one


class Part(NamedTuple):
    mask: int
    jokers: int
    worth: int
    weight: int  # of its mask
    meld: int  # the index of the one that it adds to, or _NEW
    cards: TableCards


_Draft = tuple[int, int, int, TableCards]  # a part's mask, jokers, worth and cards


class _Step(NamedTuple):
    """One place in a run."""

    bit: int
    end: int  # the mask of the last three places, if a run that ends here could be cut before them
    real: str
    real_worth: int
    wild: str
    wild_worth: int


class _Left(NamedTuple):
    """What can still be used."""

    once: int
    twice: int
    jokers: int
    must_keep: bool  # until a card is sure to stay in the hand


def way_to_score(
    position: Position, to_keep: int, losses: Iterable[Cards] = ()
) -> tuple[Move, ...] | None:
    """The plays that pay a debt come first. Of each of `losses`, one card can't be used."""
    hand, owed, seat = position.hand, position.owed, position.turn
    if len(hand) < len(owed) + to_keep or any(hand.count(c) < owed.count(c) for c in owed):
        return None
    short, jokers = position.rules.opening_points - table_points(position, seat), hand.count(JOKER)
    twice = _mask(card for card in hand if hand.count(card) > 1) | _JOKER_SET
    left = _Left(_mask(hand) | ~_REAL, twice, jokers, bool(to_keep))
    search = _Search(position.rules, jokers - owed.count(JOKER))
    parts = search.in_order_of_yield(_parts(position), left)
    musts = [[Part(_mask([c]), int(c == JOKER), 0, 0, 0, ()) for c in cards] for cards in losses]
    if position.owed_to_meld or _mask(owed):
        musts.append([part for part in parts if _pays(part, position)])
    if (found := search.with_one_of_each(musts, parts, left, short)) is None:
        return None
    found.sort(key=lambda part: not (owed and _pays(part, position)))
    return tuple(move for part in found for move in _plays(part, seat))


def _pays(part: Part, position: Position) -> bool:
    is_allowed = part.meld == _NEW or not position.owed_to_meld
    card = position.owed[0]
    return is_allowed and bool(part.jokers if card == JOKER else part.mask & _BITS[card])


def _plays(part: Part, seat: int) -> list[Move]:
    if part.meld == _NEW:
        return [Move(seat, "meld", table_cards=part.cards)]
    return [Move(seat, "layoff", part.meld, (card,)) for card in part.cards]


def _usable(parts: list[Part], left: _Left) -> list[Part]:
    gone, jokers = ~left.once, left.jokers
    return [part for part in parts if not part.mask & gone and part.jokers <= jokers]


class _Search:
    def __init__(self, rules: Rules, spare_jokers: int) -> None:
        self.weights, self.spare_jokers, self.price = _weights(rules), spare_jokers, 0
        self.dead_ends: dict[object, int] = {}  # the fewest points that each has failed to make

    def in_order_of_yield(self, parts: list[Part], left: _Left) -> list[Part]:
        """Also fixes the price of a joker, at whichever gives the lowest bound."""
        tried = []
        for price in _JOKER_PRICES if left.jokers else (0,):
            self.price = price
            ordered = sorted(parts, key=lambda p: (price * p.jokers - p.worth) / p.weight)
            tried.append((self.most_points(ordered, left), price, ordered))
        _, self.price, ordered = min(tried)
        return ordered

    def most_points(self, parts: list[Part], left: _Left) -> float:
        """Never less than they could make.

        A joker counts its price. What is left of a part's worth is shared out by weight, and a card
        counts its share in the part that yields most, which is the first that it is in.
        """
        most, unseen = self.price * left.jokers + 0.5, -1  # the half outweighs any rounding
        for part in parts:
            if new := part.mask & unseen:
                unseen ^= new
                weight = _weight(new, self.weights) + _weight(new & left.twice, self.weights)
                most += max(0, part.worth - self.price * part.jokers) * weight / part.weight
        return most

    def with_one_of_each(
        self, musts: list[list[Part]], parts: list[Part], left: _Left, short: int
    ) -> list[Part] | None:
        if not musts:
            return self.among(parts, left, short)
        if self.is_known_to_fail((len(musts), left), short):
            return None
        parts = _usable(parts, left)
        if self.most_points(parts, left) < short:
            return None
        return self.starting_with(_usable(musts[0], left), musts[1:], parts, left, short)

    def among(self, parts: list[Part], left: _Left, short: int) -> list[Part] | None:
        once, twice, jokers, must_keep = left
        if must_keep and not (once & _REAL or jokers):
            return None
        if short <= 0 and jokers <= self.spare_jokers:
            return []
        parts, live = _usable(parts, left), 0
        for part in parts:
            live |= part.mask
        left = _Left(live, twice & live, jokers, must_keep and not once & _REAL & ~live)
        if not parts or self.is_known_to_fail(left, short) or self.most_points(parts, left) < short:
            return None
        bit = live & -live
        found = self.starting_with([p for p in parts if p.mask & bit], [], parts, left, short)
        return found or self.among([p for p in parts if not p.mask & bit], left, short)

    def starting_with(
        self,
        firsts: list[Part],
        musts: list[list[Part]],
        parts: list[Part],
        left: _Left,
        short: int,
    ) -> list[Part] | None:
        once, twice, jokers, must_keep = left
        for first in firsts:
            mask = first.mask
            rest = _Left(once & ~(mask & ~twice), twice & ~mask, jokers - first.jokers, must_keep)
            found = self.with_one_of_each(musts, parts, rest, short - first.worth)
            if found is not None:
                return [first, *found]
        return None

    def is_known_to_fail(self, state: object, short: int) -> bool:
        """It is from now on: if it doesn't fail, the whole search is over."""
        if self.dead_ends.get(state, short + 1) <= short:
            return True
        self.dead_ends[state] = short
        return False


def _parts(position: Position) -> list[Part]:
    hand, rules, seat = position.hand, position.rules, position.turn
    held, jokers, wild = _mask(hand), hand.count(JOKER), rules.wild_cards(hand)
    parts = list(_sets(0, jokers - wild, rules))
    for rank in RANKS:
        parts += _sets(alike, wild, rules) if (alike := held & _ALIKE[rank]) else ()
    for suit in SUITS:
        parts += _runs(suit, held & _ALIKE[suit], wild, rules)
    for index, meld in enumerate(position.melds):
        if position.may_extend(seat, meld):
            face = face_of(meld.table_cards[0])
            kind = face[1] if is_run(meld.table_cards) else rank_of_set(meld.table_cards)
            alike = held & _ALIKE.get(kind, 0)
            parts += _additions(index, meld, position.is_new(index), seat, alike, jokers, rules)
    return parts


@lru_cache(maxsize=512)
def _sets(held: int, jokers: int, rules: Rules) -> list[Part]:
    """Of one rank. With no real card they are of jokers that are not wild."""
    cards = frozenset(card for card, bit in _BITS.items() if held & bit)
    sets = sets_of(cards, jokers, LONGEST_SET) if held else melds_in((JOKER,) * jokers, rules)
    worths = ((each, sum(meld_points(new_meld(each, 0, rules), rules))) for each in sets)
    found = [(_mask(each) or _JOKER_SET, each.count(JOKER), worth, each) for each, worth in worths]
    return _best(found, _NEW, rules)


@lru_cache(maxsize=128)
def _runs(suit: str, held: int, jokers: int, rules: Rules) -> list[Part]:
    """But for those that would score the same as two runs."""
    found: list[_Draft] = []
    for steps in _ladders(suit, rules) if held else ():
        runs: list[_Draft] = [(0, 0, 0, ())]
        for length, (bit, end, real, real_worth, wild, wild_worth) in enumerate(steps, 1):
            longer = [(m, j + 1, w + wild_worth, (*c, wild)) for m, j, w, c in runs if j < jokers]
            if held & bit:
                longer += [(m | bit, j, w + real_worth, (*c, real)) for m, j, w, c in runs]
            runs = (
                [run for run in longer if not (run[0] & end and run[0] & ~end)] if end else longer
            )
            if not runs:
                break
            found += runs if length >= SHORTEST else ()
    return _best(found, _NEW, rules)


@lru_cache(maxsize=32)
def _ladders(suit: str, rules: Rules) -> list[list[_Step]]:
    """The longest run from each card of a suit."""

    def step(faces: Cards) -> _Step:
        real, wild, end = faces[-1], joker_as(faces[-1]), faces[-SHORTEST:]
        is_first = len(faces) == 1
        may_part = len(faces) >= 2 * SHORTEST and end[0][0] != "A"
        return _Step(
            _BITS[real], _mask(end) * may_part,
            real, _worth_in_run(real, is_first, rules), wild, _worth_in_run(wild, is_first, rules),
        )  # fmt: skip

    longest = (ladder(rank + suit, rules) for rank in RANKS)
    return [[step(faces[: n + 1]) for n in range(len(faces))] for faces in longest]


@lru_cache(maxsize=1024)
def _worth_in_run(card: str, is_first: bool, rules: Rules) -> int:
    run = (card, ABOVE[face_of(card)]) if is_first else (BELOW[face_of(card)], card)
    return meld_points(new_meld(run, 0, rules), rules)[not is_first]


@lru_cache(maxsize=512)
def _additions(
    index: int, meld: Meld, is_new: bool, seat: int, held: int, jokers: int, rules: Rules
) -> list[Part]:
    """The lay-offs are in the order of play."""
    found: list[_Draft] = []
    had, seen = _share(meld, seat, rules), set()
    queue: list[tuple[Meld, int, TableCards]] = [(meld, 0, ())]
    for before, used, laid in queue:
        for card in extensions(before.table_cards, rules):
            is_joker = card_of(card) == JOKER
            if used < jokers if is_joker else held & _BITS[card]:
                after, cards = extended(before, card, seat, rules), (*laid, card)
                if after.table_cards in seen or _ends_in_a_run(after.table_cards, cards):
                    continue
                seen.add(after.table_cards)
                queue.append((after, used + is_joker, cards))
                if is_new and doubles(after.table_cards, rules):
                    after = after._replace(doubled=True)
                mask, worth = _mask(cards) | _JOKER_SET << index + 1, _share(after, seat, rules)
                found.append((mask, used + is_joker, worth - had, cards))
    return _best(found, index, rules)


def _ends_in_a_run(meld: TableCards, laid: TableCards) -> bool:
    """Whether the cards laid off at one end would score the same as a run of their own."""
    return len(laid) >= SHORTEST and any(
        set(end) <= set(laid) and _mask(end) and face_of(meld[cut])[0] != "A"
        for end, cut in ((meld[:SHORTEST], SHORTEST), (meld[-SHORTEST:], -SHORTEST))
    )


def _share(meld: Meld, seat: int, rules: Rules) -> int:
    pairs = zip(meld.seats, meld_points(meld, rules), strict=True)
    return sum(worth for scorer, worth in pairs if scorer == seat)


def _best(drafts: list[_Draft], meld: int, rules: Rules) -> list[Part]:
    """Of those that use the same cards, only the dearest."""
    best, weights = {draft[:2]: draft for draft in sorted(drafts) if draft[0]}, _weights(rules)
    return [
        Part(mask, jokers, worth, _weight(mask, weights), meld, cards)
        for mask, jokers, worth, cards in best.values()
    ]


@lru_cache(maxsize=8)
def _weights(rules: Rules) -> dict[int, int]:
    return {bit: 100 * points(card, rules) + 1 for card, bit in _BITS.items()}


def _weight(mask: int, weights: dict[int, int]) -> int:
    """A card weighs by its points, and any other bit next to nothing."""
    total = 0
    while mask:
        bit = mask & -mask
        total, mask = total + weights.get(bit, 1), mask ^ bit
    return total


def _mask(cards: Iterable[str]) -> int:
    return sum({_BITS.get(card, 0) for card in cards})
