"""How a person holds their cards: the order, what is selected, and what waits on the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, groupby
from typing import NamedTuple

from game.engine.cards import Card, Cards, without
from game.engine.melds import TableCards
from game.engine.rules import Rules
from game.model.settings import Sort
from game.seat.hand.sorting import grouped, melds_side_by_side


@dataclass(eq=False)
class Held:
    """One piece of card. Twins are told apart by identity."""

    card: Card
    id: str  # "7H/0", and for its twin "7H/1"
    selected: bool = False
    waiting: bool = False
    fresh: bool = False  # picked up this turn
    group: int = 0  # a sorted hand has a gap between one group and the next


class ReadyMeld(NamedTuple):
    pieces: tuple[Held, ...]
    table_cards: TableCards


class Arrangement:
    def __init__(self, order: Cards, hand: Cards) -> None:
        self.held: list[Held] = []
        self._add(order)
        self.is_own_order = False  # once it is, nothing sorts it unasked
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

    def ready_melds(self, rules: Rules) -> list[ReadyMeld]:
        """Those whose cards are held side by side."""
        groups = (tuple(group) for _, group in groupby(self.in_hand, lambda held: held.group))
        return [
            ReadyMeld(group[start : start + len(cards)], cards)
            for group in groups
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
        for card in cards:
            name = next(each for n in count() if (each := f"{card}/{n}") not in taken)
            taken.add(name)
            self.held.append(Held(card, name, fresh=True))
        return self.held[before:]

    def named(self, ids: Sequence[str]) -> list[Held]:
        """In that order. An id that is not in the hand is passed over."""
        by_id = {held.id: held for held in self.held}
        return [by_id[each] for each in dict.fromkeys(ids) if each in by_id]

    def move(self, moved: Sequence[Held], place: int) -> None:
        """Puts cards in the hand, before the one that is now at `place`."""
        hand = self.in_hand
        for held in moved:
            held.waiting = False
        left, right = ([h for h in part if h not in moved] for part in (hand[:place], hand[place:]))
        self.held = [*left, *moved, *right, *self.waiting]
        if self.in_hand != hand:
            self.is_own_order = True
            for held in self.held:
                held.group = 0

    def sort(self, sort: Sort, rules: Rules) -> None:
        pool, self.held, self.is_own_order = self.held, [], False
        for number, group in enumerate(grouped(cards_of(pool), sort, rules)):
            for card in group:
                self.held.append(pool.pop(cards_of(pool).index(card)))
                self.held[-1].group = number

    def memento(self) -> list[tuple[Held, bool]]:
        return [(held, held.fresh) for held in self.held]

    def restore(self, memento: list[tuple[Held, bool]]) -> None:
        self.held = [held for held, _ in memento]
        for held, was_fresh in memento:
            held.fresh, held.selected, held.waiting = was_fresh, False, False

    def owed(self, debts: Cards) -> list[Held]:
        """One piece for each debt: the one just picked up, where there are twins."""
        return self.pieces_of(debts, [held for held in self.held if held.fresh])

    def pieces_of(self, cards: Cards, first: Sequence[Held] = ()) -> list[Held]:
        """One for each card. Of twins, that among `first` is taken."""
        pool = [*first, *(held for held in self.held if held not in first)]
        return [pool.pop(cards_of(pool).index(card)) for card in cards if card in cards_of(pool)]

    def select(self, pieces: Sequence[Held]) -> None:
        """These, and no others."""
        for held in self.held:
            held.selected = held in pieces

    def deselect(self) -> None:
        self.select(())

    def recall_waiting(self) -> None:
        for held in self.held:
            held.waiting = False

    def forget_fresh(self) -> None:
        for held in self.held:
            held.fresh = False


def cards_of(pieces: Sequence[Held]) -> Cards:
    return tuple(held.card for held in pieces)


def ids_of(pieces: Sequence[Held]) -> tuple[str, ...]:
    return tuple(held.id for held in pieces)
