"""Where the screens are, and where on them a window should open."""

import pygame
from pygame import Rect

from game.model.settings import Geometry

SMALLEST = (1024, 640)
_SHARE = 0.8  # of the desktop, for the first window: pixels differ too much in size to count them
_WIDEST = 2  # times its height
_FRAME = 60  # room for a title bar and a task bar
_TITLE_BAR = 20  # the least height of one
_GRIP = 200  # how much of it must show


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


def fills_a_screen(size: tuple[int, int]) -> bool:
    """But for a menu bar or a camera's notch."""
    desktops = pygame.display.get_desktop_sizes()
    return any(size[0] == width and size[1] > height - _FRAME for width, height in desktops)


def _fitted(size: tuple[int, int], screen: tuple[int, int]) -> tuple[int, int]:
    width, height = min(size[0], screen[0]), min(size[1], screen[1] - _FRAME)
    return max(width, SMALLEST[0]), max(height, SMALLEST[1])
