"""The coach's part of the review: how the round swung, the decisions that mattered, and why."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from game.ai.coach.review import Highlight, Note, best_move, mistakes
from game.ui.chart import ChartLine, chart
from game.ui.shell import theme
from game.ui.shell.layout import Column, Row
from game.ui.shell.widgets.base import Widget
from game.ui.shell.widgets.controls import Tile
from game.ui.shell.widgets.display import Label
from game.words import _, joined, ngettext, number, sentences

_MISTAKES = 3
_CHOOSE = _("Choose one to see why. Each is judged only on what you could know at the time.")


def highlights(notes: Sequence[Note]) -> list[Highlight]:
    """The worst mistakes, and then the best move."""
    best = best_move(notes)
    return [*mistakes(notes)[:_MISTAKES], *([Highlight(best, 1, best.points)] if best else [])]


class SwingChart(Widget):
    def __init__(self, leads: Sequence[float]) -> None:
        super().__init__()
        self.leads, self.step = leads, 0

    def look(self) -> tuple[object, ...]:
        return (self.step,)

    def paint(self) -> Surface:
        steps = [str(step) for step in range(len(self.leads))]
        line = ChartLine(number(self.leads[-1], signed=True), self.leads, theme.GOLD)
        return chart(self.area.size, self.scene.text_px(100) / 100, [line], steps, cursor=self.step)


class NotesPanel(Column):
    def __init__(
        self, listed: Sequence[Highlight], leads: Sequence[float], go_to: Callable[[int], object]
    ) -> None:
        # The words change without a new layout, so the longest are measured.
        longest = max([_CHOOSE, *map(_explanation, listed)], key=len)
        self._chart, self._words = SwingChart(leads), Label(longest, 14, top=True)
        self._tiles = {
            each: Tile(_("Decision {number}", number=at), partial(go_to, each.note.move_index))
            for at, each in enumerate(listed, 1)
        }
        super().__init__(
            Label(_("The lead you could expect, move by move"), 12, theme.MUTED),
            self._chart.sized(height=84).grow(),
            *(_row(each, tile) for each, tile in self._tiles.items()),
            self._words.grow(1.4),
            gap=3,
        )

    def show(self, step: int, highlight: Highlight | None) -> None:
        self._chart.step = step
        for each, tile in self._tiles.items():
            tile.chosen = each == highlight
        self._words.colour = theme.IVORY if highlight else theme.MUTED
        if highlight:
            self._words.label = _explanation(highlight)
        elif any(each.note.points < 0 for each in self._tiles):
            self._words.label = _CHOOSE
        else:
            self._words.label = _("No mistake stands out: no other move was clearly better.")


def comparison(note: Note) -> str:
    """What was played, and what it is measured against."""
    if note.points < 0:
        return joined("\n", [note.played, _("Better: {advice}", advice=note.other)])
    return joined("\n", [note.played, _("Next best: {advice}", advice=note.other)])


def _row(highlight: Highlight, tile: Tile) -> Row:
    if highlight.note.points > 0:
        title, points = Label(_("Your best move"), 14, theme.GOLD), highlight.points
    else:
        times = f"×{highlight.times}" if highlight.times > 1 else ""
        title, points = Label(sentences(highlight.note.fault.title, times), 14), -highlight.points
    figure = Label(number(points, signed=True), 14, theme.GOLD, bold=True)
    return Row(title.grow(), figure, gap=4, pad=(9, 4), on=tile)


def _explanation(highlight: Highlight) -> str:
    note, times = highlight.note, highlight.times
    worst = ngettext(
        "This was the worst of {n} like it.", "This was the worst of {n} like it.", times
    )
    habit = sentences(worst, note.fault.lesson) if times > 1 else ""
    return joined("\n", [note.reason, note.sequel, habit])
