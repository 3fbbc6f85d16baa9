"""How this profile has done, by rule set and by opponent."""

from collections import Counter
from functools import partial

from game.engine.rules import Rules
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.seats import PERSON
from game.progress import rating
from game.progress.statistics import OPPONENTS, Statistics, matching, outcomes_of, statistics
from game.seat.text import rule_book
from game.storage.format.summary import DEEP_TAKE, together
from game.ui.app import App
from game.ui.avatars import avatar, likeness_of
from game.ui.chart import ChartLine, chart
from game.ui.scenes.page import BOTTOM, LEFT, RIGHT, TOP, Page
from game.ui.scenes.reading import Reading
from game.ui.scenes.setup import rule_sets
from game.ui.shell import theme
from game.ui.shell.widgets import Label, Panel, Picture, Stepper
from game.words import number
from game.words.numbers import plural

_LEVELS: dict[str | None, str] = {
    None: "Against anyone",
    **{each: f"Against {'people' if each == PERSON else each}" for each in OPPONENTS},
}
_HELP = {False: "Unassisted matches", True: "Assisted matches"}
_CHARTS = TOP + 186


class StatisticsScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reading = Reading(self)
        self._take_stock()
        self._rules: Rules | None = None
        self._level: str | None = None
        self._shows_charts = False
        self._assisted = bool(self._results) and all(each.assisted for each in self._results)

    def _take_stock(self) -> None:
        self._results = outcomes_of(self.app.profile, self._reading.entries)
        self._history = list(self.app.profile.ratings.matches.values())
        self._played: dict[Rules | None, str] = {None: "All rules"}
        names: Counter[str] = Counter()
        for rules in dict.fromkeys(result.rules for result in self._results):
            name = f"{rule_sets.name_of(self.app, rules)}, {rule_book.goal(rules)}"
            names[name] += 1
            self._played[rules] = name if names[name] == 1 else f"{name} ({names[name]})"

    def update(self, seconds: float) -> bool:
        if self._reading.update(seconds):
            self._take_stock()
            self._rules = self._rules if self._rules in self._played else None
            self.refresh()
        return False

    def build(self) -> None:
        self.heading("Statistics", self._reading.progress or f"For {self.app.profile.name}")
        rules, level, assisted = (
            partial(self._set, key) for key in ("_rules", "_level", "_assisted")
        )
        Stepper(self, self.box(LEFT, TOP, 404, 44), "Rules", self._played, self._rules, rules)
        Stepper(self, self.box(440, TOP, 274, 44), "Opponents", _LEVELS, self._level, level)
        Stepper(self, self.box(726, TOP, 274, 44), "Assistance", _HELP, self._assisted, assisted)
        figures = statistics(self._results, self._rules, self._level, self._assisted)
        has_charts = len(figures.series) > 1
        if not (figures.rounds or figures.matches or (self._history and not self._results)):
            self._nothing()
        else:
            self._figures(figures)
            (self._charts if self._shows_charts and has_charts else self._style)(figures)
        note = "A hint, a turn taken back or a seat handed on makes a match assisted."
        Label(self, self.box(170, 580, 640, 44), note, 14, align="centre")
        flip = partial(self._set, "_shows_charts", not self._shows_charts)
        self.footer(
            *[("How you play" if self._shows_charts else "Over time", flip)] * has_charts,
            primary=False,
        )

    def _nothing(self) -> None:
        message = "No finished matches of this kind yet."
        if apart := statistics(self._results, self._rules, self._level, not self._assisted).matches:
            message += (
                f" Choose “{_HELP[not self._assisted]}” above to see {plural(apart, 'other')}."
            )
        self.nothing_yet(message, "osric")

    def _style(self, found: Statistics) -> None:
        chosen = matching(self._results, self._rules, self._level, self._assisted)
        habits, rounds, width = together(each.habits for each in chosen), max(found.rounds, 1), 360
        rows = {
            "Went out": f"{habits.went_out:,} {_share(habits.went_out, found.rounds)}",
            f"Takes of {DEEP_TAKE} cards or more": number(habits.deep_takes),
            "Calls made": number(habits.calls_made),
            "Calls missed": number(habits.calls_missed),
            "Jokers stolen": number(habits.steals),
            "Points caught in hand, a round": number(habits.caught / rounds),
            "Best single turn": number(habits.best_turn),
        }
        Panel(self, self.box(LEFT, _CHARTS, width, BOTTOM - _CHARTS))
        self.caption(LEFT + 18, _CHARTS + 10, width - 36, "How you play")
        for at, (name, figure) in enumerate(rows.items()):
            y = _CHARTS + 44 + at * 37
            Label(self, self.box(LEFT + 18, y, 226, 32), name, 15)
            Label(
                self,
                self.box(LEFT + 196 + 30 * bool(at), y, 148 - 30 * bool(at), 32),
                figure,
                16,
                theme.GOLD,
                bold=True,
                align="right",
            )
        x = LEFT + width + 12
        Panel(self, self.box(x, _CHARTS, RIGHT - x, BOTTOM - _CHARTS))
        self.caption(x + 18, _CHARTS + 10, 540, "Your wins and losses against each character")
        met = rating.meetings(chosen)
        for at, (key, character) in enumerate(CHARACTERS.items()):
            left, y = x + 12 + at % 6 * 97, _CHARTS + 44 + at // 6 * 130
            face = avatar(likeness_of(seat_for(key), theme.SEATS[1 + at // 2]), self.px(74)).copy()
            face.set_alpha(255 if key in met else 100)
            Picture(self, self.box(left, y, 95, 74), face)
            Label(self, self.box(left, y + 76, 95, 21), character.name, 14, align="centre")
            record = f"{met[key].won} – {met[key].lost}" if key in met else "not met"
            Label(
                self,
                self.box(left, y + 96, 95, 22),
                record,
                14,
                theme.GOLD if key in met else theme.MUTED,
                bold=key in met,
                align="centre",
            )

    def _set(self, key: str, value: object) -> None:
        setattr(self, key, value)
        self.refresh()

    def _figures(self, found: Statistics) -> None:
        average, best, streak = found.average_round, found.best_round, found.streak
        history = self._history
        now = rating.ratings(history)[-1]
        level = f"level: {rating.nearest_level(now)}" if history else "no rated match yet"
        tiles = (
            ("Rating", number(now) if history else "–", level),
            ("Matches won", number(found.matches_won), _share(found.matches_won, found.matches)),
            ("Rounds won", number(found.rounds_won), _share(found.rounds_won, found.rounds)),
            ("Average round", "–" if average is None else number(average), "points"),
            ("Best round", "–" if best is None else number(best), "points"),
            (
                "Lost in a row" if streak < 0 else "Won in a row",
                number(abs(streak)),
                f"best: {found.best_streak} won",
            ),
        )
        pitch = (RIGHT - LEFT + 12) / len(tiles)
        for index, (name, figure, unit) in enumerate(tiles):
            x, y, width = LEFT + index * pitch, TOP + 56, pitch - 12
            Panel(self, self.box(x, y, width, 118))
            Label(self, self.box(x, y + 8, width, 26), name, align="centre")
            large = self.box(x, y + 32, width, 54)
            Label(self, large, figure, 38, theme.GOLD, bold=True, align="centre")
            Label(self, self.box(x, y + 86, width, 22), unit, 14, theme.MUTED, align="centre")

    def _charts(self, found: Statistics) -> None:
        dates, history = [point.when for point in found.series], self._history
        rate = [point.win_rate * 100 for point in found.series]
        scored = [(p.when, p.average_round) for p in found.series if p.average_round is not None]
        charts = {
            "Matches won so far": (ChartLine(f"{rate[-1]:.0f}%", rate, theme.GOLD), dates, 0, 100),
        }
        if scored:
            whens, averages = [when for when, _ in scored], [average for _, average in scored]
            line = ChartLine(number(averages[-1]), averages, theme.SEATS[1])
            charts["Average round"] = line, whens, 0, 10
        if len(history) > 1:
            after = rating.ratings(history)[1:]
            line = ChartLine(number(after[-1]), after, theme.GOOD)
            charts["Rating, over all matches"] = (
                line,
                [each.when for each in history],
                rating.START,
                10,
            )
        pitch = (RIGHT - LEFT + 12) / len(charts)
        for index, (title, (line, times, base, reach)) in enumerate(charts.items()):
            x, days = LEFT + index * pitch, [f"{when.day} {when:%b %y}" for when in times]
            Panel(self, self.box(x, _CHARTS, pitch - 12, BOTTOM - _CHARTS))
            self.caption(x + 18, _CHARTS + 10, pitch - 48, title)
            space = self.box(x + 16, _CHARTS + 40, pitch - 42, BOTTOM - _CHARTS - 46)
            Picture(
                self, space, chart(space.size, self.scale, [line], days, reach=reach, base=base)
            )


def _share(won: int, played: int) -> str:
    return f"of {played:,}" + (f" ({won / played:.0%})" if played else "")
