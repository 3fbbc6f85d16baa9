"""Text that players type: made safe to show, and compared by how it looks."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count


def one_line(text: str) -> str:
    """With no line break or control code, no mark that reverses text, and nothing UTF-8 lacks."""
    return text.encode(errors="replace").decode().translate(_CONTROLS)


_DIRECTION_MARKS = (0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x2070))
_CONTROLS = {
    **dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029), " "),
    **dict.fromkeys(_DIRECTION_MARKS, ""),
}


_FORMAT = "Cf"  # not for players
# These count as letters, symbols or accents, but show nothing: fillers and variation selectors.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U0001d159\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that, as capitals, can't be told from Latin ones.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def look_of(name: str) -> str:
    """Equal for names that look alike, whatever their case, and empty for a blank one."""
    shown = (c for c in _BLANKS.sub("", one_line(name)) if unicodedata.category(c) != _FORMAT)
    folded = unicodedata.normalize("NFKD", "".join(shown)).casefold().translate(_AS_LATIN)
    return " ".join(folded.split())


def is_same(name: str, other: str) -> bool:
    return look_of(name) == look_of(other)


def unlike(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if one of the others looks the same."""
    taken = set(map(look_of, others))
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if look_of(each) not in taken)
