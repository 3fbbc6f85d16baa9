"""A line of text to type in."""

import math
import time
from collections.abc import Callable

import pygame
from pygame_gui.elements import UITextEntryLine

from game.ui.shell import clipboard, text, theme
from game.ui.shell.input import DOUBLE_CLICK
from game.ui.shell.layout import Ruler
from game.ui.shell.widgets.base import TEXT_SIZE, Control, Manager, widest


class TextField(Control, UITextEntryLine):
    """pygame-gui's line editor, taking any script. Its label isn't drawn."""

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
        super().__init__(label)
        self.text, self.placeholder = text.say(value), placeholder
        self.on_change, self.on_enter = on_change, on_enter
        self._limit, self._digits = limit, digits
        self._anchor: int | None = None
        self._arriving = False
        self._pressed_at = -math.inf
        self.composition = ""  # what an input method has so far, not yet part of the text

    def _join(self, gui: Manager, rect: pygame.Rect) -> None:
        value = self.text
        UITextEntryLine.__init__(self, rect, gui)
        self.text = value

    def wide(self, ruler: Ruler) -> int:
        return max(widest(ruler, [self.placeholder]) + ruler.px(24), ruler.px(180))

    def rebuild(self) -> None:
        """Leave the drawing to `paint`."""

    def focus(self) -> None:
        self._is_focused = True
        self._do_select_all()  # so that typing replaces what is there

    def unfocus(self) -> None:
        self._is_focused, self.composition = False, ""

    def look(self) -> tuple[object, ...]:
        editing = (self.is_focused, self.edit_position, *self.select_range)
        return (*super().look(), self.text, self.composition, *editing)

    def take_key(self, event: pygame.Event) -> bool:
        before = self.text
        if event.type == pygame.TEXTINPUT:
            self.composition = ""
            self._insert(event.text)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            (self.on_enter or self.scene.focus_next)()
        elif not (
            self._process_keyboard_shortcut_event(event) or self._process_action_key_event(event)
        ):
            return False
        if self.text != before:
            self.on_change(self.text)
        return True

    def _do_paste(self) -> None:
        self._insert(clipboard.paste())

    def _do_copy(self) -> None:
        self._copy_selection()

    def _do_cut(self) -> None:
        if self._copy_selection():
            self._delete_text_in_selection_range()

    def _copy_selection(self) -> bool:
        start, end = self._selection()
        return start < end and clipboard.copy(self.text[start:end])

    def _selection(self) -> tuple[int, int]:
        start, end = sorted(self.select_range)
        return (start, end) if start < end else (self.edit_position, self.edit_position)

    def _insert(self, typed: str) -> None:
        start, end = self._selection()
        room = max(self._limit - len(self.text) + end - start, 0)
        if kept := "".join(filter(self._accepts, typed))[:room]:
            self.text = self.text[:start] + kept + self.text[end:]
            self.edit_position, self.select_range = start + len(kept), [0, 0]

    def _accepts(self, character: str) -> bool:
        return character in "0123456789" if self._digits else character.isprintable()

    def process_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._anchor = None
            before, self._pressed_at = self._pressed_at, time.monotonic()
            is_second = self._pressed_at - before < DOUBLE_CLICK and self.area.collidepoint(
                event.pos
            )
            self._arriving = not self.is_focused or is_second
            if is_second:
                self._do_select_all()
        return super().process_event(event)

    def drag(self, x: int) -> None:
        if self._arriving:
            return  # the click that brings the focus leaves everything selected
        nearest = min(range(len(self.text) + 1), key=lambda index: abs(self._x_of(index) - x))
        self._anchor = nearest if self._anchor is None else self._anchor
        self.edit_position, self.select_range = nearest, [self._anchor, nearest]

    def _shown(self) -> tuple[str, int]:
        """The text with any composition in the selection's place, and the caret's index in it."""
        if not self.composition:
            return self.text, self.edit_position
        start, end = self._selection()
        return self.text[:start] + self.composition + self.text[end:], start + len(self.composition)

    def _x_of(self, index: int) -> int:
        """Where the gap before this character is, scrolled so that the caret shows."""
        size, space, (shown, caret) = (
            self.scene.text_px(TEXT_SIZE),
            self.inside(10, 12),
            self._shown(),
        )
        scroll = max(text.measure(shown[:caret], size) - space.width, 0)
        return space.left + text.measure(shown[:index], size) - scroll

    def paint(self) -> pygame.Surface:
        px, space, (shown, caret) = self.scene.px, self.inside(10, 10), self._shown()
        face = self.face(theme.WELL, theme.GOLD if self.is_focused else theme.CONTROL_EDGE)
        if not shown:
            self.write(face, self.placeholder, space, theme.DISABLED_TEXT, align="left")
        elif not self.is_focused:
            self.write(face, shown, space, self.ink, align="left")
        if self.is_focused:
            face.set_clip(space)
            left, right = map(self._x_of, self._selection())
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
