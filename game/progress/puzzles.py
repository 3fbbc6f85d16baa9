"""A puzzle is a set-up position with a goal for one turn, which must begin from the row."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

import msgspec

from game.engine.match import Match
from game.engine.moves import Move, parse_move
from game.engine.scoring import table_points
from game.host.messages.snapshots import Advice
from game.host.scripts import Script
from game.model.record import Record
from game.storage.format.record import parse_record

Theme = Literal["dig", "order", "split", "steal"]


class _About(msgspec.Struct):
    id: str
    grade: int
    theme: Theme
    solution: list[str]
    points: int | None = None


class _Rules(msgspec.Struct):
    preset: str


class _Written(msgspec.Struct):
    puzzle: _About
    rules: _Rules


@dataclass(frozen=True)
class Puzzle(Script):
    number: int  # from 1
    id: str
    grade: int
    preset: str
    theme: Theme
    points: int | None  # None where the goal is to go out
    solution: tuple[Move, ...]
    _written: bytes

    deals_again = False

    @cached_property
    def start(self) -> Record:
        return parse_record(self._written)

    @property
    def goal(self) -> str:
        if self.points is None:
            return "Take from the row, and go out in this turn."
        return f"Take from the row, and put down {self.points} points in this turn."

    def gained(self, match: Match) -> int:
        return table_points(match.position, 0) - table_points(match.rounds[0].start, 0)

    def ahead(self, match: Match) -> tuple[Move, ...]:
        """Nobody else moves."""
        return ()

    def objection(self, match: Match, moves: tuple[Move, ...]) -> str | None:
        if moves[0].verb in ("draw", "pass"):
            return "A puzzle begins with a take from the row."
        return "The puzzle is solved." if self.is_done(match) else None

    def is_done(self, match: Match) -> bool:
        if self.points is None:
            return match.position.went_out == 0
        return self.gained(match) >= self.points and not match.position.owed

    def cue(self, match: Match) -> Advice:
        position, gained = match.position, self.gained(match)
        if self.is_done(match):
            return Advice(
                "Solved: you went out!" if self.points is None else f"Solved: {gained} points!"
            )
        if position.turn != 0 or position.over:
            if self.points is None:
                return Advice("That turn is over, and you still hold cards. Try again.")
            return Advice(f"That turn made {gained} of the {self.points} points. Try again.")
        if self.points is None or not gained:
            return Advice(self.goal)
        return Advice(f"That makes {gained} of the {self.points} points so far.")


@cache
def read_puzzles(path: Path) -> list[Puzzle]:
    """The easiest first. A position is read only when it is wanted."""
    found = []
    for number, raw in enumerate(msgspec.json.decode(path.read_bytes(), type=list[msgspec.Raw]), 1):
        written = msgspec.json.decode(raw, type=_Written)
        about, preset = written.puzzle, written.rules.preset
        solution = tuple(map(parse_move, about.solution))
        found.append(
            Puzzle(
                number,
                about.id,
                about.grade,
                preset,
                about.theme,
                about.points,
                solution,
                bytes(raw),
            )
        )
    return found
