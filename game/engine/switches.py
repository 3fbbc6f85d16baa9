"""Every switch of the rules, each declared once.

Storage, the editor, the Rules page and the random tests all follow from this file. To add a switch,
declare it here with today's behaviour as its usual value, and read it where it decides something.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Literal

from game.engine.switch import Group, Switch, Topic, switch
from game.words import _, ngettext, number

SMALLEST_DEAL = 2
LARGEST_DEAL_WITHOUT_OPENING = 3
_POINTS = (0, 10_000)
_ACES = {  # by whether they may be high, and low
    (True, True): _("Aces high or low"),
    (True, False): _("Aces high"),
    (False, True): _("Aces low"),
    (False, False): _("Aces in sets only"),
}


def _rounds(counts: Iterable[int]) -> dict[int, str]:
    return {count: ngettext("{n} round", "{n} rounds", count) for count in counts}


# fmt: off
@dataclass(frozen=True, slots=True, init=False, repr=False, eq=False)  # Rules makes its own.
class Switches:
    """The usual values are those of Classic 500."""

    target: int = switch(
        500, Group.MATCH, _("Target"), _("The total that wins the match"), limits=(1, 10_000),
        unless="rounds", always=True, keywords=_("winning score points"), topic=Topic.DEAL,
        summary=lambda rules: (
            _("The match is played to beat {n}", n=number(rules.target)) if rules.must_pass_target
            else _("The match is played to {n}", n=number(rules.target))),
        sentence=lambda rules: _("When a round ends and a total has reached {n}, the highest total "
                                 "wins.", n=number(rules.winning_total)),
    )
    must_pass_target: bool = switch(
        False, Group.MATCH, _("Must pass the target"), _("Landing exactly on it is not enough"),
        unless="rounds"
    )
    rounds: int | None = switch(
        None, Group.MATCH, _("Short match"),
        _("The best total after this many rounds wins"),
        limits=(1, 10_000),
        choices={None: _("Play to the target"), **_rounds((*range(1, 13), 15, 20))},
        topic=Topic.DEAL,
        summary=lambda rules: ngettext("The match is played over {n} round",
                                       "The match is played over {n} rounds", rules.rounds),
        sentence=lambda rules: ngettext("The highest total after {n} round wins.",
                                        "The highest total after {n} rounds wins.", rules.rounds),
    )
    must_go_out: bool = switch(
        False, Group.MATCH, _("Winner must go out"),
        _("Only the player who goes out can win the match"),
        summary=_("The winner must go out"), topic=Topic.DEAL,
        sentence=_("The winner must also have gone out in that round."),
    )
    out_wins: bool = switch(
        False, Group.MATCH, _("Going out wins"),
        _("Go out with the target, and a higher total can't beat you"),
        unless="rounds", summary=_("Going out with the target wins"), topic=Topic.DEAL,
        sentence=_("But go out with a total that meets the target, and you win even if another is "
                   "higher."),
    )
    partners: bool = switch(
        False, Group.MATCH, _("Partners"),
        _("With 4, 6 or 8 seats, players who sit opposite share one total"),
        summary=_("Partners sit opposite and share a total"), topic=Topic.DEAL,
        sentence=_("Players who sit opposite are partners. They share one total, and a partner's "
                   "meld, joker or going out counts as your own."),
        keywords=_("teams pairs"),
    )

    decks: int | None = switch(
        None, Group.DEAL, _("Decks"), _("By seats: one deck for up to four players, two for more"),
        limits=(1, 2),
        choices={None: _("By seats"), **{n: ngettext("{n} deck", "{n} decks", n) for n in (1, 2)}},
        keywords=_("packs"),
    )
    deal_for_two: int = switch(
        13, Group.DEAL, _("Cards for two players"), _("The size of each hand"),
        limits=(SMALLEST_DEAL, 10_000), keywords=_("dealt"),
        unless="dealer_picks",
    )
    deal_size: int = switch(
        7, Group.DEAL, _("Cards for three or more"), _("The size of each hand"),
        limits=(SMALLEST_DEAL, 10_000), keywords=_("dealt"),
        unless="dealer_picks",
    )
    dealer_picks: bool = switch(
        False, Group.DEAL, _("Dealer's choice"),
        _("The dealer picks the hand size, up to Tiny Hands"),
    )

    top_only: bool = switch(
        False, Group.ROW, _("Top card only"), _("Nobody can dig deeper into the row"),
        keywords=_("pile pick up"), summary=_("No digging"), topic=Topic.ROW,
        sentence={
            False: _("You may take any card of the row, along with all the cards to its right. You "
                     "owe the deepest: it must reach the table before you discard. The others just "
                     "join your hand."),
            True: _("Only the top card of the row, at its right-hand end, can be taken."),
        },
    )
    top_card: Literal["play", "free", "keep"] = switch(
        "play", Group.ROW, _("Taking the top card alone"),
        _("With no strings, it may even be thrown straight back"),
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
        keywords=_("pile pick up"),
        summary={
            "play": _("If taken, the row's top card must be played"),
            "keep": _("If taken, the row's top card may be kept"),
            "free": _("If taken, the row's top card needn't be played"),
        },
    )
    owed_in_new_meld: bool = switch(
        False, Group.ROW, _("Taken card needs a new meld"),
        _("Laying off the card that you dug for is not enough"),
        summary=_("A card that you dig for needs a new meld"), topic=Topic.ROW,
        sentence=_("A card owed from the row must go into a new meld: laying it off won't do."),
    )
    calls: bool = switch(
        True, Group.ROW, _("Calling “Rummy!”"),
        _("Anyone may claim a playable card left in the row"),
    )
    call_top_only: bool = switch(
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
    owed_first: bool = switch(
        False, Group.ROW, _("Play it at once"), _("A card that you owe goes down before any other"),
        summary=_("A card that you owe goes down first"), topic=Topic.ROW,
        sentence=_("While you owe a card, you can play nothing else before it."),
    )

    ace_high: bool = switch(
        False, Group.MELDS, _("Q-K-A is a run"), _("An ace may be high, above the king"),
        unless="round_the_corner",
        always=True, summary=lambda rules: _ACES[rules.ace_high, rules.ace_low],
    )
    ace_low: bool = switch(
        True, Group.MELDS, _("A-2-3 is a run"), _("An ace may be low, below the two"),
        unless="round_the_corner",
    )
    round_the_corner: bool = switch(
        False, Group.MELDS, _("Round the corner"), _("K-A-2 is a run too"),
        keywords=_("ace wrap"), summary=_("Aces go round the corner"),
    )
    own_melds_only: bool = switch(
        False, Group.MELDS, _("Lay off on your own melds only"),
        _("An opponent's melds are closed to you"),
        keywords=_("layoff"), summary=_("No laying off on opponents"), topic=Topic.LAYING_OFF,
        sentence={
            False: _("You may add a card to anyone's meld. It scores for you, but the meld is now "
                     "longer for everybody."),
            True: _("You may add a card only to your own side's melds."),
        },
    )
    open_first: bool = switch(
        False, Group.MELDS, _("Meld before laying off"),
        _("You need a meld of your own down first"),
        unless="own_melds_only", keywords=_("layoff"),
        summary=_("Meld before you lay off"), topic=Topic.LAYING_OFF,
        sentence={
            False: _("You don't need a meld of your own first."),
            True: _("You must first have put down a meld of your own in this round, unless the "
                    "deal was of {n} cards or fewer.", n=LARGEST_DEAL_WITHOUT_OPENING),
        },
    )
    opening_points: int = switch(
        0, Group.MELDS, _("Points to open"),
        _("The least that your first cards down must score"),
        limits=_POINTS, choices={0: _("Any"), **{n: number(n) for n in range(15, 101, 5)}},
        keywords=_("first meld minimum"), topic=Topic.MELDS,
        summary=lambda rules: _("It takes {n} points to open", n=number(rules.opening_points)),
        sentence=lambda rules: _("In the turn that your side first puts cards on the table, they "
                                 "must score at least {n} in all. Lay-offs count too.",
                                 n=number(rules.opening_points)),
    )

    jokers: int = switch(
        0, Group.JOKERS, _("Jokers in each deck"), _("From none to four"),
        limits=(0, 4), choices={n: ngettext("{n} joker", "{n} jokers", n) for n in range(5)},
    )
    jokers_wild: bool = switch(
        True, Group.JOKERS, _("Jokers are wild"), _("If not, they meld only with each other"),
        needs=("jokers",), summary={False: _("Jokers are not wild")}, topic=Topic.JOKERS,
        sentence={
            True: _("A joker stands for any card. In a run you say which card it is. Every meld "
                    "needs at least one real card."),
            False: _("A joker stands for nothing. Three or four jokers make a set of their own, "
                     "and they can't be stolen."),
        },
    )
    joker_points: int = switch(
        15, Group.JOKERS, _("A joker's worth"), _("Its points, whatever it stands for"),
        limits=_POINTS, needs=("jokers",), always=True, topic=Topic.JOKERS,
        summary=lambda rules: _("A joker is worth {n}", n=number(rules.joker_points)),
        sentence=lambda rules: ngettext("A joker is worth {n} point.",
                                        "A joker is worth {n} points.", rules.joker_points),
    )
    joker_as_card: bool = switch(
        False, Group.JOKERS, _("Joker scores as its card"),
        _("On the table; in the hand it still costs a joker's points"),
        needs=("jokers", "jokers_wild"), summary=_("A joker scores as its card"),
        topic=Topic.JOKERS,
        sentence=_("But on the table it scores as the card that it stands for."),
    )
    swaps: bool = switch(
        False, Group.JOKERS, _("Stealing jokers"),
        _("Take another player's joker by paying for it in cards"),
        needs=("jokers", "jokers_wild"), topic=Topic.JOKERS,
        sentence={
            False: _("Once played, a joker stays where it is."),
            True: _("After drawing, you may steal a joker that an opponent played. In a run, pay "
                    "the card that it stands for. In a set, pay every suit that it might be, but "
                    "not one that is already on the table elsewhere. What you pay scores for the "
                    "opponent, and you must play the joker this turn."),
        },
        keywords=_("swap exchange replace"), summary=_("Jokers can be stolen"),
    )

    must_discard: bool = switch(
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
    floating: bool = switch(
        False, Group.GOING_OUT, _("Floating"),
        _("You may play your last card, but only a discard goes out"),
        summary=_("You may float with no cards"), topic=Topic.TURN,
        sentence=_("Only a discard goes out. If you play your last card to the table, you float: "
                   "you go on taking turns, and while your hand is empty you owe any card taken "
                   "from the row. Going out ends the round."),
    )
    turn_over: bool = switch(
        False, Group.DEAL, _("Turn the row over"),
        _("Once a round, the discard row becomes the stock when that runs out"),
        keywords=_("reshuffle shuffle pile"),
        summary=_("The row is turned over once"), topic=Topic.TURN,
        sentence=_("The first time that the stock runs out, the row is turned over to make a new "
                   "one, all but its top card."),
    )
    last_draw_ends: bool = switch(
        False, Group.GOING_OUT, _("Last draw ends the round"),
        _("Nobody plays on once the stock is gone"),
        summary=_("The last draw ends the round"), topic=Topic.TURN,
        sentence={
            False: _("With an empty stock you must take a card that you can play, or else pass, "
                     "which ends the round."),
            True: _("The round ends with the turn that leaves the stock empty."),
        },
    )
    out_bonus: int = switch(
        0, Group.GOING_OUT, _("Bonus for going out"), _("Extra points for that round"),
        limits=_POINTS, topic=Topic.SCORING,
        summary=lambda rules: _("{n} extra for going out", n=number(rules.out_bonus)),
        sentence=lambda rules: _("Going out earns {n} more.", n=number(rules.out_bonus)),
    )
    out_collects: bool = switch(
        False, Group.GOING_OUT, _("Going out collects the hands"),
        _("What opponents hold scores for you, and costs them nothing"),
        summary=_("Going out collects the hands"), topic=Topic.SCORING,
        sentence=_("If you go out, the cards in your opponents' hands score for you instead, and "
                   "cost them nothing."),
    )
    forgive_hands: bool = switch(
        False, Group.GOING_OUT, _("Hands are forgiven"),
        _("If nobody goes out, the cards in hand cost nothing"),
        keywords=_("penalty"),
        summary=_("Hands cost nothing if nobody goes out"), topic=Topic.SCORING,
        sentence=_("If the round ends with nobody out, the cards in hand cost nothing."),
    )

    fives: bool = switch(
        False, Group.POINTS, _("Low cards count five"),
        _("2 to 9 score 5 each, instead of their pips"),
        summary={False: _("2 to 9 score their pips"), True: _("2 to 9 score 5 each")},
    )
    ace_points: int = switch(
        15, Group.POINTS, _("An ace's worth"), _("Its points in a set, or above a king"),
        limits=_POINTS, summary=lambda rules: _("Aces score {n}", n=number(rules.ace_points)),
    )
    ace_in_hand: int | None = switch(
        None, Group.POINTS, _("Ace in the hand"), _("What it costs to be caught with an ace"),
        limits=_POINTS, blank=_("The same"), keywords=_("penalty"), topic=Topic.SCORING,
        summary=lambda rules: _("An ace in the hand costs {n}", n=number(rules.ace_in_hand)),
        sentence=lambda rules: _("An ace in your hand costs {n}.", n=number(rules.ace_in_hand)),
    )
    low_ace: int = switch(
        1, Group.POINTS, _("A low ace's worth"), _("Its points at the low end of a run"),
        limits=_POINTS,
    )
    spade_queen: int | None = switch(
        None, Group.POINTS, _("Queen of spades"), _("Her points, on the table or in the hand"),
        limits=_POINTS, blank=_("Like any queen"), topic=Topic.SCORING,
        summary=lambda rules: _("The Q♠ scores {n}", n=number(rules.spade_queen)),
        sentence=lambda rules: _("The Q♠ is worth {n}, on the table or in the hand.",
                                 n=number(rules.spade_queen)),
    )
    four_doubles: bool = switch(
        False, Group.POINTS, _("Four of a kind doubles"),
        _("If all four cards go down in one turn"),
        summary=_("Four of a kind at once score double"), topic=Topic.MELDS,
        sentence=_("A set scores double if all four of its cards go down in one turn."),
    )
# fmt: on


SWITCHES: dict[str, Switch] = {each.name: each.metadata[Switch] for each in fields(Switches)}
