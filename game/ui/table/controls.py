"""The table's buttons: the menus above it, and the corner by the hand."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.seat import state
from game.ui.art import vector
from game.ui.art.symbols import svg_colour
from game.ui.shell import text, theme
from game.ui.shell.scene import Scene
from game.ui.shell.theme import Colour
from game.ui.shell.widgets.base import RADIUS
from game.ui.shell.widgets.controls import Button
from game.ui.table.layout.places import Layout

_FADED, _FADED_EDGE = (0, 0, 0, 50), (255, 255, 255, 34)
# For each row in the corner: its top, its height and the size of its text.
_ROWS = {"main": (39, 42, 16), "above": (0, 34, 14), "small": (86, 32, 13)}
_STEPS = ("undo", "redo")
_SQUEEZED, _ARROWS_SHARE = 0.9, 0.56  # of a word's width, and of a button's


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


class ArrowButton(SnugButton):
    """Undo or Redo, where the language's word for it is too long."""

    points_back = True

    def paint(self) -> pygame.Surface:
        face, side, ink = self.face(), self.scene.px(20), svg_colour(self.ink)
        shape = f"""<path d="M1 8l7-6v12z" fill="{ink}"/>
            <path d="M6 8h6a4.5 4.5 0 0 1 0 9H8" fill="none" stroke="{ink}" stroke-width="2.4"/>"""
        arrow = vector.render(shape, (side, side), "0 0 20 20")
        arrow = pygame.transform.flip(arrow, not self.points_back, False)
        face.blit(arrow, arrow.get_rect(center=face.get_rect().center))
        return face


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
            row = [each for each in buttons if each.place == place]
            room = (corner.width + px(4)) / max(len(row), 1) - px(8)
            widths = [text.measure(e.label, px(size), True) for e in row if e.key in _STEPS]
            has_arrows = not layout.panel and max(widths, default=0) * _SQUEEZED > room
            shares = [_ARROWS_SHARE if has_arrows and e.key in _STEPS else 1 for e in row]
            for at, button in enumerate(row):
                pitch = (corner.width + px(4)) / sum(shares)
                left, wide = corner.x + sum(shares[:at]) * pitch, shares[at] * pitch - px(4)
                rect = Rect(left, corner.y + px(top), wide, px(height))
                if layout.panel:
                    rect, size = self._next_in(layout.panel.buttons, px), max(size, 14)
                widget = SnugButton("", list, size=size * zoom)
                if shares[at] < 1:
                    widget = ArrowButton("", list)
                    widget.points_back = button.key == "undo"
                self.widgets.append(widget.place(scene, rect))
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
    return [each.key if each.key in _STEPS else each.place for each in _in_order(buttons)]
