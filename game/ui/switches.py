"""Every rule switch as the editor shows it: its group, its name, a line on it, and its choices."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from game.words.numbers import plural


@dataclass(frozen=True)
class Switch:
    """With no choices it is on or off, unless it is `typed`: any whole number."""

    key: str
    name: str
    line: str
    choices: Mapping[Any, str] | None = None
    typed: bool = False


@dataclass(frozen=True, eq=False)
class SwitchGroup:
    title: str
    switches: tuple[Switch, ...]


def _counted(numbers: Iterable[int], noun: str) -> dict[int, str]:
    return {number: plural(number, noun) for number in numbers}


GROUPS = (
    SwitchGroup(
        "The match",
        (
            Switch("target", "Target", "The total that wins the match", typed=True),
            Switch(
                "must_pass_target", "Must pass the target", "Landing exactly on it is not enough"
            ),
            Switch(
                "partners",
                "Partners",
                "With 4, 6 or 8 seats, players who sit opposite share one total",
            ),
            Switch(
                "rounds",
                "Short match",
                "The best total after this many rounds wins, whatever the target",
                {None: "Play to the target", **_counted((*range(1, 13), 15, 20), "round")},
            ),
            Switch(
                "must_go_out",
                "Winner must go out",
                "Only the player who goes out can win the match",
            ),
            Switch(
                "out_wins",
                "Going out wins",
                "Go out with the target, and a higher total can't beat you",
            ),
        ),
    ),
    SwitchGroup(
        "The deal",
        (
            Switch(
                "decks",
                "Decks",
                "By seats: one deck for up to four players, two for more",
                {None: "By seats", **_counted((1, 2), "deck")},
            ),
            Switch("jokers", "Jokers", "How many are in each deck", _counted(range(3), "joker")),
            Switch("deal_for_two", "Cards for two players", "The size of each hand", typed=True),
            Switch("deal_size", "Cards for three or more", "The size of each hand", typed=True),
            Switch(
                "dealer_picks",
                "Dealer's choice",
                "The dealer picks the hand size, up to Tiny Hands",
            ),
            Switch(
                "turn_over",
                "Turn the row over",
                "Once a round, the discard row becomes the stock when that runs out",
            ),
        ),
    ),
    SwitchGroup(
        "The discard row",
        (
            Switch(
                "top_card",
                "Taking the top card alone",
                "Whether it must be played, may be kept, or may even be thrown straight back",
                {"play": "Must be played", "keep": "May be kept", "free": "No strings"},
            ),
            Switch("top_only", "Top card only", "Nobody can dig deeper into the row"),
            Switch(
                "owed_in_new_meld",
                "Taken card needs a new meld",
                "Laying off the card that you dug for is not enough",
            ),
            Switch("calls", "Calling “Rummy!”", "Anyone may claim a playable card left in the row"),
            Switch(
                "call_top_only",
                "Call the top card only",
                "Deeper cards can be taken, but not called",
            ),
            Switch(
                "owed_first", "Play it at once", "A card that you owe goes down before any other"
            ),
        ),
    ),
    SwitchGroup(
        "Melds",
        (
            Switch("ace_high", "Aces high or low", "Q-K-A is a run, as well as A-2-3"),
            Switch("round_the_corner", "Round the corner", "K-A-2 is a run too"),
            Switch(
                "open_first", "Meld before laying off", "You need a meld of your own down first"
            ),
            Switch(
                "swaps", "Stealing jokers", "Take another player's joker by paying for it in cards"
            ),
        ),
    ),
    SwitchGroup(
        "Going out",
        (
            Switch(
                "must_discard", "Go out on a discard", "Your last card can't be melded or laid off"
            ),
            Switch(
                "floating", "Floating", "You may play your last card, but only a discard goes out"
            ),
            Switch(
                "last_draw_ends",
                "Last draw ends the round",
                "Nobody plays on once the stock is gone",
            ),
            Switch("out_bonus", "Bonus for going out", "Extra points for that round", typed=True),
        ),
    ),
    SwitchGroup(
        "Card points",
        (
            Switch("fives", "Low cards count five", "2 to 9 score 5 each, instead of their pips"),
            Switch(
                "ace_points", "Ace", "Points for an ace, on the table or in the hand", typed=True
            ),
            Switch("low_ace", "Low ace", "Points for an ace at the low end of a run", typed=True),
            Switch(
                "joker_points", "Joker", "Points for a joker, whatever it stands for", typed=True
            ),
            Switch(
                "joker_as_card",
                "Joker scores as its card",
                "On the table; in the hand it still costs the points above",
            ),
        ),
    ),
)
SWITCHES = {switch.key: switch for group in GROUPS for switch in group.switches}
