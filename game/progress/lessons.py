"""A lesson is a record, with a line to say before each of its moves."""

from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from game.engine.match import Match
from game.engine.moves import Move
from game.host.messages.requests import NOT_TAUGHT
from game.host.messages.snapshots import Advice
from game.host.scripts import Script
from game.model.record import Record
from game.model.settings import Settings
from game.resources import ASSETS
from game.storage.format.record import parse_record
from game.words import _

_SLOW_ENOUGH_TO_READ = 2.0


class _Text(msgspec.Struct):
    title: str
    summary: str
    goal: str
    say: list[str]
    closing: str
    on_the_page: list[str] = []  # in place of any of `say` and `closing` that need a mouse

    def __post_init__(self) -> None:
        """tools/words.py collects these texts from the lessons' files."""
        texts = self.title, self.summary, self.goal, self.closing
        self.title, self.summary, self.goal, self.closing = map(_, texts)
        self.say = [line and _(line) for line in self.say]


class _File(msgspec.Struct):
    lesson: _Text


@dataclass(frozen=True)
class Lesson(Script):
    key: str
    text: _Text
    start: Record
    moves: tuple[Move, ...]  # of every seat; none in a lesson that is only about dealing

    def ahead(self, match: Match) -> tuple[Move, ...]:
        return self.moves[len(match.rounds[-1].moves) :] if match.rounds else ()

    def objection(self, match: Match, moves: tuple[Move, ...]) -> str | None:
        if self.is_done(match):
            return _("That is the end of this lesson.")
        if moves != self.ahead(match)[: len(moves)]:
            return NOT_TAUGHT
        return None

    def cue(self, match: Match) -> Advice:
        if self.is_done(match):
            return Advice(self.text.closing)
        ahead = self.ahead(match)
        own = [move for move in ahead[:1] if self.start.seats[move.seat].is_person]
        return Advice(self.text.say[len(self.moves) - len(ahead)], next(iter(own), None))

    def is_done(self, match: Match) -> bool:
        return bool(match.rounds) and not self.ahead(match)

    def pacing(self, settings: Settings) -> Settings:
        return replace(settings, call_assist=True, pace=_SLOW_ENOUGH_TO_READ)


def read_lessons(for_the_page: bool = False) -> list[Lesson]:
    return [_read(path, for_the_page) for path in sorted(ASSETS.glob("lessons/*.json"))]


def _read(path: Path, for_the_page: bool) -> Lesson:
    data = path.read_bytes()
    record, text = parse_record(data), msgspec.json.decode(data, type=_File).lesson
    if for_the_page and text.on_the_page:
        pairs = zip(text.on_the_page, (*text.say, text.closing), strict=True)
        *text.say, text.closing = (_(other) if other else usual for other, usual in pairs)
    key = path.stem.partition("-")[2]  # without the number, so that lessons can be reordered
    if not record.match.rounds:
        return Lesson(key, text, record, ())
    start = replace(record, match=record.match.rewound(0, 0))
    return Lesson(key, text, start, record.match.rounds[0].moves)
