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
        guesses.append(
            _(
                "The preset “{given}” was taken to be {rules}.",
                given=_short(named),
                rules=PRESET_TITLES[preset],
            )
        )
    rules: Document = {"preset": preset}
    for key, value in given.items():
        switch = _nearest(key, [each for each in SWITCHES if each not in given], 0.8)
        switch = key if key in SWITCHES else switch
        if switch is None:
            guesses.append(_("The unknown switch “{given}” was left out.", given=_short(key)))
            continue
        if switch != key:
            guesses.append(
                _(
                    "The switch “{given}” was taken to be “{switch}”.",
                    given=_short(key),
                    switch=switch,
                )
            )
        try:
            read_rules(rules | {switch: unquoted(value)})
            rules[switch] = unquoted(value)
        except RecordError:
            guesses.append(
                _(
                    "The switch “{switch}” made no sense, so it has the preset's value.",
                    switch=switch,
                )
            )
    return rules


def seats_in(text: str) -> list[Document]:
    """What a broken list of seats still says."""
    each = re.split(r'\}[\s,]*\{?|\{|(?="name")', text)
    return [dict(pairs) for pairs in map(loose_pairs, each) if {"name", "player"} & set(pairs)]


def mended_seats(written: list[Any], count: int, guesses: list[str]) -> list[Document]:
    if len(written) != count:
        guesses.append(
            _(
                "The file names {named} of the players, but deals to {seats}.",
                named=len(written),
                seats=count,
            )
        )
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
