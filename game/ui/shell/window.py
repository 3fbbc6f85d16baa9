"""The game's window: its size, its place, full screen, and typing in it."""

import os
import sys

import pygame
from pygame import Rect

from game.model.settings import Geometry
from game.ui.art.symbols import app_icon
from game.ui.shell.canvas import Canvas
from game.ui.shell.sdl import reach_the_display
from game.words import _

TITLE = "Rummy 500"  # not for players
SMALLEST = (1024, 640)
_SHARE = 0.8  # of the desktop, for the first window: pixels differ too much in size to count them
_WIDEST = 2  # times its height
_FRAME = 60  # room for a title bar and a task bar
_TITLE_BAR = 20  # the least height of one
_GRIP = 200  # how much of it must show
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
        self._typing_in: Rect | None = None
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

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
        if events and not (self.full_screen or self._maximised or _fills_a_screen(size)):
            self._place = (*self._window.position, *size)

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if not self._maximised:
                self._window.position = self._place[:2]

    def type_in(self, field: Rect | None) -> None:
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
    reach_the_display()
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise pygame.error(_("there is no display"))
    if driver == "x11":  # or SDL would load OpenGL, only to copy our finished pictures through it
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()


def screens() -> list[Rect]:
    """The main one first. pygame tells only their sizes, so a hidden window finds each middle."""
    found = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        middle = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window(size=(2, 2), position=(middle, middle), hidden=True, borderless=True)
        found.append(Rect((0, 0), size).move_to(center=Rect(probe.position, (2, 2)).center))
        probe.destroy()
    return found


def opening_place(last: Geometry | None) -> tuple[tuple[int, int], tuple[int, int] | None]:
    """A size, and a position unless the window should be centred."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if last is None:
        wanted = round(min(width, _WIDEST * height) * _SHARE), round(height * _SHARE)
        return _fitted(wanted, (width, height)), None
    for screen in screens():  # one may have been unplugged or moved since
        size = _fitted((last.width, last.height), screen.size)
        showing = screen.clip(last.x, last.y - _TITLE_BAR, size[0], _TITLE_BAR + _FRAME)
        if showing.width >= _GRIP and showing.height == _TITLE_BAR + _FRAME:
            return size, (last.x, last.y)
    return _fitted((last.width, last.height), (width, height)), None


def _fills_a_screen(size: tuple[int, int]) -> bool:
    """But for a menu bar or a camera's notch."""
    desktops = pygame.display.get_desktop_sizes()
    return any(size[0] == width and size[1] > height - _FRAME for width, height in desktops)


def _fitted(size: tuple[int, int], screen: tuple[int, int]) -> tuple[int, int]:
    width, height = min(size[0], screen[0]), min(size[1], screen[1] - _FRAME)
    return max(width, SMALLEST[0]), max(height, SMALLEST[1])
