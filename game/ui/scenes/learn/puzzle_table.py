"""A puzzle on the real table."""

from dataclasses import replace
from functools import reduce

from game.engine.match import Match
from game.engine.rules import PRESET_TITLES
from game.host.history import InMemory
from game.model.casting import for_a_new_match, with_own_seat
from game.progress.puzzles import Puzzle, Theme, read_puzzles
from game.resources import ASSETS
from game.seat.modes import PuzzleMode
from game.storage.profiles.profile import Profile
from game.ui.app import App
from game.ui.scenes.tables.hosted_table import HostedTable, host_for, watching
from game.words import _, joined
from game.words.cards import name

GRADES = (_("Gentle"), _("Easy"), _("Middling"), _("Hard"), _("Fiendish"))
_NUDGES: dict[Theme, str] = {
    "dig": _("Look further back along the row than the first card that you can use."),
    "order": _("It matters where each card goes, and which goes first."),
    "split": _("The longest meld isn't always the best: one of its cards may be needed elsewhere."),
    "steal": _("There is a joker on the table that you could buy."),
}


def all_puzzles() -> list[Puzzle]:
    return read_puzzles(ASSETS / "puzzles.json")


def next_puzzle(profile: Profile, after: int = 0) -> Puzzle | None:
    """The first that is neither solved nor shown, from that number on and round."""
    puzzles, finished = all_puzzles(), profile.puzzles
    return next((p for p in (*puzzles[after:], *puzzles[:after]) if p.id not in finished), None)


class PuzzleTable(HostedTable):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        self.puzzle, self._is_kept = puzzle, False
        seats = with_own_seat(for_a_new_match(puzzle.start.seats), app.profile.seat)
        self._start = replace(puzzle.start, seats=seats)
        match, first = puzzle.start.match, puzzle.solution[0]
        aces = _("aces high or low") if match.rules.ace_high else _("aces low")
        rules = joined(", ", (PRESET_TITLES[puzzle.preset], aces))
        number = _("Puzzle {number}", number=puzzle.number)
        title = joined(" · ", (number, GRADES[puzzle.grade - 1], rules))
        begin = _("Begin by taking the {card}.", card=name(match.position.discards[-first.number]))
        super().__init__(
            app,
            host_for(app, InMemory(self._start), puzzle),
            PuzzleMode(title, first, (_NUDGES[puzzle.theme], begin)),
            _("This is a puzzle. Those that you solve are remembered."),
            {"solution": self._solution, "again": self._again, "onward": self._next},
        )

    def update(self, seconds: float) -> bool:
        if self.presenter.local.snapshot.script_done and not self._is_kept:
            self._is_kept = True
            self.app.profile.finish_puzzle(self.puzzle.id, is_solved=True)
            self.app.play_sound("win")
            self.app.input.guard()
        return super().update(seconds)

    def _solution(self) -> None:
        self.app.profile.finish_puzzle(self.puzzle.id, is_solved=False)
        solved = reduce(Match.play, self.puzzle.solution, self._start.match)
        onward = _("Next puzzle"), self._next_after_watching
        self.app.push(watching(self.app, self._start, solved, self.state.heading.title, onward))

    def _next_after_watching(self) -> None:
        self.app.pop()
        self._next()

    def _again(self) -> None:
        self.app.replace(PuzzleTable(self.app, self.puzzle))

    def _next(self) -> None:
        if following := next_puzzle(self.app.profile, self.puzzle.number):
            self.app.replace(PuzzleTable(self.app, following))
        else:
            self.app.pop()
