"""The lessons on calls and on Rummy 600 are offered once, when those rules are first played."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.record import Record
from game.model.settings import Settings
from game.progress.lessons import Lesson, read_lessons
from game.resources import ASSETS
from game.seat.replies import Done, Option, Question
from game.ui.app import App
from game.ui.scenes.learn.lesson_table import LessonTable
from game.words import _


class LessonOffer(NamedTuple):
    question: str
    keys: tuple[str, ...]  # of its lessons


CALLS = LessonOffer(_("Calling “Rummy!” is allowed here. Shall I show you how?"), ("calling",))
RUMMY_600 = LessonOffer(
    _("The dealer picks, and jokers can be stolen. Shall I show you how?"),
    ("dealers-choice", "stealing"),
)
STEALING = LessonOffer(_("Jokers can be stolen here. Shall I show you how?"), ("stealing",))


def lesson_for(record: Record, settings: Settings) -> LessonOffer | None:
    rules, known = record.match.rules, {*settings.lessons_done, *settings.lessons_offered}
    courses = {
        RUMMY_600: rules.swaps and rules.dealer_picks,
        STEALING: rules.swaps,
        CALLS: rules.needs_calls(record.match.seats),
    }
    has_a_pupil = any(seat.is_person for seat in record.seats)
    due = (
        course for course, applies in courses.items() if applies and course.keys[-1] not in known
    )
    return next(due, None) if has_a_pupil else None


def offer(app: App, course: LessonOffer) -> Question:
    app.change_settings(lessons_offered=(*app.settings.lessons_offered, *course.keys))

    def begin() -> None:
        lessons = [each for each in read_lessons(ASSETS / "lessons") if each.key in course.keys]
        app.push(_table(app, lessons))

    return Question(
        course.question, (Option(_("No, thanks"), Done), Option(_("A quick lesson"), begin))
    )


def _table(app: App, lessons: Sequence[Lesson]) -> LessonTable:
    first, *later = lessons
    title, onward = first.text.title, (_("Next lesson"), lambda: app.replace(_table(app, later)))
    return LessonTable(
        app, first, _(title), [onward if later else (_("Back to the match"), app.pop)]
    )
