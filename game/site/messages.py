"""What the page and the worker say to each other, besides what a page and a host do.

After changing it, run `python -m tools.page_types`.
"""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from game.engine.rules import Rules
from game.model.casting import with_faces
from game.model.seats import Seat
from game.net.protocol.host_messages import HostMessage, RuleBook
from game.words import capitalised
from game.words.levels import LEVEL_NAMES

# From the page.


class Start(Struct, tag_field="type", tag="start"):
    files: dict[str, str]  # all that the browser has kept
    today: date
    match: str = ""  # that was open before a reload


class Choice(Struct, tag_field="type", tag="choice"):
    """Something done in a menu."""

    do: str
    today: date
    key: str = ""
    value: str | int | bool | None = None


# To the page.


class Files(HostMessage, tag="files"):
    """For the browser to keep. One with no text has been deleted."""

    changed: list[tuple[str, str | None]]


class Sitter(Struct):
    name: str
    face: str
    team: int
    level: str  # empty for a person


def sitters(seats: Sequence[Seat], rules: Rules) -> list[Sitter]:
    return [
        Sitter(
            seat.name,
            seat.character or "",
            rules.team(at, len(seats)),
            "" if seat.is_person else capitalised(LEVEL_NAMES[seat.player]),
        )
        for at, seat in enumerate(with_faces(seats))
    ]


class Option(Struct):
    key: str
    label: str
    is_marked: bool = False  # as chosen, or as done
    note: str = ""
    is_enabled: bool = True
    cards: Sequence[str] = ()


class TitleScreen(HostMessage, tag="title"):
    you: Sitter
    label: str  # of the gold button
    lines: Sequence[str]  # about the match that it opens
    players: list[Sitter]
    month: str
    day: int
    about_the_day: Sequence[str]
    guide: str
    about_the_lessons: str


class SettingsScreen(HostMessage, tag="settings"):
    name: str
    face: str


class NewMatchScreen(HostMessage, tag="new-match"):
    rule_sets: list[Option]
    summary: str
    players: list[Sitter]
    count: str
    limits: tuple[int, int]  # of the players
    note: str
    problem: str


class SeatScreen(HostMessage, tag="seat"):
    team: int
    characters: list[Option]
    levels: list[Option]


class SwitchRow(Struct):
    key: str
    label: str
    explanation: str
    mark: str
    value: bool | int | None  # unless it has choices
    choices: list[Option]
    blank: str  # what it means to give no number


class HouseRulesScreen(HostMessage, tag="house-rules"):
    presets: list[Option]
    tabs: list[Option]
    search: str
    rows: list[SwitchRow]
    why_none: str
    problem: str


class RulesScreen(HostMessage, tag="read"):
    title: str
    book: RuleBook


class LessonsScreen(HostMessage, tag="lessons"):
    guide: str
    welcome: str
    lessons: list[Option]
    onward: Option


class MatchRow(Struct):
    id: str
    name: str
    lines: Sequence[str]
    players: list[Sitter]  # none if it can't be read


class MatchesScreen(HostMessage, tag="matches"):
    rows: list[MatchRow]
    note: str


class DayCard(Struct):
    verdict: str
    medal: int | None  # its place among these scores
    medal_scores: Sequence[int]
    by_round: list[tuple[str, str, str]]
    notes: list[str]
    line_to_share: str


class DayScreen(HostMessage, tag="day"):
    title: str
    game: str
    summary: str
    rivals: list[Sitter]
    aim: str
    label: str
    card: DayCard | None


class TableScreen(HostMessage, tag="at-table"):
    """The table itself follows, as from a host."""

    number: int  # which is new for each table
    match: str  # its id; a lesson has none
    card: DayCard | None  # once a daily deal is over
