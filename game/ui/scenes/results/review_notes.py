"""The coach's part of the review: how the round swung, the decisions that mattered, and why."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.ai.coach.review import Highlight, Note, best_move, mistakes
from game.ui.chart import ChartLine, chart
from game.ui.shell import theme
from game.ui.shell.scene import Scene
from game.ui.shell.widgets import Label, Tile
from game.ui.shell.widgets.base import Widget
from game.words import number

_MISTAKES = 3
_CHART, _ROW = 120, 31


def highlights(notes: Sequence[Note]) -> list[Highlight]:
    """The worst mistakes, and then the best move."""
    best = best_move(notes)
    return [*mistakes(notes)[:_MISTAKES], *([Highlight(best, 1, best.points)] if best else [])]


class SwingChart(Widget):
    def __init__(self, scene: Scene, rect: Rect, leads: Sequence[float]) -> None:
        super().__init__()
        self.place(scene, rect)
        self.leads, self.step, self._scale = leads, 0, scene.scale

    def look(self) -> tuple[object, ...]:
        return (self.step,)

    def paint(self) -> Surface:
        steps = [str(step) for step in range(len(self.leads))]
        line = ChartLine(number(self.leads[-1], signed=True), self.leads, theme.GOLD)
        return chart(self.area.size, self._scale, [line], steps, cursor=self.step)


class NotesPanel:
    def __init__(
        self,
        scene: Scene,
        area: Rect,
        listed: Sequence[Highlight],
        leads: Sequence[float],
        go_to: Callable[[int], object],
    ) -> None:
        def strip(top: float, height: float) -> Rect:
            return Rect(area.x, area.y + scene.px(top), area.width, scene.px(height))

        self._listed, self._tiles = listed, []
        Label(scene, strip(0, 20), "The lead you could expect, move by move", 13, theme.MUTED)
        self._chart = SwingChart(scene, strip(16, _CHART), leads)
        for row, highlight in enumerate(listed):
            rect, note = strip(20 + _CHART + row * _ROW, _ROW - 3), highlight.note
            go = partial(go_to, note.move_index)
            self._tiles.append(Tile(scene, rect, f"Decision {row + 1}", go))
            inner, is_best = rect.inflate(-scene.px(18), 0), note.points > 0
            Label(scene, inner, _title(highlight), 14, theme.GOLD if is_best else theme.IVORY)
            points = number(highlight.points if is_best else -highlight.points, signed=True)
            Label(scene, inner, points, 14, theme.GOLD, bold=True, align="right")
        rest = strip(24 + _CHART + len(listed) * _ROW, 0)
        rest.height = area.bottom - rest.top
        self._words = Label(scene, rest, "", 14, top=True)

    def show(self, step: int, highlight: Highlight | None) -> None:
        self._chart.step = step
        for tile, each in zip(self._tiles, self._listed, strict=True):
            tile.chosen = each == highlight
        if highlight:
            self._words.label, self._words.colour = _explanation(highlight), theme.IVORY
        elif any(each.note.points < 0 for each in self._listed):
            words = "Choose one to see why. Each is judged only on what you could know at the time."
            self._words.label, self._words.colour = words, theme.MUTED
        else:
            words = "No mistake stands out: no other move was clearly better."
            self._words.label, self._words.colour = words, theme.MUTED


def comparison(note: Note) -> str:
    """What was played, and what it is measured against."""
    return f"{note.played}\n{'Better' if note.points < 0 else 'Next best'}: {note.other}"


def _title(highlight: Highlight) -> str:
    if highlight.note.points > 0:
        return "Your best move"
    title = highlight.note.fault.title
    return f"{title} ×{highlight.times}" if highlight.times > 1 else title


def _explanation(highlight: Highlight) -> str:
    note = highlight.note
    paragraphs = [note.reason, note.sequel]
    if highlight.times > 1:
        paragraphs.append(f"This was the worst of {highlight.times} like it. {note.fault.lesson}")
    return "\n".join(filter(None, paragraphs))
