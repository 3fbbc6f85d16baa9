"""A rule set is a value made of switches, and a preset is a named rule set."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from game.engine.cards import DECK, JOKER, Cards
from game.engine.errors import RulesError
from game.engine.switch import Switch
from game.engine.switches import SMALLEST_DEAL, SWITCHES, Switches
from game.words import _, either, number

SEATS = range(2, 9)
LEFT_AFTER_DEAL = 6

_RESTRICTED = {key: switch for key, switch in SWITCHES.items() if switch.limits or switch.choices}


def _check(key: str, switch: Switch, value: Any) -> None:
    if switch.limits:
        least, most = switch.limits
        if value is not None and not least <= value <= most:
            raise RulesError(
                _(
                    "{switch} must be from {least} to {most}, not {value}.",
                    switch=key,
                    least=least,
                    most=number(most),
                    value=value,
                )
            )
    elif switch.choices and value not in switch.choices:
        choices = either(switch.choices)
        raise RulesError(
            _(
                "{switch} must be {choices}, not {value}.",
                switch=key,
                choices=choices,
                value=repr(value),
            )
        )


@dataclass(frozen=True, slots=True)
class Rules(Switches):
    """A value for each switch, and what follows from them."""

    def __post_init__(self) -> None:
        for key, switch in _RESTRICTED.items():
            _check(key, switch, getattr(self, key))

    def __hash__(self) -> int:
        """Of only a few switches, because the engine's caches ask for it at every move."""
        return self.target + self.ace_high + 2 * self.round_the_corner + hash(self.top_card)

    @property
    def winning_total(self) -> int:
        """The least total that meets the target."""
        return self.target + self.must_pass_target

    def wild_cards(self, cards: Cards) -> int:
        """How many of them can stand for any card."""
        return cards.count(JOKER) if self.jokers_wild else 0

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

    def seats_for(self, players: int) -> int:
        """So many seats, or with partners the next number that makes teams."""
        fitting = (n for n in SEATS if n >= players and self.has_teams(n) == self.partners)
        return next(fitting, players)

    def team(self, seat: int, seats: int) -> int:
        """The lower seat of a partnership; without partners, the seat itself."""
        return seat % (seats // 2) if self.has_teams(seats) else seat

    def partner(self, seat: int, seats: int) -> int | None:
        return (seat + seats // 2) % seats if self.has_teams(seats) else None

    def check_seats(self, seats: int) -> None:
        """Refuses a number of seats that these rules can't deal to."""
        if seats not in SEATS:
            raise RulesError(_("The game needs 2 to 8 seats, not {seats}.", seats=seats))
        size, largest = self.deal_sizes(seats)[0], self.largest_deal(seats)
        if size > largest:
            raise RulesError(
                _(
                    "A pack of {pack} cards is too small to deal {size} each to {seats} seats. "
                    "Deal at most {largest}.",
                    pack=len(self.pack(seats)),
                    size=size,
                    seats=seats,
                    largest=largest,
                )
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
_BOOK = Rules(ace_high=True, calls=False)
PRESETS = {
    "classic": Rules(),
    "family": _FAMILY,
    "600": replace(_FAMILY, target=600, jokers=2, joker_points=20, dealer_picks=True, swaps=True),
    "joker": Rules(jokers=2, ace_high=True, top_card="keep"),
    "book": _BOOK,
    "partnership": replace(_BOOK, partners=True),
    "persian": replace(
        _BOOK,
        partners=True,
        rounds=2,
        out_bonus=25,
        jokers=4,
        joker_points=20,
        four_doubles=True,
        jokers_wild=False,
        ace_low=False,
    ),
}
PRESET_TITLES: dict[str, str] = {
    "classic": _("Classic 500"),
    "family": _("Family 500"),
    "600": _("Rummy 600"),
    "joker": _("500 with Jokers"),
    "book": _("Rule-book 500"),
    "partnership": _("Partnership 500"),
    "persian": _("Persian Rummy"),
}


def changed_switches(rules: Rules, base: Rules) -> list[str]:
    return [each for each in SWITCHES if getattr(rules, each) != getattr(base, each)]


@lru_cache(maxsize=16)  # every table is titled afresh after each move
def nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda preset: len(changed_switches(rules, PRESETS[preset])))


def title_of(rules: Rules) -> str:
    preset = nearest_preset(rules)
    title = PRESET_TITLES[preset]
    return title if rules == PRESETS[preset] else _("{preset}, house rules", preset=title)
