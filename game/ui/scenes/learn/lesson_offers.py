"""The lessons on calls and on Rummy 600 are offered once, when those rules are first played."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.record import Record
from game.progress.lessons import Lesson, read_lessons
from game.resources import ASSETS
from game.seat.modes import LessonOffer
from game.ui.app import App
from game.ui.scenes.learn.lesson_table import LessonTable
from game.words import _


class _Course(NamedTuple):
    words: str
    keys: tuple[str, ...]  # of its lessons


_CALLS = _Course(_("New to calling “Rummy!”? Try the quick lesson."), ("calling",))
_RUMMY_600 = _Course(
    _("New to the dealer's choice and to stealing jokers? Try the quick lesson."),
    ("dealers-choice", "stealing"),
)
_STEALING = _Course(_("New to stealing jokers? Try the quick lesson."), ("stealing",))


def offer(app: App, record: Record) -> LessonOffer | None:
    rules, known = record.match.rules, {*app.settings.lessons_done, *app.settings.lessons_offered}
    courses = {
        _RUMMY_600: rules.swaps and rules.dealer_picks,
        _STEALING: rules.swaps,
        _CALLS: rules.calls and record.match.seats > 2,
    }
    due = (each for each, applies in courses.items() if applies and each.keys[-1] not in known)
    if not (course := next(due, None)):
        return None

    def note() -> None:
        app.change_settings(lessons_offered=(*app.settings.lessons_offered, *course.keys))

    def begin() -> None:
        lessons = [each for each in read_lessons(ASSETS / "lessons") if each.key in course.keys]
        app.push(_table(app, lessons))

    return LessonOffer(course.words, begin, note)


def _table(app: App, lessons: Sequence[Lesson]) -> LessonTable:
    first, *later = lessons
    title, onward = first.text.title, (_("Next lesson"), lambda: app.replace(_table(app, later)))
    return LessonTable(
        app, first, _(title), [onward if later else (_("Back to the match"), app.pop)]
    )
