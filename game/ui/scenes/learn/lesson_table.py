"""A lesson on the real table, led by the character who sits across it."""

from functools import partial

from game.host.history import InMemory
from game.menus import lessons
from game.model.record import Record
from game.progress.lessons import Lesson, read_lessons
from game.seat.modes import LessonMode, LessonOffer
from game.ui.app import App
from game.ui.scenes.tables.hosted_table import HostedTable, host_for
from game.words import _


class LessonTable(HostedTable):
    def __init__(self, app: App, lesson: Lesson, mode: LessonMode) -> None:
        self.lesson, start = lesson, InMemory(lessons.start_of(app.profile, lesson))
        note = _("This is a lesson: nothing here counts.")
        super().__init__(app, host_for(app, start, lesson), mode, note)

    def closed(self) -> None:
        super().closed()
        lessons.note_if_done(self.app.profile, self.lesson, self.record.match)


def teach(app: App, lesson: Lesson, mode: LessonMode) -> None:
    open_table = app.replace if isinstance(app.scene, LessonTable) else app.push
    open_table(LessonTable(app, lesson, mode))


def offer(app: App, record: Record) -> LessonOffer | None:
    return lessons.offer(app.profile, record, read_lessons, partial(teach, app), app.pop)
