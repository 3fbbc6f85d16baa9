"""SDL itself, for what pygame would do while holding Python's lock."""

import os
import sys
from ctypes import CDLL
from functools import cache

import pygame

_VIDEO = 0x20


@cache
def sdl() -> CDLL:
    """The one that pygame has loaded."""
    return CDLL("SDL2.dll" if sys.platform == "win32" else pygame.event.__file__)


def reach_the_display() -> None:
    """The slow part of `pygame.display.init`, which will tell of any failure."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    if not sdl().SDL_WasInit(_VIDEO):
        sdl().SDL_InitSubSystem(_VIDEO)
