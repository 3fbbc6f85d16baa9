"""The list of lessons, and the way from each to the next."""

from collections.abc import Callable
from functools import partial

from game.engine.rules import Rules
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.record import Record
from game.model.seats import PERSON, Seat
from game.progress.lessons import read_lessons
from game.resources import ASSETS
from game.ui.app import App
from game.ui.avatars import avatar, likenesses
from game.ui.scenes.learn.lesson_table import LessonTable
from game.ui.scenes.page import RIGHT, TOP, Page
from game.ui.shell import theme
from game.ui.shell.widgets import Label, Panel, Picture, Tile

_BASICS = 5  # lessons, after which one can play
_FIRST_RULES = Rules(target=200)
_LEFT = 290
_WELCOME = (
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
        self.heading("Learn to play", "Each lesson takes about a minute.")
        self.panel(_LEFT)
        pitch, width = 480 / len(self.lessons), RIGHT - _LEFT - 24
        for index, lesson in enumerate(self.lessons):
            x, y, title = _LEFT + 12, TOP + 11 + index * pitch, lesson.text.title
            Tile(self, self.box(x, y, width, pitch - 6), title, partial(self._open, index))
            Label(
                self, self.box(x + 16, y, 30, pitch - 6), str(index + 1), 22, theme.GOLD, bold=True
            )
            Label(self, self.box(x + 50, y + 4, 540, 26), title, 17, bold=True)
            Label(self, self.box(x + 50, y + 29, 540, 21), lesson.text.summary, 14, theme.MUTED)
            if lesson.key in done:
                mark = self.box(x + width - 82, y, 66, pitch - 6)
                Label(self, mark, "Done", 15, theme.GOOD, bold=True, align="right")
        guide = likenesses(self.lessons[0].start.seats)[-1]
        Picture(self, self.box(24, TOP + 20, 250, 220), avatar(guide, self.px(210), "pleased"))
        Panel(self, self.box(24, TOP + 256, 250, 200), theme.IVORY, None)
        Label(self, self.box(40, TOP + 264, 218, 184), _WELCOME, 16, theme.INK)
        to_do = [index for index, lesson in enumerate(self.lessons) if lesson.key not in done]
        label = "Carry on" if done and to_do else "Start"
        self.focus = self.footer((label, partial(self._open, min(to_do, default=0))))[0]

    def _open(self, index: int) -> None:
        self.app.push(self._table(index))

    def _table(self, index: int) -> LessonTable:
        app, lesson = self.app, self.lessons[index]
        ways_on: list[tuple[str, Callable[[], object]]] = [("Finish", app.pop)]
        if index + 1 < len(self.lessons):
            ways_on = [("Next lesson", lambda: app.replace(self._table(index + 1)))]
        if index + 1 == _BASICS:
            ways_on.insert(0, ("Play a first match", self._first_match))
        title = f"Lesson {index + 1} of {len(self.lessons)} · {lesson.text.title}"
        return LessonTable(app, lesson, title, ways_on)

    def _first_match(self) -> None:
        """A short one, against a beginner."""
        seats = (Seat(self.app.settings.solo_name, PERSON), seat_for(next(iter(CHARACTERS))))
        self._play(Record.shuffled(_FIRST_RULES, seats))
