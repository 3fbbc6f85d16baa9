"""The daily deals by month: their results, the streak, and the way to play any."""

import calendar
from dataclasses import replace
from datetime import date
from functools import partial

from game.engine.rules import PRESET_TITLES
from game.model.casting import own_seat
from game.model.record import DayResult
from game.progress import daily
from game.seat.text import rule_book
from game.storage.matches.entries import Entry
from game.ui.app import App
from game.ui.avatars import avatar, likenesses
from game.ui.scenes import match_table
from game.ui.scenes.page import LEFT, RIGHT, TOP, Page, Place
from game.ui.scenes.reading import Reading
from game.ui.scenes.results.day_result import DayResultScene
from game.ui.shell import theme
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.shell.widgets import Button, Label, Picture, Stepper, Tile
from game.words import number
from game.words.numbers import plural

_SPLIT = 690
_X, _WIDTH = _SPLIT + 30, RIGHT - _SPLIT - 48


def unfinished_deal(day: date, entries: list[Entry]) -> Entry | None:
    seed = daily.deal_of(day).match.seed
    return next((each for each in entries if each.seed == seed and not each.finished), None)


def play_day(app: App, day: date, entries: list[Entry]) -> None:
    if begun := unfinished_deal(day, entries):
        match_table.resume(app, begun.id)
        return
    record = daily.deal_of(day, own_seat(app.settings))
    is_seen = day in app.profile.days or any(each.seed == record.match.seed for each in entries)
    record = replace(record, is_unseen=not is_seen)
    rules = "\n· ".join(rule_book.summary(record.match.rules, record.match.seats))
    aim = f"Try to beat par: what the {daily.PAR_LEVEL} level scores from your seat."
    message = (
        f"{aim} It also counts as a match.\n\n{PRESET_TITLES[daily.preset_of(day)]}:\n· {rules}"
    )
    choices: list[Choice] = [
        ("Deal", partial(match_table.play_new, app, record)),
        ("Not now", None),
    ]
    app.push(Dialog(app, record.title, message, choices))


def mark_of(result: DayResult) -> str:
    """The score against par."""
    if result.par is None:
        return number(result.score)
    return number(result.score - result.par, signed=True) if result.score != result.par else "par"


class DayCalendar(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._day = date.today()
        self._month = self._day.replace(day=1)

    def build(self) -> None:
        results, today = self.app.profile.days, date.today()
        self._entries = Reading(self, at_once=False).entries
        run = daily.streak(results, today)
        self.heading("The daily deal", f"Streak: {plural(run, 'day')}" if run else "")
        self.panel(LEFT, _SPLIT)
        self.panel(_SPLIT + 12, RIGHT)
        first, last = min(daily.FIRST_DAY, today, *results), max([today, *results])
        # The clock may have been changed since these were chosen.
        self._day = self._day if self._day in results else min(self._day, today)
        self._month = min(max(self._month, first), last).replace(day=1)
        firsts = (
            date(year, month, 1)
            for year in range(first.year, last.year + 1)
            for month in range(1, 13)
        )
        months = {each: f"{each:%B %Y}" for each in firsts if first.replace(day=1) <= each <= last}
        Stepper(
            self,
            self.box(207, TOP + 12, 300, 40),
            "Month",
            months,
            self._month,
            self._turn,
            wraps=False,
        )
        weeks = calendar.Calendar().monthdatescalendar(self._month.year, self._month.month)
        pitch = 400 / len(weeks)
        for column, day in enumerate(weeks[0]):
            rect = self.box(LEFT + 12 + column * 92.5, TOP + 58, 86, 24)
            Label(self, rect, f"{day:%a}", 14, theme.MUTED, align="centre")
        for row, week in enumerate(weeks):
            for column, day in enumerate(week):
                if day.month == self._month.month:
                    place = (LEFT + 12 + column * 92.5, TOP + 86 + row * pitch, 86.0, pitch - 6)
                    self._cell(day, place, results.get(day), day <= today)
        self._details(results.get(self._day))
        self.footer()

    def _cell(self, day: date, place: Place, result: DayResult | None, has_come: bool) -> None:
        x, y, width, height = place
        if has_come or result:
            Tile(
                self,
                self.box(*place),
                day.isoformat(),
                partial(self._choose, day),
                day == self._day,
            ).key = day
        ink = theme.IVORY if has_come else theme.DISABLED_TEXT
        label = "Today" if day == date.today() else str(day.day)
        Label(self, self.box(x + 8, y + 3, width - 12, 22), label, 14, ink)
        if result:
            ink = theme.GOOD if result.score >= (result.par or 0) else theme.GOLD
            Label(
                self,
                self.box(x, y + 24, width, height - 26),
                mark_of(result),
                21,
                ink,
                bold=True,
                align="centre",
            )

    def _details(self, result: DayResult | None) -> None:
        day, record = self._day, daily.deal_of(self._day)
        self.caption(_X, TOP + 14, _WIDTH, f"{day:%A} {day.day} {day:%B}")
        rounds = plural(record.match.rules.rounds or 0, "round")
        rules = f"{PRESET_TITLES[daily.preset_of(day)]}, {rounds}"
        Label(self, self.box(_X, TOP + 42, _WIDTH, 24), rules)
        for at, (seat, face) in enumerate(
            zip(record.seats[1:], likenesses(record.seats)[1:], strict=True)
        ):
            x = _X + at * _WIDTH / 2
            Picture(self, self.box(x, TOP + 80, _WIDTH / 2, 104), avatar(face, self.px(104)))
            Label(
                self, self.box(x, TOP + 188, _WIDTH / 2, 24), seat.name, bold=True, align="centre"
            )
            Label(
                self,
                self.box(x, TOP + 210, _WIDTH / 2, 20),
                seat.player,
                14,
                theme.MUTED,
                align="centre",
            )
        about = "Everybody gets the same cards. Your first unassisted try counts, against par."
        if result:
            about = f"You scored {plural(result.score, 'point')}.\n{daily.against_par(result)}"
        Label(self, self.box(_X, TOP + 250, _WIDTH, 120), about, top=True)
        play = partial(play_day, self.app, day, self._entries)
        label = (
            "Resume"
            if unfinished_deal(day, self._entries)
            else "Play it again"
            if result
            else "Play"
        )
        if result:
            Button(self, self.box(_X, TOP + 384, _WIDTH, 44), label, play)
        main = ("Result and par", self._result) if result else (label, play)
        self.focus = Button(self, self.box(_X, TOP + 436, _WIDTH, 44), *main, primary=True)

    def _result(self) -> None:
        self.app.push(DayResultScene(self.app, self._day))

    def _turn(self, month: date) -> None:
        self._month = month
        self.refresh()

    def _choose(self, day: date) -> None:
        self._day = day
        self.refresh()
