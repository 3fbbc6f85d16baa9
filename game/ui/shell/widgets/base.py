"""What all widgets share, and what all that take input share."""

import os
import re
from collections.abc import Iterable
from typing import Protocol, Self

import pygame

from game.model.settings import Settings
from game.ui.shell import text, theme
from game.ui.shell.layout import SMALLEST_TEXT, Part, Ruler
from game.ui.shell.text import Align
from game.ui.shell.theme import Colour

PRESS_KEYS = (pygame.K_RETURN, pygame.K_SPACE)
TEXT_SIZE = 16
RADIUS = 9
_LAST_RESORT = 0.75  # of the smallest text, to keep a word whole


def widest(ruler: Ruler, texts: Iterable[str], size: float = TEXT_SIZE, bold: bool = False) -> int:
    pixels = ruler.text_px(size)
    lines = (line for each in texts for line in text.wrap(each, pixels, None))
    return max(text.measure(line, pixels, bold) for line in lines)


def _unbroken(caption: str, sizes: list[int], width: int, bold: bool) -> list[int]:
    """The sizes at which no word is too wide, or else one smaller still. A path may break."""
    words = [each for each in re.split("[ \n]", text.say(caption)) if os.sep not in each]
    word = max(words, key=lambda each: text.measure(each, sizes[0], bold), default="")
    smaller = range(sizes[-1] - 1, round(sizes[-1] * _LAST_RESORT) - 1, -1)
    for size in (*sizes, *smaller):
        if text.measure(word, size, bold) <= width:
            return [each for each in sizes if each <= size] or [size]
    return sizes


class Owner(Protocol):
    """What widgets need of the scene that they lie on."""

    widgets: list["Widget"]
    focus: "Control | None"

    @property
    def settings(self) -> Settings: ...
    def text_px(self, size: float) -> int: ...
    def px(self, length: float) -> int: ...
    def focus_next(self, by: int = 1) -> None: ...


class Widget(Part):
    """Repaints itself whenever its `look` changes."""

    def __init__(self, label: str = "") -> None:
        self.label = label
        self._painted: object = None

    def place(self, scene: Owner, rect: pygame.Rect) -> Self:
        self.scene, self.area = scene, pygame.Rect(rect)
        scene.widgets.append(self)
        return self

    def look(self) -> tuple[object, ...]:
        """Everything that `paint` depends on and that can change."""
        return (self.label,)

    def paint(self) -> pygame.Surface:
        raise NotImplementedError

    @property
    def image(self) -> pygame.Surface:
        if self.look() != self._painted:
            self._painted, self._image = self.look(), self.paint()
        return self._image

    def blank(self) -> pygame.Surface:
        return pygame.Surface(self.area.size, pygame.SRCALPHA)

    def write(
        self,
        surface: pygame.Surface,
        caption: str,
        space: pygame.Rect,
        colour: Colour,
        size: float = TEXT_SIZE,
        *,
        bold: bool = False,
        align: Align = "centre",
        top: bool = False,
    ) -> None:
        """Fit caption into a part of the face: wrapped, then a little smaller, then cut short."""
        usual, wanted = self.scene.px(size), self.scene.text_px(size)
        least = self.scene.px(size * SMALLEST_TEXT)
        sizes = [*range(wanted, least, -max(usual // 16, 1)), least]
        for pixels in _unbroken(caption, sizes, space.width, bold):
            lines = space.height // text.line_height(pixels)
            lines = max(lines, pixels <= usual)  # larger text never overhangs its line
            if len(text.wrap(caption, pixels, space.width, bold)) <= lines:
                break
        picture = text.render(
            caption,
            pixels,
            colour,
            bold=bold,
            width=space.width,
            lines=lines,
            align=align,
            four_colour=self.scene.settings.four_colour,
        )
        spare = space.width - picture.width
        left = space.left + {"left": 0, "centre": spare // 2, "right": spare}[align]
        surface.blit(picture, (left, space.top if top else space.centery - picture.height // 2))


class Control(Widget):
    """A widget that takes the focus, and acts on a click, Enter or Space."""

    set_height: float | None = 42

    def __init__(self, label: str, enabled: bool = True) -> None:
        super().__init__(label)
        self.enabled = enabled
        self.hovered = self.held = False
        self.key: object = type(self)  # the focus stays with its like through a rebuild

    @property
    def lit(self) -> bool:
        return self.enabled and self.hovered

    @property
    def ink(self) -> Colour:
        return theme.IVORY if self.enabled else theme.DISABLED_TEXT

    def look(self) -> tuple[object, ...]:
        return (self.label, self.enabled, self.lit, self.held)

    def face(self, fill: Colour | None = None, edge: Colour = theme.CONTROL_EDGE) -> pygame.Surface:
        fill = fill or (theme.CONTROL_LIT if self.lit and not self.held else theme.CONTROL)
        if not self.enabled:
            fill, edge = theme.DISABLED, theme.CONTROL
        return theme.plate(self.area.size, self.scene.px(RADIUS), fill, edge, self.scene.px(1))

    def inside(self, left: float, right: float) -> pygame.Rect:
        """The face less these margins."""
        start, end = self.scene.px(left), self.area.width - self.scene.px(right)
        return pygame.Rect(start, 0, end - start, self.area.height)

    def focus(self) -> None:
        """The focus has come to it."""

    def unfocus(self) -> None:
        """The focus has left it."""

    def press(self) -> None:
        """Act on Enter or Space."""

    def click(self, x: int) -> None:
        """Act on a click this far from the left edge."""
        self.press()

    def drag(self, x: int) -> None:
        """Follow the pointer while the button is down."""

    def take_key(self, event: pygame.Event) -> bool:
        """Act on a key or on typed text while focused, and say whether it was used."""
        pressed = event.type == pygame.KEYDOWN and event.key in PRESS_KEYS
        if pressed:
            self.press()
        return pressed

    def process_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEMOTION and self.held:
            self.drag(event.pos[0] - self.area.left)
        if getattr(event, "button", None) != pygame.BUTTON_LEFT:
            return False
        over = self.area.collidepoint(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.held = over and self.enabled
            if self.held:
                self.scene.focus = self
                self.drag(event.pos[0] - self.area.left)
            return over
        was_held, self.held = self.held, False
        if was_held and over and self.enabled:
            self.click(event.pos[0] - self.area.left)
        return was_held
