"""A puzzle on the real table."""

from dataclasses import replace
from functools import reduce

import pygame

from game.engine.match import Match
from game.engine.moves import Move
from game.engine.rules import PRESET_TITLES
from game.host.history import InMemory
from game.model.casting import for_a_new_match
from game.progress.puzzles import Puzzle, Theme, read_puzzles
from game.resources import ASSETS
from game.seat.replies import Remark
from game.storage.profiles.profile import Profile
from game.ui.app import App
from game.ui.scenes.tables.hosted_table import HostedTable
from game.ui.scenes.tables.watching import WatchingTable
from game.ui.table.controls import Tool, Tools
from game.words.cards import name

GRADES = ("Gentle", "Easy", "Middling", "Hard", "Fiendish")
_NUDGES: dict[Theme, str] = {
    "dig": "Look further down the row than the first card that you can use.",
    "order": "It matters where each card goes, and which goes first.",
    "split": "The longest meld isn't always the best: one of its cards may be needed elsewhere.",
    "steal": "There is a joker on the table that you could buy.",
}


def all_puzzles() -> list[Puzzle]:
    return read_puzzles(ASSETS / "puzzles.json")


def next_puzzle(profile: Profile, after: int = 0) -> Puzzle | None:
    """The first that is neither solved nor shown, from that number on and round."""
    puzzles, finished = all_puzzles(), profile.puzzles
    return next((p for p in (*puzzles[after:], *puzzles[:after]) if p.id not in finished), None)


class PuzzleTable(HostedTable):
    menu_note = "This is a puzzle. Those that you solve are remembered."

    def __init__(self, app: App, puzzle: Puzzle) -> None:
        self.puzzle, self._nudges, self._is_kept = puzzle, 0, False
        self._start = replace(puzzle.start, seats=for_a_new_match(puzzle.start.seats))
        aces = "aces high or low" if puzzle.start.match.rules.ace_high else "aces low"
        grade, preset = GRADES[puzzle.grade - 1], PRESET_TITLES[puzzle.preset]
        self._name = f"Puzzle {puzzle.number} · {grade} · {preset}, {aces}"
        super().__init__(app, InMemory(self._start), puzzle, self._name)

    def line(self) -> str:
        cue = self.screen.snapshot.cue
        is_busy = self.remark or self.screen.arrangement.waiting
        return super().line() if is_busy or not cue else cue.message

    def advice(self) -> Move | None:
        is_pointed_out = self._nudges > 1 and not self.screen.snapshot.events
        return self.puzzle.solution[0] if is_pointed_out else None

    def tools(self) -> Tools:
        tools, screen = super().tools(), self.screen
        keys = (pygame.K_n, *(() if self.focus else (pygame.K_RETURN,)))
        if screen.snapshot.script_done:
            return Tools(
                Tool("Next puzzle", self._next, True, keys),
                [Tool("Back", self.app.pop)],
                (),
                tools.menus,
            )
        helps = [Tool("Nudge", self._nudge, keys=(pygame.K_h,)), Tool("Solution", self._solution)]
        if not screen.on_turn:
            undo = [] if screen.position.over else tools.small[:1]
            return Tools(Tool("Try again", self._again, True, keys), undo, helps, tools.menus)
        main = tools.main if screen.position.drawn else Tool("Take from the row", None)
        restart = Tool("Restart", self._again if screen.snapshot.events else None)
        return Tools(main, [tools.small[0], tools.small[2], restart], helps, tools.menus)

    def update(self, seconds: float) -> bool:
        if self.screen.snapshot.script_done and not self._is_kept:
            self._is_kept = True
            self.app.profile.finish_puzzle(self.puzzle.id, is_solved=True)
            self.app.play_sound("win")
            self.app.input.guard()
        return super().update(seconds)

    def _nudge(self) -> None:
        """First the idea, and then the card to take."""
        self._nudges += 1
        card = self._start.match.position.discards[-self.puzzle.solution[0].number]
        idea = _NUDGES[self.puzzle.theme]
        self.show(Remark(idea if self._nudges % 2 else f"Begin by taking the {name(card)}."))

    def _solution(self) -> None:
        self.app.profile.finish_puzzle(self.puzzle.id, is_solved=False)
        solved = reduce(Match.play, self.puzzle.solution, self._start.match)
        onward = Tool("Next puzzle", self._next_after_watching)
        self.app.push(WatchingTable(self.app, self._start, solved, self._name, onward))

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
