"""Makes the best of damaged rules and seats, with a sentence for each guess."""

import re
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from game.engine.rules import PRESET_TITLES, PRESETS
from game.engine.switches import SWITCHES
from game.model.seats import LEVELS, PERSON, Seat, usual_seats
from game.storage.errors import RecordError
from game.storage.format.documents import MOST_LETTERS, Document, optional, parse_value
from game.storage.format.record import written_seat
from game.storage.format.switches import read_rules
from game.storage.recovery.json_repair import loose_pairs
from game.words import _
from game.words.names import one_line

_MOST_SWITCHES = 100


def unquoted(value: object) -> Any:
    """A number, `true`, `false` or `null` that was written as text; or 7.0 for 7."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    if isinstance(value, str):
        with suppress(RecordError):
            return parse_value(value.lower())
    return value


def mended_rules(written: Document, guesses: list[str]) -> Document:
    given = {key.lower(): value for key, value in list(written.items())[:_MOST_SWITCHES]}
    named = str(given.pop("preset", "classic")).strip().lower()
    preset = _nearest(named, PRESETS) or "classic"
    if preset != named:
        said, title = _short(named), PRESET_TITLES[preset]
        guesses.append(_("The preset “{said}” was taken to be {rules}.", said=said, rules=title))
    rules: Document = {"preset": preset}
    missing = [each for each in SWITCHES if each not in given]
    for written_key, value in given.items():
        said = _short(written_key)
        key = written_key if written_key in SWITCHES else _nearest(written_key, missing, 0.8)
        if key is None:
            guesses.append(_("The unknown switch “{said}” was left out.", said=said))
            continue
        if key != written_key:
            guesses.append(_("The switch “{said}” was taken to be “{key}”.", said=said, key=key))
        try:
            read_rules(rules | {key: unquoted(value)})
            rules[key] = unquoted(value)
        except RecordError:
            guess = _("The switch “{key}” made no sense, so it has the preset's value.", key=key)
            guesses.append(guess)
    return rules


def seats_in(text: str) -> list[Document]:
    """What a broken list of seats still says."""
    each = re.split(r'\}[\s,]*\{?|\{|(?="name")', text)
    return [dict(pairs) for pairs in map(loose_pairs, each) if {"name", "player"} & set(pairs)]


def mended_seats(written: list[Any], count: int, guesses: list[str]) -> list[Document]:
    if (named := len(written)) != count:
        guess = _("The file names {n} of the players, but deals to {all}.", n=named, all=count)
        guesses.append(guess)
    given = [optional(each, Document, {}) for each in written] + [{}] * count
    return [
        _mended_seat({key.lower(): each[key] for key in each}, usual, number, guesses)
        for number, (each, usual) in enumerate(zip(given, usual_seats(count), strict=False), 1)
    ]


def _mended_seat(given: Document, usual: Seat, number: int, guesses: list[str]) -> Document:
    name = given.get("name")
    if not isinstance(name, str):
        name = usual.name
        guesses.append(
            _("Seat {seat} had lost its name, and is now called {name}.", seat=number, name=name)
        )
    named = optional(given.get("player"), str, "").strip().lower()
    player = _nearest(named, (PERSON, *LEVELS)) or usual.player
    if player != named:
        guesses.append(_taken_for(_short(name), player, _short(named)))
    return given | written_seat(Seat(name[:MOST_LETTERS], player))


def _taken_for(name: str, level: str, given: str) -> str:
    if level == PERSON and given:
        return _(
            "“{name}” was taken to be a person; the file says “{given}”.", name=name, given=given
        )
    if level == PERSON:
        return _("“{name}” was taken to be a person; the file doesn't say.", name=name)
    if given:
        return _(
            "“{name}” was taken to be a computer player of the level “{level}”; "
            "the file says “{given}”.",
            name=name,
            level=level,
            given=given,
        )
    return _(
        "“{name}” was taken to be a computer player of the level “{level}”; the file doesn't say.",
        name=name,
        level=level,
    )


def _nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    return next(iter(get_close_matches(word[:40], list(known), 1, likeness)), None)


def _short(text: str) -> str:
    return one_line(text[:40])
