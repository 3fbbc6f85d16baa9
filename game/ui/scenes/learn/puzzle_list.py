"""Every puzzle by its grade, with those that are solved marked."""

from functools import partial

from game.engine.rules import PRESET_TITLES
from game.progress.puzzles import Puzzle
from game.ui import card_pictures
from game.ui.app import App
from game.ui.art.metrics import CardSize
from game.ui.scenes.learn.puzzle_table import GRADES, PuzzleTable, all_puzzles, next_puzzle
from game.ui.scenes.page import LEFT, RIGHT, TOP, Page
from game.ui.shell import theme
from game.ui.shell.widgets import Button, Label, Picture

_SPLIT, _ACROSS = 240, 12
_X, _WIDTH = _SPLIT + 32, RIGHT - _SPLIT - 52


class PuzzleList(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        following = next_puzzle(app.profile)
        self._grade = following.grade if following else 1

    def build(self) -> None:
        puzzles, finished = all_puzzles(), self.app.profile.puzzles
        solved = [each for each in puzzles if finished.get(each.id)]
        self.heading("Puzzles", f"{len(solved)} of {len(puzzles)} solved")
        self.panel(LEFT, _SPLIT)
        self.panel(_SPLIT + 12, RIGHT)
        for grade, title in enumerate(GRADES, 1):
            place = (LEFT + 12, TOP + 12 + (grade - 1) * 96, _SPLIT - LEFT - 24, 88)
            self.tab(place, title, partial(self._show, grade), grade == self._grade)
            counts = (sum(each.grade == grade for each in some) for some in (solved, puzzles))
            rect = self.box(_SPLIT - 104, place[1], 80, 88)
            Label(self, rect, "{} of {}".format(*counts), 14, theme.MUTED, align="right")
        shown = [each for each in puzzles if each.grade == self._grade]
        following = next((each for each in shown if each.id not in finished), None)
        for at, puzzle in enumerate(shown):
            row, column = divmod(at, _ACROSS)
            rect = self.box(
                _X + column * _WIDTH / _ACROSS, TOP + 18 + row * 58, _WIDTH / _ACROSS - 7, 51
            )
            label = f"{puzzle.number}?" if finished.get(puzzle.id) is False else str(puzzle.number)
            Button(
                self,
                rect,
                label,
                partial(self._open, puzzle),
                primary=puzzle in solved,
                size=15,
                key=puzzle.id,
            )
        key = "Gold ones are solved. A question mark means that you have only seen the solution."
        Label(self, self.box(_X, TOP + 250, _WIDTH, 24), key, 14, theme.MUTED)
        self._preview(following or shown[0])
        self.focus = self.footer(("Solve it", partial(self._open, following or shown[0])))[0]

    def _preview(self, puzzle: Puzzle) -> None:
        self.caption(
            _X, TOP + 296, _WIDTH, f"Puzzle {puzzle.number} · {PRESET_TITLES[puzzle.preset]}"
        )
        Label(self, self.box(_X, TOP + 322, _WIDTH, 26), puzzle.goal)
        row, size = puzzle.start.match.position.discards, CardSize.of(self.px(116))
        picture = card_pictures.row(row, size, self.px(_WIDTH), self.settings)
        Picture(self, self.box(_X, TOP + 360, _WIDTH, 120), picture)

    def _show(self, grade: int) -> None:
        self._grade = grade
        self.refresh()

    def _open(self, puzzle: Puzzle) -> None:
        self.app.push(PuzzleTable(self.app, puzzle))
