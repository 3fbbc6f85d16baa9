"""How a person holds their cards: the order, what is selected, and what waits in the tray."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.cards import Card, Cards, without
from game.engine.rules import Rules
from game.seat.sorting import Sort, sorted_hand


@dataclass(eq=False)
class Held:
    """One piece of card. Twins are told apart by identity."""

    card: Card
    selected: bool = False
    in_tray: bool = False
    fresh: bool = False  # picked up this turn


class Arrangement:
    def __init__(self, order: Cards, hand: Cards) -> None:
        self.held = [Held(card) for card in order]
        self.follow(hand)
        self.forget_fresh()

    @property
    def order(self) -> Cards:
        return cards_of(self.held)

    @property
    def in_hand(self) -> list[Held]:
        return [held for held in self.held if not held.in_tray]

    @property
    def tray(self) -> list[Held]:
        return [held for held in self.held if held.in_tray]

    @property
    def selection(self) -> list[Held]:
        return [held for held in self.held if held.selected]

    def follow(self, hand: Cards, played: Sequence[Held] = ()) -> list[Held]:
        """Catches up with the engine's hand, and returns the cards that are new to it."""
        gone = Counter(self.order) - Counter(hand)
        for held in sorted(self.held, key=lambda held: (held not in played, not held.fresh)):
            if gone[held.card]:
                gone[held.card] -= 1
                self.held.remove(held)
        new = [Held(card, fresh=True) for card in without(hand, self.order)]
        self.held += new
        return new

    def move(self, moved: Sequence[Held], place: int) -> None:
        """Puts cards in the hand, before the one at `place` among those that stay."""
        staying = [held for held in self.in_hand if held not in moved]
        for held in moved:
            held.in_tray = False
        self.held = [*staying[:place], *moved, *staying[place:], *self.tray]

    def sort(self, sort: Sort, rules: Rules) -> None:
        pool = list(self.held)
        self.held = [
            pool.pop(cards_of(pool).index(card)) for card in sorted_hand(self.order, sort, rules)
        ]

    def memento(self) -> list[tuple[Held, bool]]:
        return [(held, held.fresh) for held in self.held]

    def restore(self, memento: list[tuple[Held, bool]]) -> None:
        self.held = [held for held, _ in memento]
        for held, was_fresh in memento:
            held.fresh, held.selected, held.in_tray = was_fresh, False, False

    def owed(self, debts: Cards) -> list[Held]:
        """One piece for each debt: the one just picked up, where there are twins."""
        left, found = Counter(debts), []
        for held in sorted(self.held, key=lambda held: not held.fresh):
            if left[held.card]:
                left[held.card] -= 1
                found.append(held)
        return found

    def deselect(self) -> None:
        for held in self.held:
            held.selected = False

    def empty_tray(self) -> None:
        for held in self.held:
            held.in_tray = False

    def forget_fresh(self) -> None:
        for held in self.held:
            held.fresh = False


def cards_of(pieces: Sequence[Held]) -> Cards:
    return tuple(held.card for held in pieces)
