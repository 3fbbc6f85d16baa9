"""A position: all there is to know about a round at one moment."""

from typing import Literal, NamedTuple

from game.engine.cards import Card, Cards
from game.engine.melds import Meld
from game.engine.rules import Rules
from game.engine.switches import LARGEST_DEAL_WITHOUT_OPENING

Ending = Literal["out", "pass", "stalled", "last draw"]


class Position(NamedTuple):
    rules: Rules
    dealer: int
    dealt: int
    hands: tuple[Cards, ...]
    stock: Cards  # the first is drawn next
    discards: Cards  # the last is the top one
    melds: tuple[Meld, ...]
    turn: int  # once the round is over, the seat that ended it
    drawn: bool = False
    owed: Cards = ()
    owed_to_meld: Card | None = None  # the one of `owed` that only a new meld pays
    kept: Card | None = None  # taken under `keep`, so not to be thrown back
    discarder: int | None = None  # set while the other seats may call
    opened: frozenset[int] = frozenset()  # the teams that have put down a meld
    idle_turns: int = 0
    turned_over: bool = False
    ending: Ending | None = None
    new_melds: int = 0  # how many of the last melds were begun in this turn
    opener: int | None = None  # the seat that `opening_points` binds, once it has begun to play

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def hand(self) -> Cards:
        """The hand of the seat on turn."""
        return self.hands[self.turn]

    @property
    def went_out(self) -> int | None:
        return self.turn if self.ending == "out" else None

    @property
    def may_lay_off(self) -> bool:
        """Whether the seat on turn is past the need for an opening meld."""
        return not self.rules.open_first or self.has_opened(self.turn)

    @property
    def top_card_is_owed(self) -> bool:
        """Whether the seat on turn would owe the row's top card, taken alone."""
        return self.rules.top_card == "play" or not self.stock or not self.hand

    @property
    def must_keep_a_discard(self) -> bool:
        return self.rules.must_discard and not self.rules.floating

    @property
    def deepest_take(self) -> int:
        """How far down the row a take may reach."""
        return min(len(self.discards), 1) if self.rules.top_only else len(self.discards)

    @property
    def deepest_call(self) -> int:
        return min(self.deepest_take, 1) if self.rules.call_top_only else self.deepest_take

    def team(self, seat: int) -> int:
        return self.rules.team(seat, len(self.hands))

    def has_opened(self, seat: int) -> bool:
        """Whether a seat has put down its opening meld, or needs none."""
        return (
            not self.rules.open_first
            or self.dealt <= LARGEST_DEAL_WITHOUT_OPENING
            or self.team(seat) in self.opened
        )

    def has_a_share(self, seat: int, meld: Meld) -> bool:
        """Whether a seat's side has a card in it."""
        return seat in meld.seats or self.rules.partner(seat, len(self.hands)) in meld.seats

    def may_extend(self, seat: int, meld: Meld) -> bool:
        return not self.rules.own_melds_only or self.has_a_share(seat, meld)

    def needs_points(self, seat: int) -> bool:
        """Whether any cards that a seat plays in its turn must come to `opening_points`."""
        return self.rules.opening_points > 0 and (
            self.opener == seat or not any(self.has_a_share(seat, meld) for meld in self.melds)
        )

    def is_new(self, index: int) -> bool:
        """Whether the seat on turn began that meld in this turn."""
        return index >= len(self.melds) - self.new_melds and self.melds[index].owner == self.turn

    def as_if_opened(self) -> "Position":
        """With the seat on turn spared its opening meld."""
        return self._replace(opened=self.opened | {self.team(self.turn)})

    def may_call(self, seat: int) -> bool:
        """Whether this is a moment for that seat to call, be there a card to call or not."""
        return self.rules.calls and self.discarder not in (None, seat) and not self.ending

    def may_discard(self, card: Card) -> bool:
        """Whether `keep` lets go of a card in the hand."""
        return card != self.kept or set(self.hand) == {card}

    def hands_with(self, seat: int, hand: Cards) -> tuple[Cards, ...]:
        hands = list(self.hands)
        hands[seat] = hand
        return tuple(hands)
