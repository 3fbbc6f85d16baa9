"""A puzzle on the real table."""

from dataclasses import replace
from datetime import date
from functools import reduce

from game.engine.match import Match
from game.host.history import InMemory
from game.model.casting import for_a_new_match, with_own_seat
from game.progress import mistakes
from game.progress.dilemmas import Dilemma, Verdict
from game.progress.puzzles import Puzzle, all_puzzles, next_puzzle
from game.seat.modes import PuzzleMode
from game.seat.text import rule_book
from game.storage.profiles.profile import Profile
from game.ui.app import App
from game.ui.avatars import likenesses
from game.ui.scenes.learn.puzzle_verdict import PuzzleVerdict
from game.ui.scenes.tables.hosted_table import HostedTable, host_for, watching
from game.ui.shell.dialogs import Choice
from game.words import _, joined, pgettext

GRADES = (pgettext("puzzle", "Gentle"), _("Easy"), _("Middling"), _("Hard"), _("Fiendish"))
_LANDING = 0.9  # seconds, for the last cards to reach their places


def tally(profile: Profile) -> str:
    """Puzzles of earlier releases that were solved still count."""
    solved = {key for key, is_solved in profile.puzzles.items() if is_solved}
    every = solved | {each.id for each in all_puzzles()}
    return _("{done} of {all} solved", done=len(solved), all=len(every))


class PuzzleTable(HostedTable):
    def __init__(self, app: App, puzzle: Puzzle | Dilemma) -> None:
        self.puzzle, match = puzzle, puzzle.start.match
        self._verdict: Verdict | None = None
        self._landing = _LANDING
        seats = with_own_seat(for_a_new_match(puzzle.start.seats), app.profile.seat)
        self._start = replace(puzzle.start, seats=seats)
        aces = _("aces high or low") if match.rules.ace_high else _("aces low")
        rules = joined(", ", (rule_book.title(match.rules), aces))
        number = _("Puzzle {number}", number=puzzle.number)
        self._is_own = puzzle.theme == "mistake"
        grade = GRADES[puzzle.grade - 1] if isinstance(puzzle, Puzzle) else ""
        title = joined(" · ", (puzzle.kind, "" if self._is_own else number, grade, rules))
        take = puzzle.solution[0] if isinstance(puzzle, Puzzle) else None
        super().__init__(
            app,
            host_for(app, InMemory(self._start), puzzle),
            PuzzleMode(title, puzzle.nudges, take, len(match.rounds[-1].moves)),
            _("This is a puzzle. Those that you solve are remembered."),
            {
                "solution": self._solution,
                "explain": self._explain,
                "again": self._again,
                "onward": self._next,
            },
        )

    def update(self, seconds: float) -> bool:
        if self.presenter.local.snapshot.script_done and not self._verdict:
            self._verdict = self.puzzle.verdict(self.record.match)
            self._finish(bool(self._verdict and self._verdict.is_right))
            self.app.input.guard()
        is_waiting = bool(self._verdict) and self._landing > 0
        self._landing -= seconds * is_waiting
        changed = super().update(seconds)
        if is_waiting and self._landing <= 0:
            self._explain()
        return changed or is_waiting

    def _finish(self, is_solved: bool) -> None:
        if self._is_own:
            mistakes.note_try(self.app.profile, self.puzzle.id, is_solved, date.today())
        else:
            self.app.profile.finish_puzzle(self.puzzle.id, is_solved)
        if is_solved:
            self.app.play_sound("win")

    def _explain(self) -> None:
        self._landing = 0
        if self._verdict:
            self._show(self._verdict)

    def _show(self, verdict: Verdict) -> None:
        ways: list[Choice] = [(_("See the table"), None), (_("Next puzzle"), self._next)]
        face = likenesses(self._start.seats)[self._start.match.position.turn]
        grade = _("Grade: {grade}", grade=GRADES[self.puzzle.grade - 1])
        line: str = joined(" · ", (grade, tally(self.app.profile) if verdict.is_right else ""))
        if self._is_own:
            line = mistakes.outlook(self.app.profile, self.puzzle.id)
        self.app.push(PuzzleVerdict(self.app, verdict, face, line, ways))

    def _solution(self) -> None:
        self._finish(is_solved=False)
        if isinstance(self.puzzle, Dilemma):
            self._show(self.puzzle.answer())
            return
        solved = reduce(Match.play, self.puzzle.solution, self._start.match)
        onward = _("Next puzzle"), self._next_after_watching
        self.app.push(watching(self.app, self._start, solved, self.state.heading.title, onward))

    def _next_after_watching(self) -> None:
        self.app.pop()
        self._next()

    def _again(self) -> None:
        self.app.replace(PuzzleTable(self.app, self.puzzle))

    def _next(self) -> None:
        following = next_puzzle(self.app.profile, self.puzzle)
        if self._is_own:
            following = next(iter(mistakes.waiting(self.app.profile, date.today())), None)
        if following:
            self.app.replace(PuzzleTable(self.app, following))
        else:
            self.app.pop()
