"""Every switch of the rules, each declared once.

Storage, the editor, the Rules page and the random tests all follow from this file. To add a switch,
declare it here with today's behaviour as its usual value, and read it where it decides something.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from enum import Enum
from typing import Any, Literal, TypeVar

from game.words import _, ngettext, number

T = TypeVar("T")

# Text for when the switch is on, or text for each value, or a function of an unusual number.
Wording = str | Mapping[Any, str] | Callable[[int], str]

SMALLEST_DEAL = 2
LARGEST_DEAL_WITHOUT_OPENING = 3
_POINTS = (0, 10_000)


class Group(Enum):
    """A tab of the editor. It lists its switches in the order that they are declared."""

    MATCH = _("The match")
    DEAL = _("The deal")
    ROW = _("The discard row")
    MELDS = _("Melds")
    GOING_OUT = _("Going out")
    POINTS = _("Card points")


class Topic(Enum):
    """A chapter of the Rules page. It too keeps the order of declaration."""

    DEAL = _("Goal and deal")
    TURN = _("Your turn")
    ROW = _("The discard row")
    MELDS = _("Melds")
    LAYING_OFF = _("Laying off")
    JOKERS = _("Jokers")
    CALLS = _("Calling “Rummy!”")
    SCORING = _("Scoring")


@dataclass(frozen=True)
class Switch:
    """With neither limits nor choices, it is on or off.

    One with no `sentence` is a figure, or the like, in the Rules page's own text and examples.
    """

    usual: Any
    group: Group
    label: str
    explanation: str  # under the label, in the editor
    limits: tuple[int, int] | None = None  # the least and the most
    choices: Mapping[Any, str] | None = None  # what the editor offers
    summary: Wording = ""  # a short line among those that sum up a rule set
    topic: Topic | None = None
    sentence: Wording = ""  # a paragraph of that topic
    blank: str = ""  # what it means to give no number, where that is allowed
    needs: tuple[str, ...] = ()  # other switches, without which this one is not worth a mention
    unless: str = ""  # another switch that overrides it


def _switch(usual: T, group: Group, label: str, explanation: str, **more: Any) -> T:
    return field(default=usual, metadata={Switch: Switch(usual, group, label, explanation, **more)})


def _rounds(counts: Iterable[int]) -> dict[int, str]:
    return {count: ngettext("{n} round", "{n} rounds", count) for count in counts}


# fmt: off
@dataclass(frozen=True, slots=True)
class Switches:
    """The usual values are those of Classic 500."""

    target: int = _switch(
        500, Group.MATCH, _("Target"), _("The total that wins the match"), limits=(1, 10_000)
    )
    must_pass_target: bool = _switch(
        False, Group.MATCH, _("Must pass the target"), _("Landing exactly on it is not enough")
    )
    rounds: int | None = _switch(
        None, Group.MATCH, _("Short match"),
        _("The best total after this many rounds wins, whatever the target"),
        limits=(1, 10_000),
        choices={None: _("Play to the target"), **_rounds((*range(1, 13), 15, 20))},
    )
    must_go_out: bool = _switch(
        False, Group.MATCH, _("Winner must go out"),
        _("Only the player who goes out can win the match"),
    )
    out_wins: bool = _switch(
        False, Group.MATCH, _("Going out wins"),
        _("Go out with the target, and a higher total can't beat you"),
        unless="rounds", summary=_("Going out with the target wins"), topic=Topic.DEAL,
        sentence=_("But go out with a total that meets the target, and you win even if another is "
                   "higher."),
    )
    partners: bool = _switch(
        False, Group.MATCH, _("Partners"),
        _("With 4, 6 or 8 seats, players who sit opposite share one total"),
        summary=_("Partners sit opposite and share a total"), topic=Topic.DEAL,
        sentence=_("Players who sit opposite are partners. They share one total, and a partner's "
                   "meld, joker or going out counts as your own."),
    )

    decks: int | None = _switch(
        None, Group.DEAL, _("Decks"), _("By seats: one deck for up to four players, two for more"),
        limits=(1, 2),
        choices={None: _("By seats"), **{n: ngettext("{n} deck", "{n} decks", n) for n in (1, 2)}},
    )
    jokers: int = _switch(
        0, Group.DEAL, _("Jokers"), _("How many are in each deck"),
        limits=(0, 4), choices={n: ngettext("{n} joker", "{n} jokers", n) for n in range(5)},
    )
    deal_for_two: int = _switch(
        13, Group.DEAL, _("Cards for two players"), _("The size of each hand"),
        limits=(SMALLEST_DEAL, 10_000),
    )
    deal_size: int = _switch(
        7, Group.DEAL, _("Cards for three or more"), _("The size of each hand"),
        limits=(SMALLEST_DEAL, 10_000),
    )
    dealer_picks: bool = _switch(
        False, Group.DEAL, _("Dealer's choice"),
        _("The dealer picks the hand size, up to Tiny Hands"),
    )

    top_card: Literal["play", "free", "keep"] = _switch(
        "play", Group.ROW, _("Taking the top card alone"),
        _("Whether it must be played, may be kept, or may even be thrown straight back"),
        choices={"play": _("Must be played"), "keep": _("May be kept"), "free": _("No strings")},
        topic=Topic.ROW,
        sentence={
            "play": _("If you take just the top card, you owe it: it must reach the table this "
                      "turn."),
            "keep": _("If you take just the top card, you needn't play it, but you can't discard "
                      "it or its twin that turn unless you hold nothing else. Once the stock is "
                      "empty, it is owed too."),
            "free": _("If you take just the top card, you needn't play it, and may even throw it "
                      "back. Once the stock is empty, it is owed too."),
        },
    )
    top_only: bool = _switch(
        False, Group.ROW, _("Top card only"), _("Nobody can dig deeper into the row")
    )
    owed_in_new_meld: bool = _switch(
        False, Group.ROW, _("Taken card needs a new meld"),
        _("Laying off the card that you dug for is not enough"),
        summary=_("A card that you dig for needs a new meld"), topic=Topic.ROW,
        sentence=_("A card owed from the row must go into a new meld: laying it off won't do."),
    )
    calls: bool = _switch(
        True, Group.ROW, _("Calling “Rummy!”"),
        _("Anyone may claim a playable card left in the row"),
    )
    call_top_only: bool = _switch(
        False, Group.ROW, _("Call the top card only"),
        _("Deeper cards can be taken, but not called"),
        needs=("calls",),
        summary={
            False: _("Call “Rummy!” on a playable discard"),
            True: _("Call “Rummy!” on the top card only"),
        },
        topic=Topic.CALLS,
        sentence={
            False: _("Between a discard and the next draw, anyone but the discarder may call "
                     "“Rummy!” on a card in the row that can be played with no card from the hand: "
                     "on the table's melds, or with the cards after it."),
            True: _("Between a discard and the next draw, anyone but the discarder may call "
                    "“Rummy!” on the row's top card, if it can be played on the table's melds."),
        },
    )
    owed_first: bool = _switch(
        False, Group.ROW, _("Play it at once"), _("A card that you owe goes down before any other"),
        summary=_("A card that you owe goes down first"), topic=Topic.ROW,
        sentence=_("While you owe a card, you can play nothing else before it."),
    )

    ace_high: bool = _switch(
        False, Group.MELDS, _("Ace high"), _("Q-K-A is a run"), unless="round_the_corner"
    )
    ace_low: bool = _switch(
        True, Group.MELDS, _("Ace low"), _("A-2-3 is a run"), unless="round_the_corner"
    )
    round_the_corner: bool = _switch(
        False, Group.MELDS, _("Round the corner"), _("K-A-2 is a run too")
    )
    own_melds_only: bool = _switch(
        False, Group.MELDS, _("Lay off on your own melds only"),
        _("An opponent's melds are closed to you"),
        summary=_("No laying off on opponents"), topic=Topic.LAYING_OFF,
        sentence={
            False: _("You may add a card to anyone's meld. It scores for you, but the meld is now "
                     "longer for everybody."),
            True: _("You may add a card only to your own side's melds."),
        },
    )
    open_first: bool = _switch(
        False, Group.MELDS, _("Meld before laying off"),
        _("You need a meld of your own down first"),
        summary=_("Meld before you lay off"), topic=Topic.LAYING_OFF,
        sentence={
            False: _("You don't need a meld of your own first."),
            True: _("You must first have put down a meld of your own in this round, unless the "
                    "deal was of {n} cards or fewer.", n=LARGEST_DEAL_WITHOUT_OPENING),
        },
    )
    opening_points: int = _switch(
        0, Group.MELDS, _("Points to open"),
        _("The least that your first cards on the table must score, all in one turn"),
        limits=_POINTS, choices={0: _("Any"), **{n: number(n) for n in range(15, 101, 5)}},
        summary=lambda n: _("It takes {n} to open", n=number(n)), topic=Topic.MELDS,
        sentence=lambda n: _("In the turn that your side first puts cards on the table, they must "
                             "score at least {n} in all. Lay-offs count too.", n=number(n)),
    )
    jokers_wild: bool = _switch(
        True, Group.MELDS, _("Jokers are wild"), _("If not, they meld only with each other"),
        needs=("jokers",), summary={True: "", False: _("Jokers are not wild")}, topic=Topic.JOKERS,
        sentence={
            True: _("A joker stands for any card. In a run you say which card it is. Every meld "
                    "needs at least one real card."),
            False: _("A joker stands for nothing. Three or four jokers make a set of their own, "
                     "and they can't be stolen."),
        },
    )
    swaps: bool = _switch(
        False, Group.MELDS, _("Stealing jokers"),
        _("Take another player's joker by paying for it in cards"),
        needs=("jokers", "jokers_wild"), topic=Topic.JOKERS,
        sentence={
            False: _("Once played, a joker stays where it is."),
            True: _("After drawing, you may steal a joker that an opponent played. In a run, pay "
                    "the card that it stands for. In a set, pay every suit that it might be, but "
                    "not one that is already on the table elsewhere. What you pay scores for the "
                    "opponent, and you must play the joker this turn."),
        },
    )

    must_discard: bool = _switch(
        False, Group.GOING_OUT, _("Go out on a discard"),
        _("Your last card can't be melded or laid off"),
        unless="floating", summary=_("Go out on a discard"), topic=Topic.TURN,
        sentence={
            False: _("You go out by getting rid of your last card, in a meld, a lay-off or a "
                     "discard. Going out ends the round."),
            True: _("You go out by discarding your last card, so always keep one back. Going out "
                    "ends the round."),
        },
    )
    floating: bool = _switch(
        False, Group.GOING_OUT, _("Floating"),
        _("You may play your last card, but only a discard goes out"),
        summary=_("You may float with no cards"), topic=Topic.TURN,
        sentence=_("Only a discard goes out. If you play your last card to the table, you float: "
                   "you go on taking turns, and while your hand is empty you owe any card taken "
                   "from the row. Going out ends the round."),
    )
    turn_over: bool = _switch(
        False, Group.DEAL, _("Turn the row over"),
        _("Once a round, the discard row becomes the stock when that runs out"),
        summary=_("The row is turned over once"), topic=Topic.TURN,
        sentence=_("The first time that the stock runs out, the row is turned over to make a new "
                   "one, all but its top card."),
    )
    last_draw_ends: bool = _switch(
        False, Group.GOING_OUT, _("Last draw ends the round"),
        _("Nobody plays on once the stock is gone"),
        summary=_("The last draw ends the round"), topic=Topic.TURN,
        sentence={
            False: _("With an empty stock you must take a card that you can play, or else pass, "
                     "which ends the round."),
            True: _("The round ends with the turn that leaves the stock empty."),
        },
    )
    out_bonus: int = _switch(
        0, Group.GOING_OUT, _("Bonus for going out"), _("Extra points for that round"),
        limits=_POINTS, summary=lambda n: _("{n} extra for going out", n=number(n)),
        topic=Topic.SCORING, sentence=lambda n: _("Going out earns {n} more.", n=number(n)),
    )
    out_collects: bool = _switch(
        False, Group.GOING_OUT, _("Going out collects the hands"),
        _("What opponents hold scores for you, and costs them nothing"),
        summary=_("Going out collects the hands"), topic=Topic.SCORING,
        sentence=_("But if you go out, the cards in your opponents' hands score for you, and cost "
                   "them nothing."),
    )
    forgive_hands: bool = _switch(
        False, Group.GOING_OUT, _("Hands are forgiven"),
        _("If nobody goes out, the cards in hand cost nothing"),
        summary=_("Hands cost nothing if nobody goes out"), topic=Topic.SCORING,
        sentence=_("If the round ends with nobody out, the cards in hand cost nothing."),
    )

    fives: bool = _switch(
        False, Group.POINTS, _("Low cards count five"),
        _("2 to 9 score 5 each, instead of their pips"),
    )
    ace_points: int = _switch(
        15, Group.POINTS, _("Ace"), _("Points for an ace, on the table or in the hand"),
        limits=_POINTS, summary=lambda n: _("Aces score {n}", n=number(n)),
    )
    ace_in_hand: int | None = _switch(
        None, Group.POINTS, _("Ace in the hand"), _("What it costs to be caught with an ace"),
        limits=_POINTS, blank=_("The same"),
        summary=lambda n: _("An ace in the hand costs {n}", n=number(n)), topic=Topic.SCORING,
        sentence=lambda n: _("An ace left in your hand costs {n}.", n=number(n)),
    )
    low_ace: int = _switch(
        1, Group.POINTS, _("Low ace"), _("Points for an ace at the low end of a run"),
        limits=_POINTS,
    )
    spade_queen: int | None = _switch(
        None, Group.POINTS, _("Queen of spades"), _("Her points, on the table or in the hand"),
        limits=_POINTS, blank=_("Like any queen"),
        summary=lambda n: _("The Q♠ scores {n}", n=number(n)), topic=Topic.SCORING,
        sentence=lambda n: _("The Q♠ is worth {n}, on the table or in the hand.", n=number(n)),
    )
    four_doubles: bool = _switch(
        False, Group.POINTS, _("Four of a kind doubles"),
        _("If all four cards go down in one turn"),
        summary=_("Four of a kind at once score double"), topic=Topic.MELDS,
        sentence=_("A set scores double if all four of its cards go down in one turn."),
    )
    joker_points: int = _switch(
        15, Group.POINTS, _("Joker"), _("Points for a joker, whatever it stands for"),
        limits=_POINTS,
    )
    joker_as_card: bool = _switch(
        False, Group.POINTS, _("Joker scores as its card"),
        _("On the table; in the hand it still costs the points above"),
        needs=("jokers", "jokers_wild"), summary=_("A joker scores as its card"),
    )
# fmt: on


SWITCHES: dict[str, Switch] = {each.name: each.metadata[Switch] for each in fields(Switches)}
