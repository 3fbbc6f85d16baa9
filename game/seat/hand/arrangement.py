"""How a person holds their cards: the order, the groups, what is selected and what waits."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count, groupby, pairwise
from typing import NamedTuple

from game.engine.cards import Card, Cards, without
from game.engine.melds import TableCards
from game.engine.rules import Rules
from game.model.settings import Sort
from game.seat.hand.sorting import grouped, melds_side_by_side
from game.seat.hand.targets import Target


@dataclass(eq=False)
class Held:
    """One piece of card. Twins are told apart by identity."""

    card: Card
    id: str  # "7H/0", and for its twin "7H/1"
    selected: bool = False
    waiting: bool = False
    fresh: bool = False  # picked up this turn
    group: int = 0  # there is a gap between neighbours that differ in this


class ReadyMeld(NamedTuple):
    pieces: tuple[Held, ...]
    table_cards: TableCards


Memento = list[tuple[Held, bool, int]]  # each card, whether it was fresh, and its group


class Arrangement:
    def __init__(self, order: Cards, hand: Cards, sizes: Sequence[int] = ()) -> None:
        """`sizes` are those of the groups that the person made."""
        self.held: list[Held] = []
        self._add(order)
        self.is_own_order = bool(sizes)  # once it is, nothing sorts it unasked
        groups = (group for group, size in enumerate(sizes) for _ in range(size))
        for held, group in zip(self.held, groups, strict=False):
            held.group = group
        self.follow(hand)
        self.forget_fresh()

    @property
    def order(self) -> Cards:
        return cards_of(self.held)

    @property
    def in_hand(self) -> list[Held]:
        return [held for held in self.held if not held.waiting]

    @property
    def waiting(self) -> list[Held]:
        return [held for held in self.held if held.waiting]

    @property
    def selection(self) -> list[Held]:
        return [held for held in self.held if held.selected]

    @property
    def groups(self) -> list[tuple[Held, ...]]:
        """Of the cards in the hand."""
        return _grouped(self.in_hand)

    @property
    def sizes(self) -> tuple[int, ...]:
        """Of the groups, for the save. A hand that the person has not arranged has none."""
        return tuple(map(len, _grouped(self.held))) if self.is_own_order else ()

    def ready_melds(self, rules: Rules) -> list[ReadyMeld]:
        """Those whose cards are held side by side."""
        return [
            ReadyMeld(group[start : start + len(cards)], cards)
            for group in self.groups
            for start, cards in melds_side_by_side(cards_of(group), rules)
        ]

    def follow(self, hand: Cards, played: Sequence[Held] = ()) -> list[Held]:
        """Catches up with the engine's hand, and returns the cards that are new to it."""
        if sorted(self.order) == sorted(hand):
            return []
        gone = Counter(self.order) - Counter(hand)
        for held in sorted(self.held, key=lambda held: (held not in played, not held.fresh)):
            if gone[held.card]:
                gone[held.card] -= 1
                self.held.remove(held)
        return self._add(without(hand, self.order))

    def _add(self, cards: Cards) -> list[Held]:
        taken, before = {held.id for held in self.held}, len(self.held)
        group = self.held[-1].group if self.held else 0
        for card in cards:
            name = next(each for n in count() if (each := f"{card}/{n}") not in taken)
            taken.add(name)
            self.held.append(Held(card, name, fresh=True, group=group))
        return self.held[before:]

    def named(self, ids: Sequence[str]) -> list[Held]:
        """In that order. An id that is not in the hand is passed over."""
        by_id = {held.id: held for held in self.held}
        return [by_id[each] for each in dict.fromkeys(ids) if each in by_id]

    def move(self, moved: Sequence[Held], place: Target) -> None:
        """Puts cards at one of the places `IN_HAND`. Every other gap stays."""
        hand, before = self.in_hand, self.groups
        at = min(place.number, len(hand))
        host = hand[min(max(at - (place.kind == "tail"), 0), len(hand) - 1)] if hand else None
        is_apart = place.kind == "gap" or not host
        group = host.group if host and not is_apart else self._new_group
        if host and not is_apart:  # so that no waiting card comes between them
            cut = self.held.index(host) + (hand.index(host) < at)
        else:
            cut = self.held.index(hand[at]) if at < len(hand) else len(self.held)
        for held in moved:
            held.waiting, held.group = False, group
        left, right = (
            [held for held in part if held not in moved]
            for part in (self.held[:cut], self.held[cut:])
        )
        self.held = [*left, *moved, *right]
        self.open_gaps(())
        self.is_own_order |= self.groups != before

    def open_gaps(self, before: Collection[Held]) -> None:
        """Besides those that there are."""
        starts = {b for a, b in pairwise(self.held) if a.group != b.group or b in before}
        group = 0
        for held in self.held:
            group += held in starts
            held.group = group

    @property
    def _new_group(self) -> int:
        return max((held.group for held in self.held), default=0) + 1

    def sort(self, sort: Sort, rules: Rules) -> None:
        pool, self.held, self.is_own_order = self.held, [], False
        for number, group in enumerate(grouped(cards_of(pool), sort, rules)):
            for card in group:
                self.held.append(pool.pop(cards_of(pool).index(card)))
                self.held[-1].group = number

    def memento(self) -> Memento:
        return [(held, held.fresh, held.group) for held in self.held]

    def restore(self, memento: Memento) -> None:
        """Cards come back beside their old neighbours. Those that stayed keep their places."""
        then = {held: group for held, _, group in memento}
        self.held = [held for held in self.held if held in then]
        last = None
        for held, was_fresh, _ in memento:
            held.fresh, held.selected, held.waiting = was_fresh, False, False
            if held not in self.held:
                mates = [each for each in self.held if then[each] == then[held]]
                self._put_back(held, last, mates)
            last = held

    def _put_back(self, held: Held, after: Held | None, mates: Sequence[Held]) -> None:
        if after and after in mates:
            at, held.group = self.held.index(after) + 1, after.group
        elif mates:
            at, held.group = self.held.index(mates[0]), mates[0].group
        else:
            group = next((group for group in _grouped(self.held) if after in group), None)
            at, held.group = self.held.index(group[-1]) + 1 if group else 0, self._new_group
        self.held.insert(at, held)

    def owed(self, debts: Cards) -> list[Held]:
        """One piece for each debt: the one just picked up, where there are twins."""
        return self.pieces_of(debts, [held for held in self.held if held.fresh])

    def pieces_of(self, cards: Cards, first: Sequence[Held] = ()) -> list[Held]:
        """One for each card. Of twins, that among `first` is taken, or else that beside them."""
        near = {held.group for held in first}
        others = (held for held in self.held if held not in first)
        pool = [*first, *sorted(others, key=lambda held: held.group not in near)]
        return [pool.pop(cards_of(pool).index(card)) for card in cards if card in cards_of(pool)]

    def select(self, pieces: Sequence[Held]) -> None:
        """These, and no others. One that was waiting comes back to the hand."""
        for held in self.held:
            held.selected = held in pieces
            held.waiting &= not held.selected

    def deselect(self) -> None:
        self.select(())

    def recall_waiting(self) -> None:
        for held in self.held:
            held.waiting = False

    def forget_fresh(self) -> None:
        for held in self.held:
            held.fresh = False


def _grouped(pieces: Sequence[Held]) -> list[tuple[Held, ...]]:
    return [tuple(group) for _, group in groupby(pieces, lambda held: held.group)]


def cards_of(pieces: Sequence[Held]) -> Cards:
    return tuple(held.card for held in pieces)


def ids_of(pieces: Sequence[Held]) -> tuple[str, ...]:
    return tuple(held.id for held in pieces)
