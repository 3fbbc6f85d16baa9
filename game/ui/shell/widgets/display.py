"""Widgets that only show something."""

import pygame

from game.ui.shell import theme
from game.ui.shell.text import Align
from game.ui.shell.theme import Colour
from game.ui.shell.widgets.base import TEXT_SIZE, Owner, Widget


class Label(Widget):
    def __init__(
        self,
        scene: Owner,
        rect: pygame.Rect,
        label: str,
        size: float = TEXT_SIZE,
        colour: Colour = theme.IVORY,
        *,
        bold: bool = False,
        align: Align = "left",
        top: bool = False,
    ) -> None:
        super().__init__(scene, rect, label)
        self.size, self.colour, self.bold, self.top = size, colour, bold, top
        self.align: Align = align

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
    """A picture in the middle of its rectangle."""

    def __init__(self, scene: Owner, rect: pygame.Rect, picture: pygame.Surface) -> None:
        super().__init__(scene, picture.get_rect(center=rect.center))
        self._picture = picture

    def paint(self) -> pygame.Surface:
        return self._picture


class Panel(Picture):
    def __init__(
        self,
        scene: Owner,
        rect: pygame.Rect,
        fill: Colour = theme.PANEL,
        edge: Colour | None = theme.EDGE,
        radius: float = 14,
    ) -> None:
        backing = theme.plate(rect.size, scene.px(radius), fill, edge, scene.px(1))
        super().__init__(scene, rect, backing)
