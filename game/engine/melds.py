"""Sets and runs: what makes one, what extends one, and which ones some cards hold."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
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
    TableCard,
    bits_of,
    card_of,
    face_of,
    joker_as,
    parse_table_card,
)
from game.engine.errors import NotationError
from game.engine.rules import Rules
from game.words import _
from game.words.cards import names

TableCards = tuple[TableCard, ...]

SHORTEST: Final = 3
LONGEST_SET: Final = 4
LONGEST_RUN: Final = 13

_NATURALS: Final = frozenset(DECK)
_OF_RANK: Final = {rank: frozenset(rank + suit for suit in SUITS) for rank in RANKS}
_ALIKE: Final = {card: bits_of(tuple(_OF_RANK[card[0]] - {card})) for card in DECK}
_NEXT_TWO: Final = {card: bits_of((ABOVE[card], ABOVE[ABOVE[card]])) for card in DECK}


class Meld(NamedTuple):
    table_cards: TableCards  # a run from its low end up; a set in the order played
    seats: tuple[int, ...]  # who scores each card
    owner: int  # who put it down
    doubled: bool = False  # by `four_doubles`

    def __str__(self) -> str:
        return " ".join(
            f"{card}@{seat}" for card, seat in zip(self.table_cards, self.seats, strict=True)
        )


def parse_meld(text: str) -> Meld:
    """Reads "JH@1 JK=QH@1 KH@0". Whether those cards make a meld is for `flaw` to say."""
    parts = [part.partition("@")[::2] for part in text.split()]
    if not parts or any(seat not in tuple("01234567") for card, seat in parts):
        raise NotationError(
            _("{text} is not a meld. It should look like '7C@0 7D@0 7H@1'.", text=repr(text[:60]))
        )
    seats = tuple(int(seat) for card, seat in parts)
    cards = tuple(parse_table_card(card) for card, seat in parts)
    return Meld(cards, seats, max(seats, key=seats.count))


def is_run(cards: TableCards) -> bool:
    return len({card[-2] for card in cards if card != JOKER}) > 1


def set_order(cards: TableCards) -> TableCards:
    """The one order in which a move lists cards whose order means nothing."""
    return tuple(sorted(cards, key=lambda card: (card == JOKER, card)))


def rank_of_set(cards: TableCards) -> str:
    """Jokers that are not wild are a rank of their own."""
    return next((card[0] for card in cards if card != JOKER), JOKER)


def new_meld(cards: TableCards, seat: int, rules: Rules) -> Meld:
    return Meld(cards, (seat,) * len(cards), seat, doubles(cards, rules))


def doubles(cards: TableCards, rules: Rules) -> bool:
    """Whether they score double, if they have all gone down in one turn."""
    return rules.four_doubles and len(cards) == LONGEST_SET and not is_run(cards)


def flaw(cards: TableCards, rules: Rules) -> str | None:
    """Why these cards, in this order, are no meld; None if they are one."""
    if len(cards) < SHORTEST:
        return _(
            "The {cards} can't be a meld yet: that takes at least three cards.", cards=names(cards)
        )
    jokers = sum(card_of(card) == JOKER for card in cards)
    if jokers == len(cards) and rules.jokers_wild:
        return _("A meld needs at least one card that is not a joker.")
    if jokers and not rules.jokers_wild and cards.count(JOKER) < len(cards):
        return _(
            "The {cards} don't make a meld: jokers meld only with each other in this game.",
            cards=names(cards),
        )
    return _run_flaw(cards, rules) if is_run(cards) else _set_flaw(cards)


def _set_flaw(cards: TableCards) -> str | None:
    naturals = [card for card in cards if card != JOKER]
    if len(cards) > LONGEST_SET:
        return _("The {cards} don't make a meld: a set has at most four cards.", cards=names(cards))
    if any(card_of(card) == JOKER for card in naturals):
        return _("The {cards} don't make a meld: a joker in a set has no suit.", cards=names(cards))
    if len(set(naturals)) < len(naturals):
        return _(
            "The {cards} don't make a meld: a set can't have a suit twice.", cards=names(cards)
        )
    return None


def _run_flaw(cards: TableCards, rules: Rules) -> str | None:
    faces = tuple(map(face_of, cards))
    if len({face[1] for face in faces if face != JOKER}) > 1:
        return _(
            "The {cards} don't make a meld: a set is all one rank, and a run is all one suit.",
            cards=names(cards),
        )
    if len(faces) > LONGEST_RUN:
        return _(
            "The {cards} don't make a meld: a run has at most thirteen cards.", cards=names(cards)
        )
    if JOKER in faces:
        return _(
            "The {cards} don't make a meld: a run must be in sequence, with each joker standing "
            "for a card of it.",
            cards=names(cards),
        )
    for count in range(1, len(faces)):
        if faces[count] != high_end(faces[:count], rules):
            return _break_in_run(faces, count, names(cards), rules)
    return None


def _break_in_run(faces: Cards, place: int, cards: str, rules: Rules) -> str:
    if faces[place] != ABOVE[faces[place - 1]]:
        if sum(ABOVE[face] in faces for face in set(faces)) >= len(faces) - 1:
            return _("The {cards} don't make a meld: a run goes from its low end up.", cards=cards)
        return _("The {cards} don't make a meld: a run must be in sequence.", cards=cards)
    if not (rules.ace_low or rules.ace_high):
        return _("The {cards} don't make a meld: aces go only in sets in this game.", cards=cards)
    if not rules.ace_low:
        return _("The {cards} don't make a meld: the ace is only high in this game.", cards=cards)
    if rules.ace_high:
        return _(
            "The {cards} don't make a meld: a run can't go round the corner from king to two.",
            cards=cards,
        )
    return _("The {cards} don't make a meld: the ace is only low in this game.", cards=cards)


def high_end(run: TableCards, rules: Rules) -> Card | None:
    """The card that would carry a run on upwards."""
    last = face_of(run[-1])
    is_top_ace = last[0] == "A" and (len(run) > 1 or not rules.ace_low)
    stops = is_top_ace or (last[0] == "K" and not rules.ace_high)
    if len(run) == LONGEST_RUN or (stops and not rules.round_the_corner):
        return None
    return ABOVE[last]


def low_end(run: TableCards, rules: Rules) -> Card | None:
    first = face_of(run[0])
    stops = first[0] == "A" or (first[0] == "2" and not rules.ace_low)
    if len(run) == LONGEST_RUN or (stops and not rules.round_the_corner):
        return None
    return BELOW[first]


@lru_cache(maxsize=2048)
def extensions(cards: TableCards, rules: Rules) -> TableCards:
    """Everything that could be laid off on a meld, jokers included."""
    if is_run(cards):
        ends = dict.fromkeys(filter(None, (low_end(cards, rules), high_end(cards, rules))))
        return (*ends, *map(joker_as, ends if rules.jokers_wild else ()))
    if len(cards) == LONGEST_SET:
        return ()
    if rank_of_set(cards) == JOKER:
        return (JOKER,)
    return missing_from_set(cards) + (JOKER,) * rules.jokers_wild


def missing_from_set(cards: TableCards) -> Cards:
    rank = rank_of_set(cards)
    return tuple(rank + suit for suit in SUITS if rank + suit not in cards)


def extended(meld: Meld, card: str, seat: int, rules: Rules) -> Meld:
    """The meld with a card laid off on it. One that fits both ends of a run goes high."""
    if is_run(meld.table_cards) and face_of(card) != high_end(meld.table_cards, rules):
        return Meld((card, *meld.table_cards), (seat, *meld.seats), meld.owner)
    return Meld((*meld.table_cards, card), (*meld.seats, seat), meld.owner)


def melds_in(cards: Cards, rules: Rules, longest: int = LONGEST_RUN) -> Iterator[TableCards]:
    """Every meld that some of the cards make, each once. There can be thousands."""
    jokers = cards.count(JOKER)
    if not rules.jokers_wild:
        yield from ((JOKER,) * n for n in range(SHORTEST, min(jokers, LONGEST_SET, longest) + 1))
        jokers = 0
    in_sets, firsts = (cards, DECK) if jokers else _in_trios(cards)
    if in_sets or firsts:
        held = _NATURALS.intersection(cards)
        for rank in sorted({card[0] for card in in_sets if card in held}):
            yield from sets_of(held & _OF_RANK[rank], jokers, min(LONGEST_SET, longest))
        for first in firsts:
            yield from _runs((), ladder(first, rules)[:longest], held, jokers)


def _in_trios(cards: Cards) -> tuple[Cards, Cards]:
    """Those that have two more of their rank, and those that have the next two of their suit."""
    held, in_sets, firsts = bits_of(cards), [], []
    for card in cards:
        alike = held & _ALIKE.get(card, 0)
        if alike & (alike - 1):  # it has more than one bit
            in_sets.append(card)
        if card in _NEXT_TWO and not _NEXT_TWO[card] & ~held and card not in firsts:
            firsts.append(card)
    return tuple(in_sets), tuple(sorted(firsts))


@cache
def sets_of(naturals: frozenset[Card], jokers: int, longest: int) -> tuple[TableCards, ...]:
    return tuple(
        chosen + (JOKER,) * wild
        for size in range(SHORTEST, longest + 1)
        for wild in range(min(jokers, size - 1) + 1)
        for chosen in combinations(sorted(naturals), size - wild)
    )


def _runs(
    start: TableCards, faces: Cards, held: frozenset[Card], jokers: int
) -> Iterator[TableCards]:
    """The runs that carry on from `start` along the faces."""
    run = start
    for face in faces[len(start) :]:
        if jokers:
            wild = (*run, joker_as(face))
            if len(wild) >= SHORTEST and not held.isdisjoint(wild):
                yield wild
            yield from _runs(wild, faces, held, jokers - 1)
        if face not in held:
            return
        run += (face,)
        if len(run) >= SHORTEST:
            yield run


@lru_cache(maxsize=512)
def ladder(first: Card, rules: Rules) -> Cards:
    """The faces of the longest run that starts at a card."""
    faces: Cards = (first,)
    while above := high_end(faces, rules):
        faces += (above,)
    return faces


def stretch(first: Card, length: int, rules: Rules) -> Cards | None:
    """The faces of the run that starts at a card, if it can be that long."""
    faces = ladder(first, rules)
    return faces[:length] if length <= len(faces) else None
