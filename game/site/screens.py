"""The site's simple screens. Each is what the page is told, and what a choice there does."""

from collections.abc import Callable, Sequence
from datetime import date

from game.engine.rules import PRESET_TITLES, Rules
from game.menus import days, lessons, matches, title
from game.model.casting import face_of
from game.model.record import Record
from game.net.protocol.host_messages import HostMessage
from game.progress import daily
from game.progress.daily import medal_of, medal_scores, streak_line, unfinished_deal
from game.progress.lessons import Lesson
from game.progress.par import Helper
from game.seat.text import rule_book
from game.site import messages as say
from game.site.messages import Choice, Option, sitters
from game.storage.matches.entries import Entry, Unreadable
from game.storage.profiles.profile import Profile
from game.words import _, joined, ngettext
from game.words.dates import short_month

FINISHED_KEPT = 30  # matches. A browser gives a site only a few megabytes.


class Screen:
    is_timing = False  # whether it needs ticks in quick succession

    def reports(self) -> Sequence[HostMessage]:
        raise NotImplementedError

    def choose(self, choice: Choice) -> Record | None:
        """Gives a new match, if that was the choice."""
        return None

    def back(self) -> bool:
        """False if that leads out of it."""
        return False

    def tick(self, seconds: float) -> bool:
        """Whether its reports may have changed."""
        return False

    def close(self) -> None:
        pass


class Plain(Screen):
    def __init__(self, report: Callable[[], HostMessage]) -> None:
        self._report = report

    def reports(self) -> Sequence[HostMessage]:
        return [self._report()]


def latest_unfinished(profile: Profile) -> Entry | None:
    return next((each for each in profile.matches.entries() if not each.finished), None)


def title_screen(profile: Profile, today: date) -> say.TitleScreen:
    match = title.next_match(profile, latest_unfinished(profile))
    return say.TitleScreen(
        you=sitters([profile.seat], Rules())[0],
        label=match.label,
        lines=(match.name, *match.lines),
        players=sitters(match.seats, match.rules)[: title.MOST_FACES],
        month=short_month(today),
        day=today.day,
        about_the_day=title.about_the_day(profile, today, profile.matches.entries()),
        guide=title.GUIDE,
        about_the_lessons=title.about_the_lessons(profile),
    )


def settings_screen(profile: Profile) -> say.SettingsScreen:
    return say.SettingsScreen(profile.name if profile.is_named else "", face_of(profile.seat))


def lessons_screen(profile: Profile, every: Sequence[Lesson]) -> say.LessonsScreen:
    done, (label, first) = profile.settings.lessons_done, lessons.next_to_do(profile, every)
    rows = [
        Option(each.key, each.text.title, each.key in done, each.text.summary) for each in every
    ]
    return say.LessonsScreen(title.GUIDE, lessons.WELCOME, rows, Option(every[first].key, label))


def matches_screen(profile: Profile) -> say.MatchesScreen:
    def row(each: Entry | Unreadable) -> say.MatchRow:
        if isinstance(each, Unreadable):
            return say.MatchRow(each.id, each.name, [each.fault], [])
        state = joined(" · ", (matches.state_of(each), matches.when(each.last_played)))
        lines, players = (state, matches.scores(each, 3)), sitters(each.seats, each.rules)
        name = matches.name_of(profile, each)
        return say.MatchRow(each.id, name, lines, players[: title.MOST_FACES])

    profile.matches.entries()
    note = _(
        "This browser keeps every unfinished match, and the last {count} that were finished. "
        "An exported match can be imported in any browser, and in the desktop game.",
        count=FINISHED_KEPT,
    )
    return say.MatchesScreen(list(map(row, profile.matches.listed())), note)


def summary_of(rules: Rules, seats: int) -> str:
    return joined("", (joined(". ", rule_book.summary(rules, seats)), "."))


def day_card(profile: Profile, outcome: days.DayOutcome, today: date) -> say.DayCard:
    result = outcome.result
    notes = outcome.about_the_try, streak_line(profile.days, today), outcome.about_par
    return say.DayCard(
        outcome.verdict,
        medal_of(result),
        medal_scores(result),
        outcome.by_round,
        list(filter(None, notes)),
        outcome.line_to_share(today),
    )


class Day(Screen):
    def __init__(self, profile: Profile, day: date, start_helper: Callable[[], Helper]) -> None:
        self._profile, self.day = profile, day
        is_played = day in profile.days
        self._work = days.work_if_needed(profile, day, start_helper) if is_played else None
        self._outcome = days.DayOutcome(profile, day, None, self._work) if is_played else None

    def reports(self) -> Sequence[HostMessage]:
        profile, deal = self._profile, daily.deal_of(self.day)
        rules = deal.match.rules
        card = day_card(profile, self._outcome, self.day) if self._outcome else None
        label = _("Play it again") if card else _("Deal")
        if unfinished_deal(self.day, profile.matches.entries()):
            label = _("Resume")
        rounds = ngettext("{n} round", "{n} rounds", rules.rounds or 0)
        game = joined(", ", [PRESET_TITLES[daily.preset_of(self.day)], rounds])
        summary, rivals = summary_of(rules, deal.match.seats), sitters(deal.seats, rules)[1:]
        return [say.DayScreen(deal.title, game, summary, rivals, days.AIM, label, card)]

    def tick(self, seconds: float) -> bool:
        return bool(self._outcome and self._outcome.poll())

    def close(self) -> None:
        if self._work:
            self._work.close()
