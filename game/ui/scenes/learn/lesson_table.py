"""A lesson on the real table, led by the character who sits across it."""

from collections.abc import Sequence
from dataclasses import replace

from game.host.history import InMemory
from game.model.casting import with_own_seat
from game.progress.lessons import Lesson
from game.seat.modes import LessonMode, WayOn
from game.ui.app import App
from game.ui.scenes.tables.hosted_table import HostedTable, host_for
from game.words import _


class LessonTable(HostedTable):
    def __init__(self, app: App, lesson: Lesson, title: str, ways_on: Sequence[WayOn]) -> None:
        start = replace(lesson.start, seats=with_own_seat(lesson.start.seats, app.profile.seat))
        self.lesson, host = lesson, host_for(app, InMemory(start), lesson)
        mode = LessonMode(title, lesson.text.goal, bool(lesson.moves), ways_on)
        super().__init__(app, host, mode, _("This is a lesson: nothing here counts."))

    def closed(self) -> None:
        super().closed()
        done = self.app.settings.lessons_done
        if self.lesson.is_done(self.record.match) and self.lesson.key not in done:
            self.app.change_settings(lessons_done=(*done, self.lesson.key))
