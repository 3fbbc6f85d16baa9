"""The computer's levels as a player reads them, by the names that records give them."""

from game.words import _
from game.words.message import pgettext

LEVEL_NAMES: dict[str, str] = {
    "beginner": pgettext("level", "beginner"),
    "steady": pgettext("level", "steady"),
    "sharp": pgettext("level", "sharp"),
    "wily": pgettext("level", "wily"),
    "expert": pgettext("level", "expert"),
    "master": pgettext("level", "master"),
}
LEVEL_NOTES: dict[str, str] = {
    "beginner": _("Makes a newcomer's mistakes, and often misses calls."),
    "steady": _("A sound casual player, who melds at once."),
    "sharp": _("Remembers the cards you take, and discards safely."),
    "wily": _("Holds melds back and lays bait, but misjudges the moment."),
    "expert": _("Knows every trick, and seldom slips."),
    "master": _("Plays as well as it knows how."),
}
