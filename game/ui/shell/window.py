"""The game's window: its size, its place, and full screen."""

import os

import pygame

from game.storage.settings import Geometry
from game.ui.art.symbols import app_icon

TITLE = "Rummy 500"
SMALLEST = (1024, 640)
_USUAL = (1280, 800)


class Window:
    def __init__(self, geometry: Geometry | None, size: tuple[int, int] | None) -> None:
        """Open at `size` if it is given, and otherwise where the window last was."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        pygame.display.init()
        pygame.font.init()
        geometry = None if size else geometry
        size = size or _fitted((geometry.width, geometry.height) if geometry else _USUAL)
        placed = geometry is not None and _reachable(geometry)
        self._window = pygame.Window(
            TITLE,
            size,
            (geometry.x, geometry.y) if geometry and placed else pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
        )
        self._window.minimum_size = (min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1]))
        self._window.get_surface()  # pictures are converted to the format that this settles
        if geometry and placed:  # again, now that the window manager's frame can be allowed for
            self._window.position = (geometry.x, geometry.y)
        self._window.set_icon(app_icon(64))
        self._windowed: tuple[int, int, int, int] | None = None
        if geometry and geometry.full_screen:
            self.toggle_full_screen()
        pygame.key.set_repeat(400, 45)
        pygame.key.start_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def full_screen(self) -> bool:
        return self._windowed is not None

    @property
    def geometry(self) -> Geometry:
        x, y, width, height = self._windowed or (*self._window.position, *self._window.size)
        return Geometry(x=x, y=y, width=width, height=height, full_screen=self.full_screen)

    def toggle_full_screen(self) -> None:
        if self._windowed:
            self._window.set_windowed()
            self._window.position = self._windowed[:2]
            self._windowed = None
        else:
            self._windowed = (*self._window.position, *self._window.size)
            self._window.set_fullscreen(desktop=True)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def to_pixels(self, point: tuple[int, int]) -> tuple[int, int]:
        """Where a pointer position is on the surface, which a high-DPI screen makes larger."""
        density = self.surface.width / self._window.size[0]
        return round(point[0] * density), round(point[1] * density)

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    width, height = max(pygame.display.get_desktop_sizes())
    return max(min(size[0], width), SMALLEST[0]), max(min(size[1], height - 60), SMALLEST[1])


def _reachable(geometry: Geometry) -> bool:
    """Whether that place can still be on a screen: one may have been unplugged since."""
    screens = pygame.display.get_desktop_sizes()
    width, height = (sum(lengths) for lengths in zip(*screens, strict=True))
    others = (width - screens[0][0], height - screens[0][1])
    return -others[0] <= geometry.x < width - 100 and -others[1] <= geometry.y < height - 100
