"""A puzzle is a set-up position with a goal for one turn, which must begin from the row."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

import msgspec

from game.engine.legal import plays
from game.engine.match import Match
from game.engine.moves import Move, parse_move
from game.engine.scoring import table_points
from game.host.messages.snapshots import Advice
from game.host.scripts import Script
from game.model.record import Record
from game.progress.choice_facts import named
from game.progress.dilemmas import Dilemma, Line, Verdict, read_dilemmas
from game.resources import ASSETS
from game.storage.format.record import parse_record
from game.storage.profiles.profile import Profile
from game.words import _, ngettext, sentences
from game.words.cards import name, names

Theme = Literal["dig", "order", "split", "steal"]

_NUDGES: dict[Theme, str] = {
    "dig": _("Look further back along the row than the first card that you can use."),
    "order": _("It matters where each card goes, and which goes first."),
    "split": _("The longest meld isn't always the best: one of its cards may be needed elsewhere."),
    "steal": _("There is a joker on the table that you could buy."),
}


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

    @property
    def kind(self) -> str:
        return _("Go out in one turn") if self.points is None else _("Find the points")

    @property
    def nudges(self) -> tuple[str, ...]:
        card = self.start.match.position.discards[-self.solution[0].number]
        return _NUDGES[self.theme], _("Begin by taking the {card}.", card=name(card))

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
        position, gained, goal = match.position, self.gained(match), self.points
        if self.is_done(match):
            went_out = _("Solved: you went out!")
            return went_out if goal is None else _("Solved: {points} points!", points=gained)
        if position.turn != 0 or position.over:
            if goal is None:
                return _("That turn is over, and you still hold cards. Try again.")
            return _(
                "That turn made {made} of the {goal} points. Try again.", made=gained, goal=goal
            )
        if not position.drawn:
            return self.goal
        so_far: str = ngettext("{n} card is left.", "{n} cards are left.", len(position.hand))
        if goal is not None:
            so_far = _("You have {made} of the {goal} points.", made=gained, goal=goal)
        if position.owed:
            return sentences(so_far, _("You must play the {cards}.", cards=names(position.owed)))
        if goal is None and len(position.hand) == 1:
            return _("Discard your last card to go out.")
        stuck = _("Nothing more can be played: undo, or restart.")
        return sentences(so_far, _("Play on.") if any(plays(position)) else stuck)

    def verdict(self, match: Match) -> Verdict | None:
        if not self.is_done(match):
            return None
        start, (take, *moves) = match.rounds[0].start, match.rounds[0].moves
        played = tuple(card for move in moves if move.verb != "discard" for card in move.cards)
        lines = (
            Line(named(start, (take,)), "", start.discards[-take.number :]),
            Line(_("Put down {points} points", points=self.gained(match)), "", played),
        )
        proof = "" if self.points is None else _("No take from the row can score more.")
        return Verdict(True, self._standing(match), lines, proof)


def read_puzzles(path: Path) -> list[Puzzle]:
    """A position is read only when it is wanted."""
    found = []
    for raw in msgspec.json.decode(path.read_bytes(), type=list[msgspec.Raw]):
        written = msgspec.json.decode(raw, type=_Written)
        about, solution = written.puzzle, tuple(map(parse_move, written.puzzle.solution))
        facts = about.id, about.grade, written.rules.preset, about.theme, about.points
        found.append(Puzzle(0, *facts, solution, bytes(raw)))
    return found


@cache
def all_puzzles() -> list[Puzzle | Dilemma]:
    """Each kind is numbered by itself.

    Dilemmas are not put in order of grade, since the lowest levels never hold cards back, and so a
    grade would give the answer away.
    """
    counting = sorted(read_puzzles(ASSETS / "puzzles.json"), key=lambda each: each.grade)
    dilemmas = sorted(read_dilemmas(ASSETS / "dilemmas.json"), key=lambda each: each.id[-8:])
    kinds: dict[str, list[Puzzle | Dilemma]] = {}
    every: list[Puzzle | Dilemma] = [*counting, *dilemmas]
    for each in every:
        kinds.setdefault(each.kind, []).append(each)
    return [replace(each, number=at) for kind in kinds.values() for at, each in enumerate(kind, 1)]


def next_puzzle(profile: Profile, after: Puzzle | Dilemma | None = None) -> Puzzle | Dilemma | None:
    """Of those neither solved nor shown: the next of that kind, or else the kinds take turns."""
    left = [each for each in all_puzzles() if each.id not in profile.puzzles]
    alike = [p for p in left if after and p.kind == after.kind and p.number > after.number]
    return min(alike or left, key=lambda each: each.number, default=None)
