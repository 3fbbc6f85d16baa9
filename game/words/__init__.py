"""What a player reads, as messages that become text only at a screen."""

from game.words.message import (
    Message,
    _,
    capitalised,
    compact,
    decimal,
    either,
    joined,
    labelled,
    listed,
    ngettext,
    number,
    pgettext,
    sentences,
    template,
    translate,
)

__all__ = [
    "Message",
    "_",
    "capitalised",
    "compact",
    "decimal",
    "either",
    "joined",
    "labelled",
    "listed",
    "ngettext",
    "number",
    "pgettext",
    "sentences",
    "template",
    "translate",
]
