"""The terminal. What is printed for a person becomes text here, in this computer's language."""

import codecs
import io
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from unicodedata import category, east_asian_width

from game.words import translate
from game.words.cards import SYMBOLS
from game.words.catalogues import catalogue_for
from game.words.names import one_line

_SUIT_LETTERS = str.maketrans({symbol: suit for suit, symbol in SYMBOLS.items()})


def as_text(message: str) -> str:
    return translate(message, catalogue_for())


def say(message: str) -> None:
    print(as_text(message), flush=True)


def warn(message: str, prefix: str = "rummy: ") -> None:
    with suppress(OSError):  # The terminal may have gone, or its log be on a full disk.
        print(prefix + one_line(as_text(message)), file=sys.stderr, flush=True)


def inform(message: str) -> None:
    """News that is no fault. It stays off standard output, which a program may be reading."""
    warn(message, prefix="")


def in_columns(rows: Iterable[Sequence[str]]) -> str:
    """The first column is set to the left, and the others to the right."""
    cells = [list(map(as_text, row)) for row in rows]
    first, *widths = (max(map(_width, column)) for column in zip(*cells, strict=True))
    lines = []
    for label, *rest in cells:
        padded = (" " * (room - _width(c)) + c for c, room in zip(rest, widths, strict=True))
        lines.append("  ".join((label + " " * (first - _width(label)), *padded)))
    return "\n".join(lines)


def _width(text: str) -> int:
    return sum(
        1 + (east_asian_width(each) in "WF")
        for each in text
        if category(each) not in ("Mn", "Me", "Cf")  # not for players
    )


def prepare() -> None:
    codecs.register_error("suit_letters", _plain_letters)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A windowed app has no console.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="suit_letters")


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    """What a console shows for the characters that it lacks."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_SUIT_LETTERS)
    return lacking.encode("ascii", "replace").decode(), error.end
