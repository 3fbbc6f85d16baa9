"""The daily deals by month: their results, the streak, and the way to play any."""

import calendar
from datetime import date
from functools import partial

from game.engine.rules import PRESET_TITLES
from game.menus.days import AIM, new_try
from game.model.record import title_of_day
from game.model.results import DayResult
from game.progress import daily
from game.progress.daily import medal_of, streak_line, unfinished_deal
from game.seat.text import rule_book
from game.storage.matches.entries import Entry
from game.ui.app import App
from game.ui.art.medals import medal
from game.ui.avatars import likenesses
from game.ui.scenes import match_table
from game.ui.scenes.page import (
    Page,
    caption,
    heading,
    panel,
    portrait,
)
from game.ui.scenes.reading import Reading
from game.ui.scenes.results.day_result import DayResultScene
from game.ui.scenes.setup.introduction import after_an_introduction
from game.ui.shell import theme
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button, Stepper, Tile
from game.ui.shell.widgets.display import Label, Picture
from game.words import _, dates, joined, ngettext, number
from game.words.levels import LEVEL_NAMES


def play_day(app: App, day: date, entries: list[Entry], *more: Choice) -> None:
    if begun := unfinished_deal(day, entries):
        go_on, title = partial(match_table.resume, app, begun.id), title_of_day(day)
        ways: list[Choice] = [(_("Resume"), go_on), *more, (_("Not now"), None)]
        app.push(Dialog(app, title, _("You have begun this deal."), ways)) if more else go_on()
        return
    record = new_try(app.profile, day, entries)
    title = _("{rules}:", rules=PRESET_TITLES[daily.preset_of(day)])
    rules = joined("\n· ", [title, *rule_book.summary(record.match.rules, record.match.seats)])
    deal = partial(after_an_introduction, app, partial(match_table.play_new, app, record))
    choices: list[Choice] = [(_("Deal"), deal), *more, (_("Not now"), None)]
    app.push(Dialog(app, record.title, joined("\n\n", [AIM, rules]), choices))


def _mark_of(result: DayResult) -> str:
    """The score against par."""
    if result.par is None:
        return number(result.score)
    lead = result.score - result.par
    return number(lead, signed=True) if lead else _("par")


class DayCalendar(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._day = date.today()
        self._month = self._day.replace(day=1)

    def build(self) -> None:
        results, today = self.app.profile.days, date.today()
        first, last = min(daily.FIRST_DAY, today, *results), max([today, *results])
        # The clock may have been changed since these were chosen.
        self._day = self._day if self._day in results else min(self._day, today)
        self._month = min(max(self._month, first), last).replace(day=1)
        years = range(first.year, last.year + 1)
        firsts = (date(year, month, 1) for year in years for month in range(1, 13))
        months = {m: dates.month_and_year(m) for m in firsts if first.replace(day=1) <= m <= last}
        names = (Label(each, 14, theme.MUTED, align="centre") for each in dates.SHORT_WEEKDAYS)
        weeks = calendar.Calendar().monthdatescalendar(self._month.year, self._month.month)
        rows = (Row(*(self._cell(day, results.get(day)) for day in week), gap=6) for week in weeks)
        month = panel(
            Stepper(_("Month"), months, self._month, self._turn, wraps=False).sized(300),
            grid(names, 7, gap=6),
            *(row.sized(height=0).grow() for row in rows),
            gap=6,
            pad=12,
        )
        streak = streak_line(self.app.profile.days, today)
        details = self._details(results.get(self._day)).sized(298)
        self.show(heading(_("The daily deal"), streak), Row(month.grow(), details, gap=12))
        self.focus_on("main")

    def _cell(self, day: date, result: DayResult | None) -> Part:
        if day.month != self._month.month:
            return Space()
        has_come = day <= date.today()
        tile = Tile(day.isoformat(), partial(self._choose, day), day == self._day, key=day)
        name = _("Today") if day == date.today() else str(day.day)
        parts: list[Part] = [Label(name, 14, theme.IVORY if has_come else theme.DISABLED_TEXT)]
        if result:
            ink = theme.GOOD if result.score >= (result.par or 0) else theme.GOLD
            parts.append(Label(_mark_of(result), 21, ink, bold=True, align="centre").grow())
            if (won := medal_of(result)) is not None:
                parts[0] = Row(parts[0].grow(), Picture(partial(medal, won)).sized(22, 22), gap=0)
        cell = Column(*parts, gap=0, pad=(8, 3), on=tile if has_come or result else None)
        return cell.sized(width=0).grow()

    def _details(self, result: DayResult | None) -> Part:
        day, record = self._day, daily.deal_of(self._day)
        entries = Reading(self, at_once=False).entries
        rounds = ngettext("{n} round", "{n} rounds", record.match.rules.rounds or 0)
        opponents = [
            Column(
                portrait(face, 104),
                Label(seat.name, bold=True, align="centre"),
                Label(LEVEL_NAMES[seat.player], 14, theme.MUTED, align="centre"),
                gap=1,
            )
            for seat, face in zip(record.seats[1:], likenesses(record.seats)[1:], strict=True)
        ]
        about = _("Everybody gets the same cards. Your first unassisted try counts, against par.")
        label = _("Play")
        if result:
            scored = ngettext("You scored {n} point.", "You scored {n} points.", result.score)
            about, label = joined("\n", [scored, daily.with_medal(result)]), _("Play it again")
        if unfinished_deal(day, entries):
            label = _("Resume")
        buttons = [Button(label, partial(play_day, self.app, day, entries))]
        if result:
            buttons.append(Button(_("Result and par"), self._result))
        buttons[-1].primary, buttons[-1].key = True, "main"
        return panel(
            caption(dates.with_weekday(day)),
            Label(joined(", ", [PRESET_TITLES[daily.preset_of(day)], rounds])),
            Row(grid(opponents, 2).grow(), pad=(0, 8)),
            Label(about, top=True).grow(),
            *buttons,
            pad=(18, 16),
        )

    def _result(self) -> None:
        self.app.push(DayResultScene(self.app, self._day))

    def _turn(self, month: date) -> None:
        self._month = month
        self.refresh()

    def _choose(self, day: date) -> None:
        self._day = day
        self.refresh()
