"""The list of lessons, and the way from each to the next."""

from collections.abc import Callable
from functools import partial

from game.engine.rules import Rules
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.record import Record
from game.progress.lessons import read_lessons
from game.resources import ASSETS
from game.seat.modes import WayOn
from game.ui.app import App
from game.ui.avatars import avatar, likenesses
from game.ui.scenes.learn.lesson_table import LessonTable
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
from game.words import _, joined

BASICS = 5  # lessons, after which one can play
_FIRST_RULES = Rules(target=200)
_WELCOME = _(
    "Rummy is a race for points. You score the cards that you put on the table, and lose those "
    "left in your hand. Five short lessons, and you can play."
)


class Tutorial(Page):
    def __init__(self, app: App, play: Callable[[Record], object]) -> None:
        super().__init__(app)
        self._play = play
        self.lessons = read_lessons(ASSETS / "lessons")

    def build(self) -> None:
        done = self.app.settings.lessons_done
        to_do = [index for index, lesson in enumerate(self.lessons) if lesson.key not in done]
        rows = (self._row(index, index not in to_do) for index in range(len(self.lessons)))
        guide = likenesses(self.lessons[0].start.seats)[-1]
        welcome = Column(
            Picture(avatar(guide, self.px(210), "pleased")).sized(height=246),
            Column(Label(_WELCOME, 16, theme.INK), pad=16, on=Panel(theme.IVORY, None)),
        )
        label = _("Carry on") if done and to_do else _("Start")
        start = Button(label, partial(self._open, min(to_do, default=0)), primary=True)
        body = Row(welcome.sized(250), panel(*rows, gap=5, pad=10).grow(), gap=16)
        self.show(heading(_("Learn to play"), _("Each lesson takes about a minute.")), body, start)
        self.focus = start

    def _row(self, index: int, is_done: bool) -> Part:
        title, summary = self.lessons[index].text.title, self.lessons[index].text.summary
        words = Label(_(title), 16, bold=True), Label(_(summary), 14, theme.MUTED)
        return Row(
            Label(str(index + 1), 22, theme.GOLD, bold=True).sized(24),
            Column(*words, gap=-2).grow(),
            Label(_("Done"), 15, theme.GOOD, bold=True) if is_done else None,
            pad=(16, 2),
            on=Tile(title, partial(self._open, index)),
        ).grow()

    def _open(self, index: int) -> None:
        self.app.push(self._table(index))

    def _table(self, index: int) -> LessonTable:
        app, lesson = self.app, self.lessons[index]
        ways_on: list[WayOn] = [(_("Finish"), app.pop)]
        if index + 1 < len(self.lessons):
            ways_on = [(_("Next lesson"), lambda: app.replace(self._table(index + 1)))]
        if index + 1 == BASICS:
            ways_on.insert(0, (_("Play a first match"), self._first_match))
        place = _("Lesson {number} of {all}", number=index + 1, all=len(self.lessons))
        title = lesson.text.title
        return LessonTable(app, lesson, joined(" · ", [place, _(title)]), ways_on)

    def _first_match(self) -> None:
        """A short one, against a beginner."""
        seats = (self.app.profile.seat, seat_for(next(iter(CHARACTERS))))
        after_an_introduction(self.app, partial(self._play, Record.shuffled(_FIRST_RULES, seats)))
