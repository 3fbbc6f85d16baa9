"""The game's window: its size, its place, full screen, and typing in it."""

import os
import sys

import pygame

from game.model.settings import Geometry
from game.ui.art.symbols import app_icon
from game.ui.shell.canvas import Canvas
from game.ui.shell.screens import SMALLEST, fills_a_screen, opening_place
from game.words import _

TITLE = "Rummy 500"  # not for players
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")  # SDL falls back on these without a word
# After these the surface may be a new one, even at the size that it had.
_SURFACE_LOST = (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWEXPOSED)


class Window:
    def __init__(self, last: Geometry | None, size: tuple[int, int] | None) -> None:
        """Open at `size` if it is given, and otherwise where the window last was."""
        _start_display()
        last = None if size else last
        size, position = (size, None) if size else opening_place(last)
        self._window = pygame.Window(
            TITLE, size, position or pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = (min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1]))
        self._window.get_surface()  # pictures are converted to the format that this settles
        if position:  # again, now that the window manager's frame can be allowed for
            self._window.position = position
        self._window.set_icon(app_icon(512 if sys.platform == "darwin" else 64))  # the Dock's
        self._place = (*self._window.position, *size)  # as an ordinary window
        self.full_screen, self._maximised = False, bool(last and last.maximised)
        if self._maximised:
            self._window.maximize()
        if last and last.full_screen:
            self.toggle_full_screen()
        self._showing: Canvas | None = None
        pygame.key.set_repeat(400, 45)
        self._typing_in: pygame.Rect | None = None
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def focused(self) -> bool:
        return self._window.focused

    @property
    def geometry(self) -> Geometry:
        return Geometry(*self._place, self.full_screen, self._maximised)

    def follow(self, events: list[pygame.Event]) -> None:
        """Remembers the place that the player gives the window, but not one that the system does.

        A Mac's green button fills the screen without SDL calling that full screen.
        """
        for event in events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
            elif event.type in _SURFACE_LOST:
                self._showing = None
        size = self._window.size
        if events and not (self.full_screen or self._maximised or fills_a_screen(size)):
            self._place = (*self._window.position, *size)

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if not self._maximised:
                self._window.position = self._place[:2]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def type_in(self, field: pygame.Rect | None) -> None:
        """Only in a field may an input method take the keys. It shows its choices beside it."""
        if field == self._typing_in:
            return
        self._typing_in = field
        pygame.key.stop_text_input()  # which also drops what was being composed
        if field:
            pygame.key.set_text_input_rect([round(each / self._density) for each in field])
            pygame.key.start_text_input()

    @property
    def _density(self) -> float:
        return self.surface.width / self._window.size[0]

    def to_pixels(self, point: tuple[int, int]) -> tuple[int, int]:
        """Where a pointer position is on the surface, which a high-DPI screen makes larger."""
        return round(point[0] * self._density), round(point[1] * self._density)

    def show(self, canvas: Canvas) -> None:
        canvas.paint(self.surface, self._showing)
        self._showing = canvas
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise pygame.error(_("there is no display"))
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()
