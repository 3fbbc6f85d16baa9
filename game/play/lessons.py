"""A lesson is a record, with words to say before each of its moves."""

from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from game.engine.match import Match
from game.engine.moves import Move
from game.storage.record import Record, parse_record


class _Words(msgspec.Struct):
    title: str
    summary: str
    say: list[str]
    closing: str


class _File(msgspec.Struct):
    lesson: _Words


@dataclass(frozen=True)
class Lesson:
    key: str
    words: _Words
    start: Record
    script: tuple[Move, ...]  # of every seat; none in a lesson that is only about dealing

    def is_done(self, match: Match) -> bool:
        return bool(match.rounds) and len(match.rounds[-1].moves) >= len(self.script)

    def ahead(self, match: Match) -> tuple[Move, ...]:
        return self.script[len(match.rounds[-1].moves) :] if match.rounds else ()

    def instruction(self, match: Match) -> str:
        if self.is_done(match):
            return self.words.closing
        return self.words.say[len(self.script) - len(self.ahead(match))]


def read_lessons(folder: Path) -> list[Lesson]:
    return [_read(path) for path in sorted(folder.glob("*.json"))]


def _read(path: Path) -> Lesson:
    data = path.read_bytes()
    record, words = parse_record(data), msgspec.json.decode(data, type=_File).lesson
    key = path.stem.partition("-")[2]  # without the number, so that lessons can be reordered
    if not record.match.rounds:
        return Lesson(key, words, record, ())
    start = replace(record, match=record.match.rewound(0, 0))
    return Lesson(key, words, start, record.match.rounds[0].moves)
