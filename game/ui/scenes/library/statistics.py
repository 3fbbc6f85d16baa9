"""How this profile has done, by rule set and by opponent."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from itertools import accumulate

from game.ai.coach.summary import level_like
from game.engine.rules import Rules
from game.menus import rule_sets
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.seats import LEVELS, PERSON
from game.progress import rating
from game.progress.statistics import Statistics, matching, outcomes_of, statistics
from game.seat.text import rule_book
from game.storage.format.summary import DEEP_TAKE, Habits, together
from game.ui.app import App
from game.ui.avatars import avatar, likeness_of
from game.ui.chart import ChartLine, chart
from game.ui.scenes.page import (
    Page,
    caption,
    heading,
    nothing_yet,
    panel,
)
from game.ui.scenes.reading import Reading
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button, Stepper
from game.ui.shell.widgets.display import Label, Picture
from game.words import _, dates, joined, ngettext, number, pgettext, sentences
from game.words.levels import LEVEL_NAMES

_LEVELS: dict[str | None, str] = {
    None: _("Against anyone"),
    PERSON: _("Against people"),
    **{each: _("Against {level}", level=LEVEL_NAMES[each]) for each in LEVELS},
}
_HELP = {False: _("Unassisted matches"), True: _("Assisted matches")}


class StatisticsScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reading = Reading(self)
        self._take_stock()
        self._rules: Rules | None = None
        self._level: str | None = None
        self._part = 0
        self._assisted = bool(self._results) and all(each.assisted for each in self._results)

    def _take_stock(self) -> None:
        self._results = outcomes_of(self.app.profile, self._reading.entries)
        self._history = list(self.app.profile.ratings.matches.values())
        self._reviews = self.app.profile.ratings.reviews
        self._played: dict[Rules | None, str] = {None: _("All rules")}
        names: Counter[str] = Counter()
        for rules in dict.fromkeys(result.rules for result in self._results):
            name = joined(", ", [rule_sets.name_of(self.app.profile, rules), rule_book.goal(rules)])
            names[name] += 1
            self._played[rules] = sentences(name, f"({names[name]})" if names[name] > 1 else "")

    def update(self, seconds: float) -> bool:
        if self._reading.update(seconds):
            self._take_stock()
            self._rules = self._rules if self._rules in self._played else None
            self.refresh()
        return False

    def _set(self, key: str, value: object) -> None:
        setattr(self, key, value)
        self.refresh()

    def build(self) -> None:
        filters = Row(
            Stepper(_("Rules"), self._played, self._rules, partial(self._set, "_rules")).sized(404),
            Stepper(_("Opponents"), _LEVELS, self._level, partial(self._set, "_level")).grow(),
            Stepper(_("Assistance"), _HELP, self._assisted, partial(self._set, "_assisted")).grow(),
            gap=12,
        )
        found = statistics(self._results, self._rules, self._level, self._assisted)
        parts: list[tuple[str, Callable[[], Part]]] = [
            (_("How you play"), partial(self._style, found))
        ]
        parts += [(_("Over time"), partial(self._charts, found))] * (len(found.series) > 1)
        parts += [(_("Play and luck"), self._play_and_luck)] * bool(self._reviews)
        shown, following = self._part % len(parts), (self._part + 1) % len(parts)
        if found.rounds or found.matches or (self._history and not self._results):
            body: Part = Column(self._figures(found), parts[shown][1]().grow(), gap=12)
        else:
            body = self._nothing()
        owner = _("For {name}", name=self.app.profile.name) if self.app.profile.is_named else ""
        note = _("A hint, a turn taken back or a seat handed on makes a match assisted.")
        flip = partial(self._set, "_part", following)
        self.show(
            heading(_("Statistics"), self._reading.progress or owner),
            Column(filters, body.grow(), gap=12),
            Label(note, 14, align="centre").sized(width=0).grow(),
            Button(parts[following][0], flip) if len(parts) > 1 else Space(130),
        )

    def _nothing(self) -> Part:
        apart = statistics(self._results, self._rules, self._level, not self._assisted).matches
        advice = ngettext(
            "Choose “{kind}” above to see {n} other.",
            "Choose “{kind}” above to see {n} others.",
            apart,
            kind=_HELP[not self._assisted],
        )
        message = sentences(_("No finished matches of this kind yet."), advice if apart else "")
        return nothing_yet(message, "osric")

    def _figures(self, found: Statistics) -> Part:
        average, best, streak = found.average_round, found.best_round, found.streak
        now = rating.ratings(self._history)[-1]
        level = _("level: {level}", level=LEVEL_NAMES[rating.nearest_level(now)])
        run = _("Lost in a row") if streak < 0 else _("Won in a row")
        tiles = [
            (_("Rating"), now, level)
            if self._history
            else (_("Rating"), None, _("no rated match yet")),
            (_("Matches won"), found.matches_won, _share(found.matches_won, found.matches)),
            (_("Rounds won"), found.rounds_won, _share(found.rounds_won, found.rounds)),
            (_("Average round"), average, _("points")),
            (_("Best round"), best, _("points")),
            (run, abs(streak), ngettext("best: {n} won", "best: {n} won", found.best_streak)),
        ]
        return Row(*(_figure(*tile).sized(width=0).grow() for tile in tiles), gap=12)

    def _style(self, found: Statistics) -> Part:
        chosen = matching(self._results, self._rules, self._level, self._assisted)
        helped = matching(self._results, self._rules, self._level, not self._assisted)
        met = rating.meetings([*chosen, *helped])
        faces = [self._character(at, key, met.get(key)) for at, key in enumerate(CHARACTERS)]
        title = caption(_("Your wins and losses against each character"))
        habits = _habits(together(each.habits for each in chosen), found.rounds)
        return Row(
            habits.sized(360), panel(title, grid(faces, 6, gap=4).grow(), gap=4).grow(), gap=12
        )

    def _character(self, at: int, key: str, met: rating.Meetings | None) -> Part:
        face = avatar(likeness_of(seat_for(key), theme.SEATS[1 + at // 2]), self.px(66)).copy()
        face.set_alpha(255 if met else 100)
        record, ink = (
            (f"{met.won} – {met.lost}", theme.GOLD) if met else (_("not met"), theme.MUTED)
        )
        return Column(
            Picture(face).sized(height=68),
            Label(CHARACTERS[key].name, 14, align="centre"),
            Label(record, 14, ink, bold=bool(met), align="centre"),
            gap=0,
            pad=(0, 2),
        )

    def _charts(self, found: Statistics) -> Part:
        rate = [point.win_rate * 100 for point in found.series]
        line = ChartLine(_("{share}%", share=round(rate[-1])), rate, theme.GOLD)
        charts = [
            self._chart(_("Matches won so far"), [line], [p.when for p in found.series], 0, 100)
        ]
        scored = [(p.when, p.average_round) for p in found.series if p.average_round is not None]
        if scored:
            days, averages = zip(*scored, strict=True)
            line = ChartLine(number(averages[-1]), averages, theme.SEATS[1])
            charts.append(self._chart(_("Average round"), [line], days, 0, 10))
        if len(self._history) > 1:
            after, days = rating.ratings(self._history)[1:], tuple(m.when for m in self._history)
            line = ChartLine(number(after[-1]), after, theme.GOOD)
            charts.append(
                self._chart(_("Rating, over all matches"), [line], days, rating.START, 10)
            )
        return Row(*charts, gap=12)

    def _play_and_luck(self) -> Part:
        """Of all unassisted matches, whatever the filters say."""
        reviews = self._reviews
        play = list(accumulate((each.play for each in reviews), initial=0))
        luck = list(accumulate((each.luck for each in reviews), initial=0))
        lines = [
            ChartLine(_("Play {points}", points=number(play[-1], signed=True)), play, theme.GOLD),
            ChartLine(_("Luck {points}", points=number(luck[-1], signed=True)), luck, theme.GOOD),
        ]
        days = [each.when for each in (reviews[0], *reviews)]
        charts = [self._chart(_("Points from play and luck, over all matches"), lines, days, 0, 10)]
        if judged := [(r.when, r.cost, r.seats) for r in reviews if r.cost is not None]:
            level = LEVEL_NAMES[level_like(*judged[-1][1:])]
            costs = [10 * cost for _when, cost, _seats in judged]
            line = ChartLine(_("level: {level}", level=level), costs, theme.SEATS[1])
            title = _("Points lost in ten choices")
            charts.append(self._chart(title, [line], [each[0] for each in judged], 0, 10))
        return Row(*charts, gap=12)

    def _chart(
        self, title: str, lines: Sequence[ChartLine], days: Sequence[date], base: int, reach: int
    ) -> Part:
        steps = [dates.short_date(day) for day in days]
        picture = Picture(
            lambda size: chart(size, self.text_px(100) / 100, lines, steps, None, reach, base=base)
        )
        return panel(caption(title), picture.grow(), gap=2).sized(width=0).grow()


def _figure(name: str, figure: float | None, unit: str) -> Part:
    shown = "–" if figure is None else number(figure)
    return panel(
        Label(name, align="centre").sized(height=26),
        Label(shown, 32, theme.GOLD, bold=True, align="centre").sized(height=52),
        Label(unit, 14, theme.MUTED, align="centre").grow(),
        gap=0,
        pad=(6, 6),
    )


def _habits(habits: Habits, rounds: int) -> Part:
    deep = ngettext("Takes of {n} card or more", "Takes of {n} cards or more", DEEP_TAKE)
    figures = {
        pgettext("how often", "Went out"): sentences(
            number(habits.went_out), _share(habits.went_out, rounds)
        ),
        deep: number(habits.deep_takes),
        _("Calls made"): number(habits.calls_made),
        _("Calls missed"): number(habits.calls_missed),
        _("Jokers stolen"): number(habits.steals),
        _("Points caught in hand, a round"): number(habits.caught / max(rounds, 1)),
        _("Best single turn"): number(habits.best_turn),
    }
    rows = (
        Row(Label(name, 15).grow(), Label(figure, 16, theme.GOLD, bold=True, align="right"))
        for name, figure in figures.items()
    )
    return panel(caption(_("How you play")), *(row.grow() for row in rows), gap=2)


def _share(won: int, played: int) -> str:
    if not played:
        return _("of {all}", all=0)
    return _("of {all} ({share}%)", all=number(played), share=round(100 * won / played))
