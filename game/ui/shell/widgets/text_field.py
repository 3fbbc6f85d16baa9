"""A line of text to type in."""

import math
import time
from collections.abc import Callable

import pygame

from game.ui.shell import text, theme
from game.ui.shell.input import DOUBLE_CLICK
from game.ui.shell.layout import Ruler
from game.ui.shell.widgets.base import TEXT_SIZE, Control, widest


class TextField(Control):
    """Its label isn't drawn."""

    def __init__(
        self,
        label: str,
        value: str,
        on_change: Callable[[str], object],
        *,
        placeholder: str = "",
        limit: int = 40,
        digits: bool = False,
        on_enter: Callable[[], object] | None = None,
    ) -> None:
        from game.ui.shell.widgets.line_editor import LineEditor  # pygame-gui is slow to load

        super().__init__(label)
        self.editor, self.placeholder = LineEditor(text.say(value), limit, digits), placeholder
        self.on_change, self.on_enter = on_change, on_enter
        self._anchor: int | None = None
        self._is_focused = self._arriving = False
        self._pressed_at = -math.inf
        self.composition = ""  # what an input method has so far, not yet part of the text

    @property
    def text(self) -> str:
        return self.editor.text

    def wide(self, ruler: Ruler) -> int:
        return max(widest(ruler, [self.placeholder]) + ruler.px(24), ruler.px(180))

    def focus(self) -> None:
        self._is_focused = True
        self.editor.select(0, len(self.text))  # so that typing replaces what is there

    def unfocus(self) -> None:
        self._is_focused, self.composition = False, ""

    def look(self) -> tuple[object, ...]:
        editing = (self._is_focused, self.editor.edit_position, self.editor.selection)
        return (*super().look(), self.text, self.composition, *editing)

    def take_key(self, event: pygame.Event) -> bool:
        before = self.text
        if event.type == pygame.TEXTINPUT:
            self.composition = ""
            self.editor.insert(event.text)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            (self.on_enter or self.scene.focus_next)()
        elif not self.editor.take_key(event):
            return False
        if self.text != before:
            self.on_change(self.text)
        return True

    def process_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._anchor = None
            before, self._pressed_at = self._pressed_at, time.monotonic()
            is_soon = self._pressed_at - before < DOUBLE_CLICK
            is_second = is_soon and self.area.collidepoint(event.pos)
            self._arriving = not self._is_focused or is_second
            if is_second:
                self.editor.select(0, len(self.text))
        return super().process_event(event)

    def drag(self, x: int) -> None:
        if self._arriving:
            return  # the click that brings the focus leaves everything selected
        nearest = min(range(len(self.text) + 1), key=lambda index: abs(self._x_of(index) - x))
        self._anchor = nearest if self._anchor is None else self._anchor
        self.editor.select(self._anchor, nearest)

    def _shown(self) -> tuple[str, int]:
        """The text with any composition in the selection's place, and the caret's index in it."""
        if not self.composition:
            return self.text, self.editor.edit_position
        start, end = self.editor.selection
        return self.text[:start] + self.composition + self.text[end:], start + len(self.composition)

    def _x_of(self, index: int) -> int:
        """Where the gap before this character is, scrolled so that the caret shows."""
        size = self.scene.text_px(TEXT_SIZE)
        space = self.inside(10, 12)
        shown, caret = self._shown()
        scroll = max(text.measure(shown[:caret], size) - space.width, 0)
        return space.left + text.measure(shown[:index], size) - scroll

    def paint(self) -> pygame.Surface:
        px, space, (shown, caret) = self.scene.px, self.inside(10, 10), self._shown()
        face = self.face(theme.WELL, theme.GOLD if self._is_focused else theme.CONTROL_EDGE)
        if not shown:
            self.write(face, self.placeholder, space, theme.DISABLED_TEXT, align="left")
        elif not self._is_focused:
            self.write(face, shown, space, self.ink, align="left")
        if self._is_focused:
            face.set_clip(space)
            left, right = map(self._x_of, self.editor.selection)
            size = self.scene.text_px(TEXT_SIZE)
            height = text.line_height(size)
            top = space.centery - height // 2
            if self.composition:
                face.fill(theme.GOLD, (left, top + height, self._x_of(caret) - left, px(1)))
            else:
                face.fill(theme.SELECTION, (left, top, right - left, height))
            text.draw(face, shown, size, midleft=(self._x_of(0), space.centery))
            face.fill(theme.GOLD, (self._x_of(caret), top, px(2), height))
            face.set_clip(None)
        return face
