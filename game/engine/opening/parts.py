"""All that a hand could put down, as parts: each a new meld, or all that is done to an old one."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, combinations
from typing import Final, NamedTuple

from game.engine.cards import (
    ABOVE,
    BELOW,
    DECK,
    JOKER,
    RANKS,
    SUITS,
    Card,
    Cards,
    card_of,
    face_of,
    joker_as,
)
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
from game.engine.scoring import meld_points
from game.engine.swaps import Offer, offers, swaps

# A mask has a bit for each joker that can be stolen and for each real card, then one for a
# set of jokers alone, which can be used twice, and one for each old meld.
_MOST_JOKERS: Final = 8
_BITS: Final = {card: 1 << place for place, card in enumerate(DECK, _MOST_JOKERS)}
_ALIKE: Final = {sign: sum(_BITS[c] for c in DECK if sign in c) for sign in (*RANKS, *SUITS)}
STOLEN: Final = (1 << _MOST_JOKERS) - 1
REAL: Final = sum(_BITS.values())
JOKER_SET: Final = 1 << _MOST_JOKERS + len(DECK)


class Part(NamedTuple):
    mask: int
    jokers: int  # less those that it steals
    worth: int
    places: tuple[int, ...]  # of the bits of its mask
    meld: TableCards  # if it is a new one
    plays: tuple[Move, ...] = ()  # if not


_Draft = tuple[int, int, int, TableCards]  # a part's mask, jokers, worth and cards


class _Step(NamedTuple):
    """One place in a run."""

    bit: int
    end: int  # the mask of the last three places, if a run that ends here could be cut before them
    real: str
    real_worth: int
    wild: str
    wild_worth: int


def parts_of(position: Position, may_steal: bool) -> list[Part]:
    rules, seat, held = position.rules, position.turn, mask_of(position.hand)
    parts = list(_steals(position)) if may_steal else []
    jokers = position.hand.count(JOKER) + (union(parts) & STOLEN).bit_count()
    wild = jokers * rules.jokers_wild
    parts += _sets(0, jokers - wild, rules)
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


def _steals(position: Position) -> Iterator[Part]:
    """At every price that other plays might bring a joker down to."""
    seat, hand, rules, bit = position.turn, position.hand, position.rules, 1
    for offer in offers(position, seat) if JOKER in hand or any(swaps(position)) else ():
        meld = position.melds[offer.meld]
        if is_run(meld.table_cards):
            for at, card in enumerate(offer.accepted):
                if card in hand:
                    steal = Move(seat, "swap", offer.meld, (card,))
                    yield _part(bit << at | _BITS[card], -1, 0, steal)
        elif held := tuple(card for card in offer.accepted if card in hand):
            has_room = len(meld.table_cards) < LONGEST_SET and position.may_extend(seat, meld)
            last = frozenset(card for card in held if holds_every_copy(position, card))
            yield from _steals_from_set(offer, meld, bit, seat, held, last, has_room, rules)
        bit <<= offer.jokers


@lru_cache(maxsize=256)
def _steals_from_set(
    offer: Offer,
    meld: Meld,
    bit: int,
    seat: int,
    held: Cards,
    last: frozenset[Card],
    has_room: bool,
    rules: Rules,
) -> list[Part]:
    """A lay-off takes one off the price, as does a `last` copy that goes down somewhere else.

    Any joker after the first costs one card.
    """
    found, lay_offs = [], [(), *((card,) for card in (*held, JOKER) if has_room)]
    for laid in lay_offs:
        rest, most = [card for card in held if card not in laid], max(1, offer.needed - len(laid))
        worth = sum(_share(extended(meld, card, seat, rules), seat, rules) for card in laid)
        worth -= _share(meld, seat, rules) * len(laid)
        for paid in chain(*(combinations(rest, count + 1) for count in range(len(rest)))):
            least = max(1, most - len(last.difference(laid, paid)), len(paid) + 1 - offer.jokers)
            for price in range(least, min(most, len(paid)) + 1):
                payments = [paid[:price], *((card,) for card in paid[price:])]
                plays = [Move(seat, "swap", offer.meld, cards) for cards in payments]
                plays += [Move(seat, "layoff", offer.meld, laid)] * len(laid)
                mask = (bit << len(payments)) - bit | mask_of(paid + laid) | _meld_bit(offer.meld)
                found.append(_part(mask, laid.count(JOKER) - len(payments), worth, *plays))
    return found


def holds_every_copy(position: Position, card: Card) -> bool:
    """Of those that are not on the table."""
    copies = position.hand.count(card) + sum(card in meld.table_cards for meld in position.melds)
    return copies >= position.rules.deck_count(position.seats)


@lru_cache(maxsize=512)
def _sets(held: int, jokers: int, rules: Rules) -> list[Part]:
    """Of one rank. With no real card they are of jokers that are not wild."""
    cards = frozenset(card for card, bit in _BITS.items() if held & bit)
    sets = sets_of(cards, jokers, LONGEST_SET) if held else melds_in((JOKER,) * jokers, rules)
    worths = ((each, sum(meld_points(new_meld(each, 0, rules), rules))) for each in sets)
    found = [(mask_of(each) or JOKER_SET, each.count(JOKER), worth, each) for each, worth in worths]
    return _best(found)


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
    return _best(found)


@lru_cache(maxsize=32)
def _ladders(suit: str, rules: Rules) -> list[list[_Step]]:
    """The longest run from each card of a suit."""

    @cache
    def step(face: Card, is_first: bool, may_part: bool) -> _Step:
        end = (BELOW[BELOW[face]], BELOW[face], face)
        real, wild = (_worth_in_run(card, is_first, rules) for card in (face, joker_as(face)))
        cut = mask_of(end) if may_part and end[0][0] != "A" else 0
        return _Step(_BITS[face], cut, face, real, joker_as(face), wild)

    return [
        [step(face, n == 1, n >= 2 * SHORTEST) for n, face in enumerate(ladder(first, rules), 1)]
        for first in (rank + suit for rank in RANKS)
    ]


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
                mask, worth = mask_of(cards) | _meld_bit(index), _share(after, seat, rules)
                found.append((mask, used + is_joker, worth - had, cards))
    return [
        part._replace(meld=(), plays=tuple(Move(seat, "layoff", index, (c,)) for c in part.meld))
        for part in _best(found)
    ]


def _ends_in_a_run(meld: TableCards, laid: TableCards) -> bool:
    """Whether the cards laid off at one end would score the same as a run of their own."""
    return len(laid) >= SHORTEST and any(
        set(end) <= set(laid) and mask_of(end) and face_of(meld[cut])[0] != "A"
        for end, cut in ((meld[:SHORTEST], SHORTEST), (meld[-SHORTEST:], -SHORTEST))
    )


def _share(meld: Meld, seat: int, rules: Rules) -> int:
    pairs = zip(meld.seats, meld_points(meld, rules), strict=True)
    return sum(worth for scorer, worth in pairs if scorer == seat)


def _best(drafts: list[_Draft]) -> list[Part]:
    """Of those that use the same cards, only the dearest."""
    best = {draft[:2]: draft for draft in sorted(drafts) if draft[0]}
    return [Part(mask, j, worth, places(mask), cards) for mask, j, worth, cards in best.values()]


def _part(mask: int, jokers: int, worth: int, *plays: Move) -> Part:
    return Part(mask, jokers, worth, places(mask), (), plays)


def _meld_bit(index: int) -> int:
    return JOKER_SET << index + 1


@lru_cache(maxsize=8192)
def places(mask: int) -> tuple[int, ...]:
    lowest = mask & -mask
    return (lowest.bit_length() - 1, *places(mask ^ lowest)) if mask else ()


def union(parts: list[Part]) -> int:
    mask = 0
    for part in parts:
        mask |= part.mask
    return mask


def mask_of(cards: Iterable[str]) -> int:
    return sum({_BITS.get(card, 0) for card in cards})
