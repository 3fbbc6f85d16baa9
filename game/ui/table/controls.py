"""The table's buttons: the menus above it, and the corner by the hand."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.seat import state
from game.ui.shell import text, theme
from game.ui.shell.scene import Scene
from game.ui.shell.theme import Colour
from game.ui.shell.widgets.base import RADIUS
from game.ui.shell.widgets.controls import Button
from game.ui.table.layout.places import Layout

_FADED, _FADED_EDGE = (0, 0, 0, 50), (255, 255, 255, 34)
# For each row in the corner: its top, its height and the size of its text.
_ROWS = {"main": (39, 42, 16), "above": (0, 34, 14), "small": (86, 32, 13)}


class MenuButton(Button):
    """Plain lettering, until it is pointed at."""

    def paint(self) -> pygame.Surface:
        face = self.face() if self.lit else self.blank()
        self.write(face, self.label, self.inside(2, 2), self.ink, self.size, bold=True)
        return face


class SnugButton(Button):
    """With hardly a margin, so that four fit in the corner. Out of use, it fades into the felt."""

    def face(self, fill: Colour | None = None, edge: Colour = theme.CONTROL_EDGE) -> pygame.Surface:
        if self.enabled:
            return super().face(fill, edge)
        return theme.plate(self.area.size, self.scene.px(RADIUS), _FADED, _FADED_EDGE)

    def inside(self, left: float, right: float) -> Rect:
        return super().inside(2, 2)


class Controls:
    """The widgets last while the buttons keep their places, so that a press can't be lost."""

    def __init__(
        self,
        scene: Scene,
        buttons: Sequence[state.Button],
        layout: Layout,
        press: Callable[[str], object],
    ) -> None:
        self._press, self._shape, regions = press, _shape(buttons), layout.regions
        px, corner, zoom = regions.px, regions.buttons, regions.scale / scene.scale
        self.widgets: list[Button] = []
        for place, (top, height, size) in _ROWS.items():
            count = sum(each.place == place for each in buttons)
            pitch = (corner.width + px(4)) / max(count, 1)
            for at in range(count):
                rect = Rect(corner.x + at * pitch, corner.y + px(top), pitch - px(4), px(height))
                if layout.panel:
                    rect, size = self._next_in(layout.panel.buttons, px), max(size, 14)
                self.widgets.append(SnugButton("", list, size=size * zoom).place(scene, rect))
        labels = [each.label for each in buttons if each.place == "header"]
        widths = [text.measure(label, scene.text_px(14 * zoom), True) + px(20) for label in labels]
        self.header_starts = x = regions.header.right - sum(widths) - px(8)
        for width in widths:
            rect = Rect(x, regions.header.y + px(2), width, regions.header.height - px(4))
            self.widgets.append(MenuButton("", list, size=14 * zoom).place(scene, rect))
            x += width
        self.show(buttons)

    def _next_in(self, room: Rect, px: Callable[[float], int]) -> Rect:
        """The main button is at the bottom right, and the others go up or left from it."""
        last = self.widgets[-1].area if self.widgets else None
        if room.height > px(100):
            bottom, height = (last.y - px(8), px(36)) if last else (room.bottom, px(48))
            return Rect(room.x, bottom - height, room.width, height)
        right, width = (last.x - px(6), px(116)) if last else (room.right, px(166))
        return Rect(right - width, room.y, width, room.height - px(2))

    def can_show(self, buttons: Sequence[state.Button]) -> bool:
        return _shape(buttons) == self._shape

    def show(self, buttons: Sequence[state.Button]) -> None:
        for widget, button in zip(self.widgets, _in_order(buttons), strict=True):
            widget.held &= widget.label == button.label  # a press was meant for what it said
            widget.label, widget.on_press = button.label, partial(self._press, button.key)
            widget.enabled, widget.primary = button.is_enabled, button.is_urged


def _in_order(buttons: Sequence[state.Button]) -> list[state.Button]:
    return [each for place in (*_ROWS, "header") for each in buttons if each.place == place]


def _shape(buttons: Sequence[state.Button]) -> list[str]:
    return [each.place for each in _in_order(buttons)]
