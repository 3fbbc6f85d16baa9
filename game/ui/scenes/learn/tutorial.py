"""The list of lessons."""

from collections.abc import Callable
from functools import partial

from game.menus.lessons import WELCOME, first_match, next_to_do, teach_from
from game.model.record import Record
from game.progress.lessons import read_lessons
from game.ui.app import App
from game.ui.avatars import avatar, likenesses
from game.ui.scenes.learn.lesson_table import teach
from game.ui.scenes.page import (
    Page,
    heading,
    panel,
)
from game.ui.scenes.setup.introduction import after_an_introduction
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row
from game.ui.shell.widgets.controls import Button, Tile
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _


class Tutorial(Page):
    def __init__(self, app: App, play: Callable[[Record], object]) -> None:
        super().__init__(app)
        self._play = play
        self.lessons = read_lessons()

    def build(self) -> None:
        done = self.app.settings.lessons_done
        rows = (self._row(index, each.key in done) for index, each in enumerate(self.lessons))
        guide = likenesses(self.lessons[0].start.seats)[-1]
        welcome = Column(
            Picture(avatar(guide, self.px(210), "pleased")).sized(height=246),
            Column(Label(WELCOME, 16, theme.INK), pad=16, on=Panel(theme.IVORY, None)),
        )
        label, first = next_to_do(self.app.profile, self.lessons)
        start = Button(label, partial(self._open, first), primary=True)
        body = Row(welcome.sized(250), panel(*rows, gap=5, pad=10).grow(), gap=16)
        self.show(heading(_("Learn to play"), _("Each lesson takes about a minute.")), body, start)
        self.focus = start

    def _row(self, index: int, is_done: bool) -> Part:
        title, summary = self.lessons[index].text.title, self.lessons[index].text.summary
        words = Label(title, 16, bold=True), Label(summary, 14, theme.MUTED)
        return Row(
            Label(str(index + 1), 22, theme.GOLD, bold=True).sized(24),
            Column(*words, gap=-2).grow(),
            Label(_("Completed"), 15, theme.GOOD, bold=True) if is_done else None,
            pad=(16, 2),
            on=Tile(title, partial(self._open, index)),
        ).grow()

    def _open(self, index: int) -> None:
        app = self.app
        teach_from(index, self.lessons, partial(teach, app), app.pop, self._first_match)

    def _first_match(self) -> None:
        after_an_introduction(self.app, partial(self._play, first_match(self.app.profile)))
