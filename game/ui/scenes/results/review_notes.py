"""The coach's part of the review: the chance of winning, the choices that mattered, and why."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from game.ai.coach import report
from game.ai.coach.review import Note
from game.ai.coach.summary import best_move, chances, habits, split
from game.engine.match import Round
from game.ui.chart import ChartLine, chart
from game.ui.shell import theme
from game.ui.shell.layout import Column, Row
from game.ui.shell.text import say
from game.ui.shell.widgets.base import Widget
from game.ui.shell.widgets.controls import Tile
from game.ui.shell.widgets.display import Label
from game.words import _, joined, number, sentences

_HABITS = 3
_CHOOSE = _("Choose one to see why. Each is judged only on what the player could know.")
_FLAWLESS = _("No mistake stands out: no other move was clearly better.")
_PLAY = _("Play weighs this side's mistakes against the others'. The rest of the lead is luck.")


class ChanceChart(Widget):
    def __init__(self, chances: Sequence[float]) -> None:
        super().__init__()
        self.percents, self.step = [100 * chance for chance in chances], 0

    def look(self) -> tuple[object, ...]:
        return (self.step,)

    def paint(self) -> Surface:
        steps, scale = [str(at) for at in range(len(self.percents))], self.scene.text_px(100) / 100
        line = ChartLine("", self.percents, theme.GOLD)
        return chart(self.area.size, scale, [line], steps, cursor=self.step, base=self.percents[0])


class NotesPanel(Column):
    """Of one seat's round. A habit's tile leads to each instance in turn, the costliest first."""

    def __init__(
        self,
        played: Round,
        notes: Sequence[Note],
        seat: int,
        players: Sequence[str],
        go_to: Callable[[int], object],
    ) -> None:
        listed = [habit.notes for habit in habits(notes, seat)[:_HABITS]]
        self._usual = joined("\n", [_CHOOSE if listed else _FLAWLESS, _PLAY])
        listed += [(best,)] if (best := best_move(notes, seat)) else []
        self._players, self._seat, self._go_to = players, seat, go_to
        self._note: Note | None = None
        self._tiles = {
            alike: Tile(_("Decision {number}", number=at), partial(self._go_to_next, alike))
            for at, alike in enumerate(listed, 1)
        }
        # The words change without a new layout, so the longest are measured.
        longest = max([self._usual, *map(self._explanation, notes)], key=lambda w: len(say(w)))
        self._chart = ChanceChart(chances(played, notes, seat))
        self._chance = Label(_chance_line(100), 12, theme.MUTED)
        self._words = Label(longest, 14, top=True)
        super().__init__(
            self._chance,
            self._chart.sized(height=72).grow(),
            Label(report.play_and_luck(split([played], notes, seat)), 14, theme.GOLD),
            *(_row(alike, tile) for alike, tile in self._tiles.items()),
            self._words.grow(1.4),
            gap=3,
        )

    def show(self, step: int, note: Note | None) -> None:
        self._chart.step, self._note = step, note
        self._chance.label = _chance_line(self._chart.percents[step])
        for alike, tile in self._tiles.items():
            tile.chosen = note in alike
        is_told = note and (step or self._is_listed(note))
        self._words.colour = theme.IVORY if is_told else theme.MUTED
        self._words.label = self._explanation(note) if note and is_told else self._usual

    def _is_listed(self, note: Note) -> bool:
        return any(note in alike for alike in self._tiles)

    def _go_to_next(self, alike: tuple[Note, ...]) -> None:
        at = alike.index(self._note) + 1 if self._note in alike else 0
        self._go_to(alike[at % len(alike)].move_index)

    def _explanation(self, note: Note) -> str:
        whose = _("As {player} could see it:", player=self._players[note.seat])
        told = [
            sentences("" if note.seat == self._seat else whose, report.verdict(note)),
            report.explanation(note, self._players),
        ]
        for alike in self._tiles:
            if note in alike and len(alike) > 1:
                which = _("{nth} of {all} like it.", nth=alike.index(note) + 1, all=len(alike))
                told.append(sentences(which, note.fault.lesson))
        return joined("\n", told)


def _chance_line(percent: float) -> str:
    return _("Chance of winning the match: {share}%", share=round(percent))


def _row(alike: Sequence[Note], tile: Tile) -> Row:
    if alike[0].gain:
        title, points = Label(_("Best move"), 14, theme.GOLD), alike[0].gain
    else:
        times = f"×{len(alike)}" if len(alike) > 1 else ""
        title = Label(sentences(alike[0].fault.title, times), 14)
        points = -sum(note.cost for note in alike)
    figure = Label(number(points, signed=True), 14, theme.GOLD, bold=True)
    return Row(title.grow(), figure, gap=4, pad=(9, 4), on=tile)
