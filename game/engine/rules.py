"""A rule set is a value made of switches, and a preset is a named rule set."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, get_args

from game.engine.cards import DECK, JOKER, Cards
from game.engine.errors import RulesError

TopCard = Literal["play", "free", "keep"]

SEATS = range(2, 9)
SMALLEST_DEAL = 2
LEFT_AFTER_DEAL = 6
LIMITS = {
    "target": (1, 10_000),
    "jokers": (0, 2),
    "joker_points": (0, 10_000),
    "deal_for_two": (SMALLEST_DEAL, 10_000),
    "low_ace": (0, 10_000),
    "decks": (1, 2),
    "deal_size": (SMALLEST_DEAL, 10_000),
    "rounds": (1, 10_000),
    "out_bonus": (0, 10_000),
    "ace_points": (0, 10_000),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """Every switch, with the values of Classic 500. docs/rules.md explains them."""

    target: int = 500
    must_pass_target: bool = False
    jokers: int = 0
    joker_points: int = 15
    deal_for_two: int = 13
    dealer_picks: bool = False
    fives: bool = False
    low_ace: int = 1
    ace_high: bool = False
    top_card: TopCard = "play"
    open_first: bool = False
    must_discard: bool = False
    swaps: bool = False
    calls: bool = True

    decks: int | None = None
    deal_size: int = 7
    rounds: int | None = None
    must_go_out: bool = False
    out_bonus: int = 0
    partners: bool = False
    top_only: bool = False
    owed_in_new_meld: bool = False
    round_the_corner: bool = False
    floating: bool = False
    turn_over: bool = False
    owed_first: bool = False
    last_draw_ends: bool = False
    out_wins: bool = False
    ace_points: int = 15
    joker_as_card: bool = False
    call_top_only: bool = False

    def __post_init__(self) -> None:
        for switch, (least, most) in LIMITS.items():
            value = getattr(self, switch)
            if value is not None and not least <= value <= most:
                raise RulesError(f"{switch} must be from {least} to {most:,}, not {value}.")
        if self.top_card not in get_args(TopCard):
            raise RulesError(f"top_card must be play, free or keep, not {self.top_card!r}.")

    def __hash__(self) -> int:
        """Of only a few switches, because the engine's caches ask for it at every move."""
        return self.target + self.ace_high + 2 * self.round_the_corner

    @property
    def winning_total(self) -> int:
        """The least total that meets the target."""
        return self.target + self.must_pass_target

    def deck_count(self, seats: int) -> int:
        return self.decks or (1 if seats <= 4 else 2)

    def pack(self, seats: int) -> Cards:
        return (DECK + (JOKER,) * self.jokers) * self.deck_count(seats)

    def largest_deal(self, seats: int) -> int:
        """The deal called Tiny Hands."""
        return (len(self.pack(seats)) - LEFT_AFTER_DEAL) // seats

    def deal_sizes(self, seats: int) -> range:
        """How many cards each seat may be dealt: one number, unless the dealer picks."""
        if self.dealer_picks:
            return range(SMALLEST_DEAL, self.largest_deal(seats) + 1)
        size = self.deal_for_two if seats == 2 else self.deal_size
        return range(size, size + 1)

    def usual_pick(self, seats: int) -> int:
        """For a dealer who could pick the hand size, and doesn't."""
        return min(self.deal_size, self.largest_deal(seats))

    def is_tiny_hands(self, seats: int, dealt: int) -> bool:
        return self.dealer_picks and dealt == self.largest_deal(seats)

    def stock_after_deal(self, seats: int, dealt: int) -> int:
        return len(self.pack(seats)) - seats * dealt - 1

    def needs_calls(self, seats: int) -> bool:
        """Whether a call can ever do what a take can't.

        With two seats the caller is on turn anyway, and is spared only the need for a new meld.
        """
        return self.calls and (seats > 2 or self.owed_in_new_meld)

    def has_teams(self, seats: int) -> bool:
        return self.partners and seats in (4, 6, 8)

    def team(self, seat: int, seats: int) -> int:
        """The lower seat of a partnership; without partners, the seat itself."""
        return seat % (seats // 2) if self.has_teams(seats) else seat

    def partner(self, seat: int, seats: int) -> int | None:
        return (seat + seats // 2) % seats if self.has_teams(seats) else None

    def check_seats(self, seats: int) -> None:
        """Refuses a number of seats that these rules can't deal to."""
        if seats not in SEATS:
            raise RulesError(f"The game needs 2 to 8 seats, not {seats}.")
        size, largest = self.deal_sizes(seats)[0], self.largest_deal(seats)
        if size > largest:
            raise RulesError(
                f"A pack of {len(self.pack(seats))} cards is too small to deal {size} each to "
                f"{seats} seats. Deal at most {largest}."
            )


_FAMILY = Rules(
    must_pass_target=True,
    deal_for_two=7,
    fives=True,
    low_ace=15,
    ace_high=True,
    top_card="free",
    open_first=True,
    must_discard=True,
    calls=False,
)
PRESETS = {
    "classic": Rules(),
    "family": _FAMILY,
    "600": replace(_FAMILY, target=600, jokers=2, joker_points=20, dealer_picks=True, swaps=True),
    "joker": Rules(jokers=2, ace_high=True, top_card="keep"),
    "book": Rules(ace_high=True, calls=False),
}
PRESET_TITLES = {
    "classic": "Classic 500",
    "family": "Family 500",
    "600": "Rummy 600",
    "joker": "500 with Jokers",
    "book": "Rule-book 500",
}


def changed_switches(rules: Rules, base: Rules) -> list[str]:
    return [each for each in Rules.__slots__ if getattr(rules, each) != getattr(base, each)]


@lru_cache(maxsize=16)  # every table is titled afresh after each move
def nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda preset: len(changed_switches(rules, PRESETS[preset])))


def title_of(rules: Rules) -> str:
    preset = nearest_preset(rules)
    return PRESET_TITLES[preset] + ("" if rules == PRESETS[preset] else ", house rules")
