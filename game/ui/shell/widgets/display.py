"""Widgets that only show something."""

from collections.abc import Callable
from typing import Self

import pygame

from game.ui.shell import text, theme
from game.ui.shell.layout import Ruler
from game.ui.shell.text import Align
from game.ui.shell.theme import Colour
from game.ui.shell.widgets.base import TEXT_SIZE, Owner, Widget, widest


class Label(Widget):
    """Wraps onto as many lines as it needs, or is cut short after `lines`."""

    def __init__(
        self,
        label: str,
        size: float = TEXT_SIZE,
        colour: Colour = theme.IVORY,
        *,
        bold: bool = False,
        align: Align = "left",
        top: bool = False,
        lines: int | None = None,
    ) -> None:
        super().__init__(label)
        self.size, self.colour, self.bold, self.top = size, colour, bold, top
        self.align: Align = align
        self.lines = lines

    def wide(self, ruler: Ruler) -> int:
        return widest(ruler, [self.label], self.size, self.bold)

    def tall(self, ruler: Ruler, width: int) -> int:
        pixels = ruler.text_px(self.size)
        needed = len(text.wrap(self.label, pixels, width, self.bold))
        return min(needed, self.lines or needed) * text.line_height(pixels)

    def look(self) -> tuple[object, ...]:
        return (self.label, self.colour)

    def paint(self) -> pygame.Surface:
        face = self.blank()
        self.write(
            face,
            self.label,
            face.get_rect(),
            self.colour,
            self.size,
            bold=self.bold,
            align=self.align,
            top=self.top,
        )
        return face


class Picture(Widget):
    """A picture in the middle of its place, or a function that draws one for a size in pixels."""

    def __init__(
        self, source: pygame.Surface | Callable[[tuple[int, int]], pygame.Surface]
    ) -> None:
        super().__init__()
        self._source = source

    def wide(self, ruler: Ruler) -> int:
        return 0 if callable(self._source) else self._source.width

    def tall(self, ruler: Ruler, width: int) -> int:
        return 0 if callable(self._source) else self._source.height

    def place(self, scene: Owner, rect: pygame.Rect) -> Self:
        self._picture = self._source(rect.size) if callable(self._source) else self._source
        return super().place(scene, self._picture.get_rect(center=rect.center))

    def paint(self) -> pygame.Surface:
        return self._picture


class Panel(Widget):
    def __init__(
        self, fill: Colour = theme.PANEL, edge: Colour | None = theme.EDGE, radius: float = 14
    ) -> None:
        super().__init__()
        self.fill, self.edge, self.radius = fill, edge, radius

    def paint(self) -> pygame.Surface:
        px = self.scene.px
        return theme.plate(self.area.size, px(self.radius), self.fill, self.edge, px(1))
