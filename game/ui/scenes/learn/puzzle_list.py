"""Every puzzle by its grade, with those that are solved marked."""

from functools import partial

from game.engine.rules import PRESET_TITLES
from game.progress.puzzles import Puzzle
from game.ui import card_pictures
from game.ui.app import App
from game.ui.art.metrics import CardSize
from game.ui.scenes.learn.puzzle_table import GRADES, PuzzleTable, all_puzzles, next_puzzle
from game.ui.scenes.page import (
    Page,
    caption,
    heading,
    panel,
    tab,
)
from game.ui.shell import theme
from game.ui.shell.layout import Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Picture
from game.words import _, joined

_ACROSS = 12


class PuzzleList(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        following = next_puzzle(app.profile)
        self._grade = following.grade if following else 1

    def build(self) -> None:
        puzzles, finished = all_puzzles(), self.app.profile.puzzles
        solved = [each for each in puzzles if finished.get(each.id)]
        tabs = []
        for grade, title in enumerate(GRADES, 1):
            done, every = (sum(each.grade == grade for each in some) for some in (solved, puzzles))
            count = Label(_("{done} of {all}", done=done, all=every), 14, theme.MUTED)
            tabs.append(tab(title, partial(self._show, grade), grade == self._grade, count).grow())
        shown = [each for each in puzzles if each.grade == self._grade]
        following = next((each for each in shown if each.id not in finished), shown[0])
        key = _("Gold ones are solved. A question mark means that you have only seen the solution.")
        chooser = panel(
            grid((self._button(each, finished.get(each.id)) for each in shown), _ACROSS, gap=7),
            Label(key, 14, theme.MUTED),
            Space(),
            *self._preview(following),
            gap=6,
            pad=18,
        )
        tally = _("{done} of {all} solved", done=len(solved), all=len(puzzles))
        solve = Button(_("Solve it"), partial(self._open, following), primary=True)
        body = Row(panel(*tabs, pad=12).sized(236), chooser.grow(), gap=12)
        self.show(heading(_("Puzzles"), tally), body, solve)
        self.focus = solve

    def _button(self, puzzle: Puzzle, is_solved: bool | None) -> Part:
        label = f"{puzzle.number}?" if is_solved is False else str(puzzle.number)
        solve = partial(self._open, puzzle)
        return Button(label, solve, primary=bool(is_solved), size=15, key=puzzle.id).sized(
            height=46
        )

    def _preview(self, puzzle: Puzzle) -> list[Part]:
        title = _("Puzzle {number}", number=puzzle.number)
        row, size = puzzle.start.match.position.discards, CardSize.of(self.px(104))
        cards = Picture(lambda room: card_pictures.row(row, size, room[0], self.settings))
        return [
            caption(joined(" · ", [title, PRESET_TITLES[puzzle.preset]])),
            Label(puzzle.goal),
            cards.sized(height=106),
        ]

    def _show(self, grade: int) -> None:
        self._grade = grade
        self.refresh()

    def _open(self, puzzle: Puzzle) -> None:
        self.app.push(PuzzleTable(self.app, puzzle))
