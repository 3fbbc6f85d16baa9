"""How this profile has done, by rule set and by opponent."""

from collections import Counter
from functools import partial

from game.engine.rules import Rules
from game.phrases import number, plural
from game.storage.seats import PERSON
from game.storage.statistics import OPPONENTS, Statistics, outcomes, statistics
from game.ui import rule_book
from game.ui.app import App
from game.ui.chart import ChartLine, chart
from game.ui.scenes import rule_sets
from game.ui.scenes.page import BOTTOM, LEFT, RIGHT, TOP, Page
from game.ui.scenes.reading import Reading
from game.ui.shell import theme
from game.ui.shell.widgets import Label, Panel, Picture, Stepper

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
        self._assisted = bool(self._results) and all(each.assisted for each in self._results)

    def _take_stock(self) -> None:
        self._results = outcomes(self._reading.entries, self.app.profile.name)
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
        self._figures(figures)
        self._charts(figures)
        note = "A hint or a turn taken back makes a match assisted."
        Label(self, self.box(400, 580, 596, 44), note, 14, align="right")
        self.footer()

    def _set(self, key: str, value: object) -> None:
        setattr(self, key, value)
        self.refresh()

    def _figures(self, found: Statistics) -> None:
        average, best, streak = found.average_round, found.best_round, found.streak
        tiles = (
            ("Matches won", number(found.matches_won), _share(found.matches_won, found.matches)),
            ("Rounds won", number(found.rounds_won), _share(found.rounds_won, found.rounds)),
            ("Average round", "–" if average is None else number(average), "points"),
            ("Best round", "–" if best is None else number(best), "points"),
            ("Streak", number(abs(streak)), f"{'lost' if streak < 0 else 'won'} in a row"),
            ("Best streak", number(found.best_streak), "won in a row"),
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
        if not found.series:
            Panel(self, self.box(LEFT, _CHARTS, RIGHT - LEFT, BOTTOM - _CHARTS))
            nothing = "No finished matches of this kind yet."
            if apart := statistics(
                self._results, self._rules, self._level, not self._assisted
            ).matches:
                others = _HELP[not self._assisted]
                nothing += f"\nChoose “{others}” above to see {plural(apart, 'other')}."
            Label(
                self, self.box(LEFT, _CHARTS + 110, RIGHT - LEFT, 80), nothing, 18, align="centre"
            )
            return
        dates = [f"{point.when.day} {point.when:%b %y}" for point in found.series]
        rate = [point.win_rate * 100 for point in found.series]
        average = [point.average_round for point in found.series]
        lines = {
            "Matches won so far, in per cent": ChartLine(f"{rate[-1]:.0f}%", rate, theme.GOLD),
            "Average round of each match": ChartLine(number(average[-1]), average, theme.SEATS[1]),
        }
        for index, (title, line) in enumerate(lines.items()):
            x = LEFT + index * 494
            Panel(self, self.box(x, _CHARTS, 482, BOTTOM - _CHARTS))
            self.caption(x + 18, _CHARTS + 10, 440, title)
            space = self.box(x + 16, _CHARTS + 40, 452, BOTTOM - _CHARTS - 46)
            Picture(
                self,
                space,
                chart(space.size, self.scale, [line], dates, reach=10 if index else 100),
            )


def _share(won: int, played: int) -> str:
    return f"of {played:,}" + (f" ({won / played:.0%})" if played else "")
