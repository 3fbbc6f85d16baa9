"""A message is English text that remembers how it was made, so a screen can say it otherwise.

Write a whole sentence with named slots: `_("Discard the {card}", card=name(card))`. A slot takes
a name, a number or another message. `+`, f-strings and the methods of `str` give plain English,
which is never translated, so messages are put together only by the functions here.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, Self

Catalogue = NullTranslations
ENGLISH = Catalogue()
_LONGEST_IN_FULL = 12  # digits of a deal number


class Message(str):
    __slots__ = ("_parts", "_say")
    _say: Callable[..., str]
    _parts: tuple[Any, ...]

    def __new__(cls, say: Callable[..., str], *parts: Any) -> Self:
        message = super().__new__(cls, say(ENGLISH, *parts))
        message._say, message._parts = say, parts
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self._say, *self._parts)  # hints come from another process

    def __str__(self) -> Self:
        return self  # so that `str(error)` is still the message that was raised


def translate(text: str, catalogue: Catalogue) -> str:
    """Plain text, such as a name that a player typed, stays as it is."""
    if not isinstance(text, Message):
        return text
    if catalogue is not ENGLISH:
        with suppress(LookupError, ValueError, AttributeError):  # a translation's slot is mistyped
            return text._say(catalogue, *text._parts)
    return str.__str__(text)


def _(template: str, /, **slots: object) -> Message:
    return Message(_simple, template, slots) if slots else _fixed(template)


@lru_cache(maxsize=256)  # a host makes the same labels for every guest, after every move
def _fixed(template: str) -> Message:
    return Message(_simple, template, {})


def template(text: str) -> str:
    """Marks a sentence for the catalogue, where its slots are filled later by `_`."""
    return text


def pgettext(context: str, template: str, /, **slots: object) -> Message:
    """For English that has two meanings, or is too short to be understood alone."""
    return Message(_in_context, context, template, slots)


def ngettext(one: str, several: str, n: int, /, **slots: object) -> Message:
    """The count fills the slot `{n}`."""
    return Message(_counted, one, several, n, slots | {"n": number(n)})


@lru_cache(maxsize=256)
def number(value: float, signed: bool = False) -> Message:
    """A whole number with a dash for its minus, which in Noto Sans is tiny."""
    return Message(_number, round(value), signed)


def decimal(value: float, places: int, signed: bool = False) -> Message:
    return Message(_decimal, f"{value:{'+' if signed else ''}.{places}f}")


def compact(deal_number: int) -> str:
    """A long one by its two ends."""
    digits = str(deal_number)
    return digits if len(digits) <= _LONGEST_IN_FULL else f"{digits[:5]}…{digits[-5:]}"


def joined(mark: str, parts: Iterable[str]) -> Message:
    """Things that each stand alone, with a mark such as " · " between. Empty ones are left out."""
    return Message(_joined, mark, tuple(filter(None, parts)))


def labelled(label: str, text: str) -> Message:
    return _("{label}: {text}", label=label, text=text)


def sentences(*parts: str) -> Message:
    return joined(" ", parts)


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return _("{items} and {last}", items=joined(", ", first), last=last) if first else last


def either(items: Iterable[str]) -> str:
    *first, last = items
    return _("{items} or {last}", items=joined(", ", first), last=last) if first else last


def capitalised(text: str) -> Message:
    return Message(_capitalised, text)


def _filled(catalogue: Catalogue, english: str, template: str, slots: dict[str, Any]) -> str:
    if catalogue is ENGLISH:
        return template.format_map(slots)
    said = template.format_map({key: translate(each, catalogue) for key, each in slots.items()})
    # Where English has "The {card}", another language may begin with the card, such as a joker.
    return _capitalised(catalogue, said) if template[0] == "{" and english[0].isupper() else said


def _simple(catalogue: Catalogue, template: str, slots: dict[str, object]) -> str:
    said = catalogue.gettext(template)
    return _filled(catalogue, template, said, slots) if slots else said


def _in_context(catalogue: Catalogue, context: str, template: str, slots: dict[str, object]) -> str:
    return _filled(catalogue, template, catalogue.pgettext(context, template), slots)


def _counted(catalogue: Catalogue, one: str, several: str, n: int, slots: dict[str, object]) -> str:
    return _filled(catalogue, one, catalogue.ngettext(one, several, abs(n)), slots)


def _number(catalogue: Catalogue, whole: int, signed: bool) -> str:
    digits = f"{whole:{'+' if signed and whole else ''},}".replace("-", "–")
    return digits.replace(",", catalogue.pgettext("between thousands", ","))


def _decimal(catalogue: Catalogue, digits: str) -> str:
    return digits.replace(".", catalogue.pgettext("before decimals", "."))


def _joined(catalogue: Catalogue, mark: str, parts: tuple[str, ...]) -> str:
    return mark.join(translate(part, catalogue) for part in parts)


def _capitalised(catalogue: Catalogue, text: str) -> str:
    said = translate(text, catalogue)
    return said[:1].upper() + said[1:]
