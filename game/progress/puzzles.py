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
from game.words import _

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
            return _("Take from the row, and go out in this turn.")
        return _("Take from the row, and put down {goal} points in this turn.", goal=self.points)

    def gained(self, match: Match) -> int:
        return table_points(match.position, 0) - table_points(match.rounds[0].start, 0)

    def ahead(self, match: Match) -> tuple[Move, ...]:
        """Nobody else moves."""
        return ()

    def objection(self, match: Match, moves: tuple[Move, ...]) -> str | None:
        if moves[0].verb in ("draw", "pass"):
            return _("A puzzle begins with a take from the row.")
        return _("The puzzle is solved.") if self.is_done(match) else None

    def is_done(self, match: Match) -> bool:
        if self.points is None:
            return match.position.went_out == 0
        return self.gained(match) >= self.points and not match.position.owed

    def cue(self, match: Match) -> Advice:
        return Advice(self._standing(match))

    def _standing(self, match: Match) -> str:
        gained, goal = self.gained(match), self.points
        is_turn_over = match.position.turn != 0 or match.position.over
        if goal is None:
            if self.is_done(match):
                return _("Solved: you went out!")
            failed = _("That turn is over, and you still hold cards. Try again.")
            return failed if is_turn_over else self.goal
        if self.is_done(match):
            return _("Solved: {points} points!", points=gained)
        if is_turn_over:
            return _(
                "That turn made {made} of the {goal} points. Try again.", made=gained, goal=goal
            )
        so_far = _("That makes {made} of the {goal} points so far.", made=gained, goal=goal)
        return so_far if gained else self.goal


@cache
def read_puzzles(path: Path) -> list[Puzzle]:
    """The easiest first. A position is read only when it is wanted."""
    found = []
    for number, raw in enumerate(msgspec.json.decode(path.read_bytes(), type=list[msgspec.Raw]), 1):
        written = msgspec.json.decode(raw, type=_Written)
        about, preset = written.puzzle, written.rules.preset
        solution = tuple(map(parse_move, about.solution))
        facts = about.id, about.grade, preset, about.theme, about.points
        found.append(Puzzle(number, *facts, solution, bytes(raw)))
    return found
