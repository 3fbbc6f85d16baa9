"""Waits for each frame: the less there is to do, the longer."""

import gc
import sys
from collections.abc import Callable
from functools import cache

import pygame

_FRAME_RATE = 60
_IDLE_RATE = 30
_IDLE_AFTER = 1.0
_LONGEST_FRAME = 0.25  # so that a stall or a sleeping laptop doesn't count as time at the table
# pygame.event.wait would not do: it looks for events every millisecond.
_GLANCES, _GLANCE_MILLISECONDS = 5, 45


class FrameClock:
    def __init__(self) -> None:
        self._clock = pygame.Clock()
        self._idle = 0.0

    def wait(self, busy: bool, focused: bool) -> float:
        """After a frame. Returns the seconds since the one before."""
        if busy:
            self._idle = 0
        was_idle = self._idle > _IDLE_AFTER
        if was_idle and not focused:
            _doze()
        seconds = self._clock.tick(_IDLE_RATE if was_idle else _FRAME_RATE) / 1000
        self._idle += seconds
        if self._idle > _IDLE_AFTER and not was_idle:
            gc.collect()  # old widgets are few but hold large pictures, unknown to Python
        return min(seconds, _LONGEST_FRAME)


def next_events(lets_threads_run: bool) -> list[pygame.Event]:
    """While a window is dragged, Windows doesn't return from the call that gathers events.

    pygame holds Python's lock throughout, which stops the network's thread. ctypes lets go of it.
    """
    if lets_threads_run:
        _sdl_pump()()
    return pygame.event.get(pump=not lets_threads_run)


@cache
def _sdl_pump() -> Callable[[], object]:
    from ctypes import CDLL

    # Both find the SDL that pygame has loaded.
    return CDLL("SDL2.dll" if sys.platform == "win32" else pygame.event.__file__).SDL_PumpEvents


def _doze() -> None:
    """Until there is an event, and never so long that the computer players lose time."""
    for _ in range(_GLANCES):
        pygame.time.wait(_GLANCE_MILLISECONDS)
        if pygame.event.peek():
            return
