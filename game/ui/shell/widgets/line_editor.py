"""pygame-gui's line editor, taking any script. `TextField` does the drawing."""

from functools import cache

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from game.ui.shell import clipboard


@cache
def _manager() -> UIManager:
    return UIManager((1, 1), enable_live_theme_updates=False)


_JOINERS = "\u200c\u200d"  # Persian and Indic names are spelt with them, and so are some emoji


class LineEditor(UITextEntryLine):
    def __init__(self, text: str, limit: int, digits: bool) -> None:
        super().__init__(pygame.Rect(0, 0, 1, 1), _manager())
        self.kill()  # or the manager would keep every one
        self.text, self._limit, self._digits = text, limit, digits

    def rebuild(self) -> None:
        """It has no picture of its own."""

    @property
    def selection(self) -> tuple[int, int]:
        """Or the caret's place twice, where nothing is selected."""
        start, end = sorted(self.select_range)
        return (start, end) if start < end else (self.edit_position, self.edit_position)

    def select(self, anchor: int, caret: int) -> None:
        self.edit_position, self.select_range = caret, [anchor, caret]

    def take_key(self, event: pygame.Event) -> bool:
        return self._process_keyboard_shortcut_event(event) or self._process_action_key_event(event)

    def insert(self, typed: str) -> None:
        start, end = self.selection
        room = max(self._limit - len(self.text) + end - start, 0)
        if kept := "".join(filter(self._accepts, typed))[:room]:
            self.text = self.text[:start] + kept + self.text[end:]
            self.edit_position, self.select_range = start + len(kept), [0, 0]

    def _accepts(self, character: str) -> bool:
        if self._digits:
            return character in "0123456789"
        return character.isprintable() or character in _JOINERS

    def _do_paste(self) -> None:
        self.insert(clipboard.paste())

    def _do_copy(self) -> None:
        self._copy_selection()

    def _do_cut(self) -> None:
        if self._copy_selection():
            self._delete_text_in_selection_range()

    def _copy_selection(self) -> bool:
        start, end = self.selection
        return start < end and clipboard.copy(self.text[start:end])
