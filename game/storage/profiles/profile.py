"""One player's settings, rule sets and matches."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import msgspec

from game.engine.rules import SEATS, Rules
from game.model.casting import as_remembered, own_place, with_own_seat
from game.model.guests import Ticket
from game.model.results import DayResult, KeptMistake, TableResult
from game.model.seats import PERSON, PLAYER, YOU, Seat, shown_name
from game.model.settings import RANGES, Settings
from game.storage.disk import Disk, write_whole
from game.storage.errors import RecordError
from game.storage.format.documents import Document, convert, optional, read_value, with_lower_keys
from game.storage.format.record import read_seats
from game.storage.format.switches import read_rules, written_rules
from game.storage.matches.folder import Matches
from game.storage.profiles.ratings import SECTIONS, RatingBook
from game.storage.section_file import SectionFile
from game.words import _, sentences, translate
from game.words.message import ENGLISH
from game.words.names import look_of, one_line

USUAL_NAME = PLAYER
_FILE, _MATCHES, _JOINED = "profile.json", "matches", "joined.json"
_in_english = partial(translate, catalogue=ENGLISH)  # for the names that the game gives
_SETTING_TYPES: dict[str, Any] = {each.name: each.type for each in fields(Settings)}


def holds_a_profile(folder: Path) -> bool:
    """Sync tools and file servers leave folders of their own everywhere."""
    return any(os.path.lexists(folder / name) for name in (_FILE, _MATCHES))


class Profile:
    """No change raises: on a bad disk it holds in memory, and is written when it can be."""

    def __init__(self, disk: Disk, profile_id: str) -> None:
        self.id, self._disk = profile_id, disk
        self.folder = disk.root / "profiles" / profile_id
        self._was_stored = os.path.lexists(self.folder)
        sections = ("about", "settings", "rule_sets", "puzzles", "days", "mistakes", "tour")
        self._store = SectionFile(disk, self.folder / _FILE, sections, self.is_deleted)
        self._settings = read_settings(self._store["settings"])
        self.matches = Matches(disk, self.folder / _MATCHES, self._store)

    def is_deleted(self) -> bool:
        """By another window, or by hand. A drive that is unplugged takes more with it."""
        is_stored = os.path.lexists(self.folder)
        self._was_stored |= is_stored
        return self._was_stored and not is_stored and os.path.lexists(self.folder.parent)

    @property
    def name(self) -> str:
        name = optional(self._store["about"].get("name"), str, USUAL_NAME)
        # Earlier releases kept the name that one played under apart from the profile's.
        played_as = optional(self._store["settings"].get("solo_name"), str, YOU)
        return shown_name(one_line(played_as if name == USUAL_NAME and played_as != YOU else name))

    @name.setter
    def name(self, name: str) -> None:
        self._store.change("about", {"name": one_line(name)})
        self._was_stored |= os.path.lexists(self.folder)

    @property
    def is_named(self) -> bool:
        return self.name != USUAL_NAME

    @property
    def seat(self) -> Seat:
        """Its owner, at any table. One who has chosen no face keeps that of their last set-up."""
        own = Seat(self.name if self.is_named else YOU, PERSON, self.settings.face)
        seats = with_own_seat(self.settings.seats, own)
        place = own_place(seats, own)
        return own if place is None else seats[place]

    @property
    def settings(self) -> Settings:
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        old, new = written_settings(self._settings), written_settings(settings)
        changes = {key: new[key] for key in new if new[key] != old[key]}
        if "lessons_done" in changes:  # Another window may have finished others.
            changes["lessons_done"] = partial(_with_lessons, settings.lessons_done)
        self._store.change("settings", changes)
        done = read_settings(self._store["settings"]).lessons_done
        self._settings = replace(settings, lessons_done=done)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def introduce(self, name: str, face: str) -> None:
        """A blank name changes nothing."""
        seats = as_remembered(self.settings.seats, self.seat)
        self.change_settings(face=face, introduced=True, seats=seats)
        if look_of(name):
            self.name = name

    @cached_property
    def ratings(self) -> RatingBook:
        return RatingBook(
            SectionFile(self._disk, self.folder / "ratings.json", SECTIONS, self.is_deleted)
        )

    @property
    def ticket(self) -> Ticket | None:
        """For the table joined last. If it is lost, the seat can still be asked for."""
        with suppress(OSError, RecordError):
            return read_value(self.folder / _JOINED, Ticket)
        return None

    @ticket.setter
    def ticket(self, ticket: Ticket) -> None:
        path = self.folder / _JOINED
        self._disk.keep(
            path, partial(write_whole, path, msgspec.json.encode(ticket, enc_hook=_in_english))
        )

    @property
    def puzzles(self) -> dict[str, bool]:
        """Those that are finished, by id: True if solved, and False if only shown."""
        return {key: value is True for key, value in self._store["puzzles"].items()}

    def finish_puzzle(self, puzzle_id: str, is_solved: bool) -> None:
        self._store.change("puzzles", {puzzle_id: lambda before: is_solved or before is True})

    @property
    def days(self) -> dict[date, DayResult]:
        read = (
            (optional(day, date, None), optional(result, DayResult, None))
            for day, result in self._store["days"].items()
        )
        return {day: result for day, result in read if day and result}

    def keep_day(self, day: date, result: DayResult) -> None:
        """The first score stands, and so does the first par."""

        def merged(written: object) -> object:
            first = optional(written, DayResult, result)
            with_par = result if first.par is None else first
            return msgspec.to_builtins(
                msgspec.structs.replace(with_par, score=first.score, rounds=first.rounds)
            )

        self._store.change("days", {day.isoformat(): merged})

    @property
    def mistakes(self) -> dict[str, KeptMistake | None]:
        """By id, the oldest first. Of one that has been learned, only the id is kept."""
        kept = self._store["mistakes"].items()
        return {key: optional(written, KeptMistake, None) for key, written in kept}

    def keep_mistakes(self, mistakes: Mapping[str, KeptMistake | None]) -> None:
        changes = {key: msgspec.to_builtins(each) or True for key, each in mistakes.items()}
        self._store.change("mistakes", changes)

    def forget_mistakes(self, ids: Iterable[str]) -> None:
        self._store.change("mistakes", dict.fromkeys(ids))

    @property
    def tour(self) -> dict[str, TableResult]:
        """By the table's host."""
        kept = self._store["tour"].items()
        return {host: optional(written, TableResult, TableResult()) for host, written in kept}

    def keep_visit(self, host: str, result: TableResult) -> None:
        """It adds to what is kept, here or by another window."""
        known = result.joined_to(self.tour.get(host, result))

        def merged(written: object) -> object:
            return msgspec.to_builtins(known.joined_to(optional(written, TableResult, known)))

        self._store.change("tour", {host: merged})

    @cached_property
    def rule_sets(self) -> Mapping[str, Rules]:
        kept = {}
        for name, written in self._store["rule_sets"].items():
            try:
                kept[one_line(name)] = read_rules(convert(written, Document))
            except RecordError as error:
                fault = _("The rule set “{name}” can't be used.", name=one_line(name))
                self._disk.tell_once(sentences(fault, str(error)))
        return kept

    def kept_name_of(self, rules: Rules) -> str:
        """Empty unless they are among the rule sets."""
        return next((name for name, kept in self.rule_sets.items() if kept == rules), "")

    def keep_rule_set(self, name: str, rules: Rules) -> None:
        self._change_rule_set(name, written_rules(rules))

    def forget_rule_set(self, name: str) -> None:
        self._change_rule_set(name, None)
        if self.settings.default_rule_set == name:
            self.settings = replace(self.settings, default_rule_set=None)

    def _change_rule_set(self, name: str, written: Document | None) -> None:
        self._store.change("rule_sets", {one_line(name): written})
        vars(self).pop("rule_sets", None)


def _with_lessons(done: tuple[str, ...], written: object) -> list[str]:
    return list(dict.fromkeys([*optional(written, list[str], []), *done]))


def read_settings(written: Document) -> Settings:
    """A number out of range becomes the nearest in range; any other bad value, the usual one."""
    good = {}
    for key, value in with_lower_keys(written, _SETTING_TYPES).items():
        if key in _SETTING_TYPES:
            with suppress(RecordError):
                good[key] = _read_setting(key, value)
    return Settings(**good)


def _read_setting(key: str, written: object) -> Any:
    if key == "rules":
        return read_rules(convert(written, Document))
    if key == "seats":
        seats = read_seats(convert(written, list[Any]))
        return seats if len(seats) in SEATS else Settings().seats
    value = convert(written, _SETTING_TYPES[key])
    if key in RANGES:
        least, most = RANGES[key]
        return max(least, min(value, most))
    return value


def written_settings(settings: Settings) -> Document:
    written: Document = msgspec.to_builtins(settings, enc_hook=_in_english)
    return written | {"rules": written_rules(settings.rules)}
