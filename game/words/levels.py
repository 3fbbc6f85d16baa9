"""The computer's levels as a player reads them, by the names that records give them."""

from game.words.message import pgettext

LEVEL_NAMES: dict[str, str] = {
    "beginner": pgettext("level", "beginner"),
    "steady": pgettext("level", "steady"),
    "sharp": pgettext("level", "sharp"),
    "wily": pgettext("level", "wily"),
    "expert": pgettext("level", "expert"),
    "master": pgettext("level", "master"),
}
