"""The questions of Find our rules, and the rules that some answers come to."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game.engine.cards import HIDDEN
from game.engine.rules import PRESETS, Rules
from game.seat.text.rule_book import Example
from game.words import _, ngettext

Changes = Mapping[str, Any]


class Answer(NamedTuple):
    text: str
    changes: Changes
    pictures: tuple[Example, ...] = ()
    figure: str = ""  # shown large


class Question(NamedTuple):
    text: str
    answers: tuple[Answer, ...]


def rules_for(answers: Iterable[Answer]) -> Rules:
    """The preset that agrees with the most of them settles all that they leave open."""
    said = {key: value for answer in answers for key, value in answer.changes.items()}
    preset = min(PRESETS.values(), key=lambda p: sum(getattr(p, k) != v for k, v in said.items()))
    return replace(preset, **said)


def _yes(cards: str, caption: str = "") -> Example:
    return Example(tuple(cards.split()), caption)


def _no(cards: str, caption: str) -> Example:
    return Example(tuple(cards.split()), caption, allowed=False)


def _aces(text: str, high: bool, low: bool, corner: bool, *pictures: Example) -> Answer:
    return Answer(text, {"ace_high": high, "ace_low": low, "round_the_corner": corner}, pictures)


def _lay_offs(text: str, first: bool, points: int, own: bool, *pictures: Example) -> Answer:
    changes = {"open_first": first, "opening_points": points, "own_melds_only": own}
    return Answer(text, changes, pictures)


def _dealt(count: int) -> Answer:
    text, backs = ngettext("{n} card", "{n} cards", count), Example((HIDDEN,) * count, "")
    return Answer(text, {"dealer_picks": False, "deal_for_two": count}, (backs,), str(count))


_NO_RUN, _RUN = _("Not a run"), _("A run")
_LOW, _HIGH, _CORNER = "AS 2S 3S", "QH KH AH", "KC AC 2C"  # not for players
_WILD, _JOKERS, _KINGS = "JH JK=QH KH", "JK JK JK", "KC KD KS"  # not for players
_ROW = _yes("3S 4C 9H", _("You take the 9♥…"))
_THEIRS = _yes("4D 5D 6D 7D", _("Your 7♦ on their run"))

# fmt: off
QUESTIONS = (
    Question(_("What is a seven worth?"), (
        Answer(_("Seven: a low card scores its number"), {"fives": False}, (_yes("7H"),), "7"),
        Answer(_("Five, like every card from 2 to 9"), {"fives": True}, (_yes("7H"),), "5"),
    )),
    Question(_("When two play, how many cards does each get?"), (
        *map(_dealt, (7, 10, 13)),
        Answer(_("The dealer chooses"), {"dealer_picks": True}, (_yes(HIDDEN),), "?"),
    )),
    Question(_("Where can an ace go in a run?"), (
        _aces(_("Only below the two"), False, True, False, _yes(_LOW, _RUN), _no(_HIGH, _NO_RUN)),
        _aces(_("At either end"), True, True, False, _yes(_LOW, _RUN), _yes(_HIGH, _RUN)),
        _aces(_("Only above the king"), True, False, False, _no(_LOW, _NO_RUN), _yes(_HIGH, _RUN)),
        _aces(_("Even between king and two"), True, True, True, _yes(_CORNER, _RUN)),
    )),
    Question(_("Do you play with jokers?"), (
        Answer(_("No jokers"), {"jokers": 0, "jokers_wild": True, "swaps": False},
               (_no("JK", _("Left in the box")),)),
        Answer(_("Yes, they are wild"), {"jokers": 2, "jokers_wild": True, "swaps": False},
               (_yes(_WILD, _("It stands for the Q♥")),)),
        Answer(_("Wild, and they can be stolen"), {"jokers": 2, "jokers_wild": True, "swaps": True},
               (_yes(_WILD, _("On the table")), _yes("QH", _("This card buys it")))),
        Answer(_("They meld only with each other"),
               {"jokers": 4, "jokers_wild": False, "swaps": False},
               (_yes(_JOKERS, _("A set")), _no(_WILD, _NO_RUN))),
    )),
    Question(_("You pick up just the top discard. What then?"), (
        Answer(_("I must play it"), {"top_card": "play"},
               (_ROW, _yes("9C 9S 9H", _("…and put it down")))),
        Answer(_("I may keep it in my hand"), {"top_card": "keep"},
               (_ROW, _yes("?? ?? 9H", _("…and hold on to it")))),
        Answer(_("I may even throw it back"), {"top_card": "free"},
               (_ROW, _yes("9H", _("…and may discard it again")))),
    )),
    Question(_("When may you add a card to somebody else's meld?"), (
        _lay_offs(_("At any time"), False, 0, False, _THEIRS),
        _lay_offs(_("Once I have a meld"), True, 0, False,
                  _yes("2C 2H 2S", _("First, any meld")), _THEIRS),
        _lay_offs(_("Once I have opened with 30"), False, 30, False,
                  _yes(_KINGS, _("First, 30 points")), _THEIRS),
        _lay_offs(_("Never"), False, 0, True, _no("4D 5D 6D 7D", _("Not allowed"))),
    )),
    Question(_("Can you go out without a discard?"), (
        Answer(_("Yes, by playing my last card"), {"must_discard": False, "floating": False},
               (_yes("8C 8D 8S", _("Meld your last three, and you are out")),)),
        Answer(_("No, I must keep a card to discard"), {"must_discard": True, "floating": False},
               (_yes("8C 8D 8S", _("Meld these…")), _yes("KD", _("…and discard this")))),
        Answer(_("No, I play on with an empty hand"), {"floating": True},
               (_yes("8C 8D 8S", _("Meld your last three…")), _yes("??", _("…and draw again")))),
    )),
    Question(_("Somebody discards a card that fits a meld. What happens?"), (
        Answer(_("Anyone may call “Rummy!” and take it"), {"calls": True},
               (_yes("4D 5D 6D 7D", _("The caller plays it")),), _("“Rummy!”")),
        Answer(_("Nothing: the next player takes a turn"), {"calls": False},
               (_yes("4D 5D 6D", _("On the table")), _yes("7D", _("It stays in the row")))),
    )),
    Question(_("How is the match won?"), (
        Answer(_("By reaching 500"), {"rounds": None, "target": 500, "must_pass_target": False},
               figure="500"),
        Answer(_("By passing 500"), {"rounds": None, "target": 500, "must_pass_target": True},
               figure="501"),
        Answer(_("By passing 600"), {"rounds": None, "target": 600, "must_pass_target": True},
               figure="601"),
        Answer(_("By leading after two rounds"), {"rounds": 2}, figure="2"),
    )),
)
# fmt: on
