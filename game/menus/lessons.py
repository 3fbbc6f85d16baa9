"""The lessons for one profile: the way from each to the next, and which a match offers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.engine.match import Match
from game.engine.rules import Rules
from game.model.casting import seat_for, with_own_seat
from game.model.characters import CHARACTERS
from game.model.record import Record
from game.model.settings import BASIC_LESSONS
from game.progress.lessons import Lesson
from game.seat.modes import LessonMode, LessonOffer, WayOn
from game.storage.profiles.profile import Profile
from game.words import _, joined

WELCOME = _(
    "Rummy is a race for points. You score the cards that you put on the table, and lose those "
    "left in your hand. Five short lessons, and you can play."
)
_FIRST_RULES = Rules(target=200)

Teach = Callable[[Lesson, LessonMode], None]  # opens its table, in place of any other lesson's


def next_to_do(profile: Profile, lessons: Sequence[Lesson]) -> tuple[str, int]:
    """A button's label, and the lesson that it opens."""
    done = profile.settings.lessons_done
    to_do = [index for index, lesson in enumerate(lessons) if lesson.key not in done]
    return _("Carry on") if done and to_do else _("Start"), min(to_do, default=0)


def teach_from(
    index: int,
    lessons: Sequence[Lesson],
    teach: Teach,
    finish: Callable[[], None],
    play_a_first_match: Callable[[], None],
) -> None:
    ways_on: list[WayOn] = [(_("Finish"), finish)]
    if index + 1 < len(lessons):
        onward = partial(teach_from, index + 1, lessons, teach, finish, play_a_first_match)
        ways_on = [(_("Next lesson"), onward)]
    if index + 1 == BASIC_LESSONS:
        ways_on.insert(0, (_("Play a first match"), play_a_first_match))
    lesson = lessons[index]
    place = _("Lesson {number} of {all}", number=index + 1, all=len(lessons))
    teach(lesson, _mode(lesson, joined(" · ", [place, lesson.text.title]), ways_on))


def _mode(lesson: Lesson, title: str, ways_on: Sequence[WayOn]) -> LessonMode:
    return LessonMode(title, lesson.text.goal, bool(lesson.moves), ways_on)


def start_of(profile: Profile, lesson: Lesson) -> Record:
    return replace(lesson.start, seats=with_own_seat(lesson.start.seats, profile.seat))


def note_if_done(profile: Profile, lesson: Lesson, match: Match) -> None:
    done = profile.settings.lessons_done
    if lesson.is_done(match) and lesson.key not in done:
        profile.change_settings(lessons_done=(*done, lesson.key))


def first_match(profile: Profile) -> Record:
    """A short one, against a beginner."""
    return Record.shuffled(_FIRST_RULES, (profile.seat, seat_for(next(iter(CHARACTERS)))))


class _Course(NamedTuple):
    words: str
    keys: tuple[str, ...]  # of its lessons


_CALLS = _Course(_("New to calling “Rummy!”? Try the quick lesson."), ("calling",))
_RUMMY_600 = _Course(
    _("New to the dealer's choice and to stealing jokers? Try the quick lesson."),
    ("dealers-choice", "stealing"),
)
_STEALING = _Course(_("New to stealing jokers? Try the quick lesson."), ("stealing",))


def offer(
    profile: Profile,
    record: Record,
    read_lessons: Callable[[], Sequence[Lesson]],
    teach: Teach,
    go_back: Callable[[], None],
) -> LessonOffer | None:
    """The lessons on calls and on Rummy 600 are offered once, when those rules are first played."""
    settings, rules = profile.settings, record.match.rules
    known = {*settings.lessons_done, *settings.lessons_offered}
    courses = {
        _RUMMY_600: rules.swaps and rules.dealer_picks,
        _STEALING: rules.swaps,
        _CALLS: rules.calls and record.match.seats > 2,
    }
    due = (each for each, applies in courses.items() if applies and each.keys[-1] not in known)
    if not (course := next(due, None)):
        return None

    def note() -> None:
        profile.change_settings(lessons_offered=(*profile.settings.lessons_offered, *course.keys))

    def begin(key: str, *later: str) -> None:
        lesson = next(each for each in read_lessons() if each.key == key)
        onward = _("Next lesson"), partial(begin, *later)
        way_on = onward if later else (_("Back to the match"), go_back)
        teach(lesson, _mode(lesson, lesson.text.title, [way_on]))

    return LessonOffer(course.words, partial(begin, *course.keys), note)
