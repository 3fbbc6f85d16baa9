"""Waits for each frame: the less there is to do, the longer.

SDL is called through ctypes, for two reasons. `pygame.event.wait` looks for events every
millisecond, where SDL's own wait sleeps. And pygame holds Python's lock while it gathers events,
which on Windows stops the network's thread for as long as the window is dragged.
"""

import gc
import sys
import time
from contextlib import suppress
from ctypes import CDLL
from threading import Event

import pygame

from game.ui.shell.sdl import sdl

_FRAME_RATE = 60
_SLACK = 0.002  # of each frame's wait, left to the clock that keeps better time
_IDLE_AFTER = 1.0
_LONGEST_FRAME = 0.25  # so that a stall or a sleeping laptop doesn't count as time at the table
_LATENESS = 0.1  # of the time spent idle: so a notice that is due after 4 s goes by 4.4 s
_LONGEST_SLEEP = 0.5
_YOUNG_OBJECTS = 10_000  # at Python's own 700, collections slow nearly every move
_WAKE = pygame.event.custom_type()

_woken = Event()


class FrameClock:
    def __init__(self) -> None:
        self._clock = pygame.Clock()
        self._idle = 0.0
        self._began, self._began_early = 0.0, False  # of the frame

    def wait(self, busy: bool) -> float:
        """After a frame. Returns the seconds that have passed at the table since the one before."""
        if busy:
            self._idle = 0
        was_idle = self._idle > _IDLE_AFTER
        sleep = min(self._idle * _LATENESS, _LONGEST_SLEEP) if was_idle else 0
        if sleep and _sleep_until_an_event(sleep):
            self._tick(0)
            self._idle = 0
            return 1 / _FRAME_RATE  # or whatever the event sets moving would begin with a jump
        # A guest's move is heard at once, but never twice running, so that no flood sets the pace.
        left = self._began + 1 / _FRAME_RATE - time.perf_counter()
        self._began_early = not self._began_early and _woken.wait(left - _SLACK)
        seconds = min(self._tick(0 if self._began_early else _FRAME_RATE), sleep + _LONGEST_FRAME)
        self._idle += seconds
        if self._idle > _IDLE_AFTER and not was_idle:
            _free_memory()
        return seconds

    def _tick(self, rate: int) -> float:
        seconds, self._began = self._clock.tick(rate) / 1000, time.perf_counter()
        _woken.clear()
        return seconds


def wake() -> None:
    """For another thread, which has left something for the next frame."""
    _woken.set()
    with suppress(pygame.error):  # the window has closed
        pygame.event.post(pygame.Event(_WAKE))


def next_events() -> list[pygame.Event]:
    sdl().SDL_PumpEvents()
    return [event for event in pygame.event.get(pump=False) if event.type != _WAKE]


def _sleep_until_an_event(seconds: float) -> bool:
    """Says whether one came, and leaves it in the queue."""
    return bool(sdl().SDL_WaitEventTimeout(None, round(seconds * 1000)))


def spare_the_frames() -> None:
    """Once the game is loaded."""
    gc.freeze()  # or each full collection, at any moment, goes through every module for 40 ms
    gc.set_threshold(_YOUNG_OBJECTS)  # Most garbage then waits until the window is idle.


def _free_memory() -> None:
    gc.collect()  # old widgets are few but hold large pictures, unknown to Python
    if sys.platform == "linux" and (trim := getattr(CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc keeps the gaps that dropped pictures leave, unless it is asked
