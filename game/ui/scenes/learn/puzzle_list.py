"""Every puzzle by its kind, with those that are solved marked."""

from dataclasses import replace
from datetime import date
from functools import partial

from game.progress import mistakes
from game.progress.dilemmas import OWN, Dilemma
from game.progress.puzzles import Puzzle, all_puzzles, next_puzzle
from game.ui import card_pictures
from game.ui.app import App
from game.ui.art.metrics import CardSize
from game.ui.scenes.learn.puzzle_table import PuzzleTable, tally
from game.ui.scenes.page import (
    Page,
    caption,
    heading,
    nothing_yet,
    panel,
    tab,
)
from game.ui.shell import theme
from game.ui.shell.layout import Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Picture
from game.words import _, ngettext, number, sentences

_ACROSS = 13


class PuzzleList(Page):
    shows_practice = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        following = next_puzzle(app.profile)
        self._kind = (following or all_puzzles()[0]).kind
        if mistakes.waiting(app.profile, date.today()):
            self._kind = OWN

    def build(self) -> None:
        profile = self.app.profile
        puzzles, finished = all_puzzles(), profile.puzzles
        own = mistakes.waiting(profile, date.today())
        tabs = [self._tab(OWN, number(len(own)))]
        for kind in dict.fromkeys(each.kind for each in puzzles):
            solved = [bool(finished.get(each.id)) for each in puzzles if each.kind == kind]
            count = _("{done} of {all}", done=sum(solved), all=len(solved))
            tabs.append(self._tab(kind, count))
        shown = [each for each in puzzles if each.kind == self._kind]
        key = _("Gold ones are solved. A question mark means that you have only seen the answer.")
        if self._kind == OWN:
            shown = [replace(each, number=at) for at, each in enumerate(own, 1)]
            key = _(
                "Your clear mistakes come back here, until you have got them right on two days."
            )
        following = next((each for each in shown if each.id not in finished), None)
        following = following or next(iter(shown), None)
        chooser = panel(nothing_yet(sentences(key, self._to_come()), "rosalind"))
        solve = None
        if following:
            solve = Button(_("Solve it"), partial(self._open, following), primary=True)
            buttons = (self._button(each, finished.get(each.id)) for each in shown)
            chooser = panel(
                grid(buttons, _ACROSS, gap=6),
                Label(key, 14, theme.MUTED),
                Space(),
                *self._preview(following),
                gap=6,
                pad=(18, 14),
            )
        body = Row(panel(*tabs, pad=12).sized(270), chooser.grow(), gap=12)
        self.show(heading(_("Practise"), tally(profile)), body, solve)
        self.focus = solve

    def _to_come(self) -> str:
        if count := mistakes.resting(self.app.profile, date.today()):
            return ngettext("{n} comes back tomorrow.", "{n} come back tomorrow.", count)
        return _("None is waiting.")

    def _tab(self, kind: str, count: str) -> Part:
        beside = Label(count, 14, theme.MUTED)
        return tab(kind, partial(self._show, kind), kind == self._kind, beside).grow()

    def _button(self, puzzle: Puzzle | Dilemma, is_solved: bool | None) -> Part:
        label = f"{puzzle.number}?" if is_solved is False else str(puzzle.number)
        solve = partial(self._open, puzzle)
        button = Button(label, solve, primary=bool(is_solved), size=15, key=puzzle.id)
        return button.sized(height=36)

    def _preview(self, puzzle: Puzzle | Dilemma) -> list[Part]:
        position, size = puzzle.start.match.position, CardSize.of(self.px(84))
        row = position.hand if position.drawn else position.discards or position.hand
        cards = Picture(lambda room: card_pictures.row(row, size, room[0], self.settings))
        return [
            caption(_("Puzzle {number}", number=puzzle.number)),
            Label(puzzle.goal),
            cards.sized(height=86),
        ]

    def _show(self, kind: str) -> None:
        self._kind = kind
        self.refresh()

    def _open(self, puzzle: Puzzle | Dilemma) -> None:
        self.app.push(PuzzleTable(self.app, puzzle))
