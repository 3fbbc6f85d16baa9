"""The tour: each character hosts a table, a win opens the next, and stars earn prizes."""

from dataclasses import replace
from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec

from game.engine.cards import Cards
from game.engine.rules import PRESET_TITLES, Rules
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.record import Record, title_of_visit
from game.model.results import TableResult
from game.model.seats import Seat
from game.progress.feats import YOUR_SEAT, Feat
from game.resources import ASSETS
from game.storage.format.switches import read_rules
from game.storage.profiles.profile import Profile
from game.words import _

WIN = "win"  # the first star of every table


class Table(msgspec.Struct, forbid_unknown_fields=True):
    host: str
    place: str
    greeting: str
    rules: dict[str, Any]  # as in a record
    rounds: int
    seats: tuple[str, ...]  # the characters, clockwise from the player's left
    feats: tuple[Feat, Feat]
    felt: str  # with `cards`, how the map draws it
    cards: Cards

    def __post_init__(self) -> None:
        """tools/words.py collects these texts from the file."""
        self.place, self.greeting = map(_, (self.place, self.greeting))
        for feat in self.feats:
            feat.goal, feat.tip = map(_, (feat.goal, feat.tip))

    @property
    def name(self) -> str:
        return CHARACTERS[self.host].name

    @property
    def game(self) -> str:
        return PRESET_TITLES[self.rules["preset"]]

    @property
    def house_rules(self) -> Rules:
        """For a match of full length."""
        return read_rules(self.rules)

    @property
    def stars(self) -> tuple[str, ...]:
        return WIN, *(feat.counts for feat in self.feats)

    def visit(self, player: Seat) -> Record:
        rules = replace(self.house_rules, rounds=self.rounds)
        record = Record.shuffled(rules, (player, *map(seat_for, self.seats)))
        return replace(record, title=title_of_visit(self.host), visit=self.host)

    def result_of(self, record: Record) -> TableResult:
        """Of a finished visit."""
        is_won = record.winner == YOUR_SEAT
        if record.assisted or record.conceded is not None:
            return TableResult(is_won)
        done = (feat.counts for feat in self.feats if feat.is_done(record.match))
        return TableResult(is_won, (*[WIN] * is_won, *done))


class Prize(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stars: int
    setting: Literal["felt", "back"]
    value: str


class Tour(msgspec.Struct, forbid_unknown_fields=True):
    tables: list[Table]
    prizes: list[Prize]


@cache
def tour() -> Tour:
    return msgspec.json.decode((ASSETS / "tour.json").read_bytes(), type=Tour)


def table_of(record: Record) -> Table | None:
    return next((table for table in tour().tables if table.host == record.visit), None)


def beside(table: Table, by: int) -> Table | None:
    tables = tour().tables
    at = tables.index(table) + by
    return tables[at] if at in range(len(tables)) else None


class Progress:
    """How far a profile had come when this was made."""

    def __init__(self, profile: Profile) -> None:
        self._results = profile.tour

    def has_won(self, table: Table) -> bool:
        return self._results.get(table.host, TableResult()).won

    def is_open(self, table: Table) -> bool:
        before = beside(table, -1)
        return before is None or self.has_won(before) or self.has_won(table)

    def stars_at(self, table: Table) -> list[str]:
        earned = self._results.get(table.host, TableResult()).stars
        return [star for star in table.stars if star in earned]

    @property
    def stars(self) -> int:
        return sum(len(self.stars_at(table)) for table in tour().tables)

    @property
    def prizes(self) -> list[Prize]:
        return [prize for prize in tour().prizes if prize.stars <= self.stars]

    @property
    def next_table(self) -> Table | None:
        """The first that is still to be won, or else the first that has a star left."""
        tables = tour().tables
        unwon = [table for table in tables if not self.has_won(table)]
        short = [table for table in tables if len(self.stars_at(table)) < len(table.stars)]
        return next(iter(unwon or short), None)


class Gains(NamedTuple):
    """What a visit has added to the profile."""

    stars: tuple[str, ...] = ()
    is_first_win: bool = False
    prizes: tuple[Prize, ...] = ()


def settle(profile: Profile, table: Table, record: Record) -> Gains:
    """A visit that was begun in another profile counts only if its table is open in this one."""
    before = Progress(profile)
    if not before.is_open(table):
        return Gains()
    profile.keep_visit(table.host, table.result_of(record))
    after = Progress(profile)
    return Gains(
        tuple(star for star in after.stars_at(table) if star not in before.stars_at(table)),
        after.has_won(table) and not before.has_won(table),
        tuple(prize for prize in after.prizes if prize not in before.prizes),
    )
