"""What there is to say about one switch of the rules. `switches.py` declares them all."""

from collections.abc import Callable, Mapping
from dataclasses import field
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from game.words import _

T = TypeVar("T")

# Text for when the switch is on, or text for some of its values, or a function of the rules.
Wording = str | Mapping[Any, str] | Callable[[Any], str]


class Group(Enum):
    """A tab of the editor. It lists its switches in the order that they are declared."""

    MATCH = _("The match")
    DEAL = _("The deal")
    ROW = _("The discard row")
    MELDS = _("Melds")
    JOKERS = _("Jokers")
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


class Switch(NamedTuple):
    """With neither limits nor choices, it is on or off.

    One with no `sentence` shows in the Rules page's examples, or depends on the number of seats.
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
    always: bool = False  # whether a function words even the usual value
    keywords: str = ""  # more words that the editor's search finds it by
    blank: str = ""  # what it means to give no number, where that is allowed
    needs: tuple[str, ...] = ()  # other switches, without which this one has no effect
    unless: str = ""  # another switch that overrides it

    def has_effect(self, values: Mapping[str, Any]) -> bool:
        return all(values[other] for other in self.needs) and not values.get(self.unless)


def switch(usual: T, group: Group, label: str, explanation: str, **more: Any) -> T:
    return field(default=usual, metadata={Switch: Switch(usual, group, label, explanation, **more)})
