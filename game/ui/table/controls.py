"""The table's buttons: the menus above it, and the corner by the hand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui.shell import text, theme
from game.ui.shell.scene import Scene
from game.ui.shell.theme import Colour
from game.ui.shell.widgets import Button
from game.ui.shell.widgets.base import RADIUS
from game.ui.table.layout.regions import Regions

_FADED, _FADED_EDGE = (0, 0, 0, 50), (255, 255, 255, 34)


class Tool(NamedTuple):
    label: str
    action: Callable[[], object] | None  # None while it can't be used
    lit: bool = False
    keys: tuple[int, ...] = ()


class Tools(NamedTuple):
    main: Tool
    small: Sequence[Tool]
    above: Sequence[Tool]
    menus: Sequence[Tool]

    @property
    def all(self) -> list[Tool]:
        return [self.main, *self.above, *self.small, *self.menus]

    @property
    def shape(self) -> tuple[int, ...]:
        return len(self.small), len(self.above), len(self.menus)


class MenuButton(Button):
    """Plain lettering, until it is pointed at."""

    def paint(self) -> pygame.Surface:
        face = self.face() if self.lit else self.blank()
        self.write(face, self.label, self.inside(2, 2), self.ink, self.size, bold=True)
        return face


def add_buttons(scene: Scene, tools: Tools, regions: Regions) -> list[Button]:
    """In the order of `tools.all`. `set_buttons` gives them their labels and actions."""
    px, corner = regions.px, regions.buttons
    zoom = regions.scale / scene.scale

    def row(count: int, top: float, height: float, size: float) -> list[Button]:
        pitch = (corner.width + px(4)) / max(count, 1)
        rects = (
            Rect(corner.x + at * pitch, corner.y + px(top), pitch - px(4), px(height))
            for at in range(count)
        )
        return [SnugButton(scene, rect, "", _nothing, size=size * zoom) for rect in rects]

    buttons = [
        *row(1, 39, 42, 16),
        *row(len(tools.above), 0, 34, 14),
        *row(len(tools.small), 86, 32, 13),
    ]
    widths = [
        text.measure(tool.label, scene.text_px(14 * zoom), True) + px(20) for tool in tools.menus
    ]
    x = regions.header.right - sum(widths) - px(8)
    for width in widths:
        rect = Rect(x, regions.header.y + px(2), width, regions.header.height - px(4))
        buttons.append(MenuButton(scene, rect, "", _nothing, size=14 * zoom))
        x += width
    set_buttons(buttons, tools)
    return buttons


class SnugButton(Button):
    """With hardly a margin, so that four fit in the corner. Out of use, it fades into the felt."""

    def face(self, fill: Colour | None = None, edge: Colour = theme.CONTROL_EDGE) -> pygame.Surface:
        if self.enabled:
            return super().face(fill, edge)
        return theme.plate(self.area.size, self.scene.px(RADIUS), _FADED, _FADED_EDGE)

    def inside(self, left: float, right: float) -> Rect:
        return super().inside(2, 2)


def set_buttons(buttons: Sequence[Button], tools: Tools) -> None:
    for button, tool in zip(buttons, tools.all, strict=True):
        button.label, button.on_press = tool.label, tool.action or _nothing
        button.enabled, button.primary = tool.action is not None, tool.lit


def _nothing() -> None:
    """What a button does until it is given its action."""
