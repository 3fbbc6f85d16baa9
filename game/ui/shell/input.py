"""Drops what a player didn't mean: a click on what has just changed, held keys, flicks."""

import math
from collections.abc import Sequence

import pygame

Labels = Sequence[tuple[pygame.Rect, str]]  # of a scene's controls, the topmost last

_SETTLE = 0.25  # seconds in which a new scene or a changed control takes no click at all
DOUBLE_CLICK = 0.5  # and in which it takes none where the last one fell
_SAME_SPOT = 12  # in the smallest window
_BETWEEN_TURNS = 0.3  # seconds; one flick of a trackpad sends dozens of turns of the wheel
_REPEATING = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
}


class InputFilter:
    def __init__(self) -> None:
        self._age = self._since_turn = math.inf
        self._last_click = (-math.inf, -math.inf)
        self._buttons: set[int] = set()
        self._keys: set[int] = set()
        self._mute = False
        self._labels: Labels | None = None  # None once all of them are guarded
        self._former: list[tuple[float, Labels]] = []  # with the seconds since each gave way

    def watch(self, labels: Labels) -> None:
        """Guards each control that comes, goes or says something else, and no other."""
        if self._labels is not None and labels != self._labels:
            self._former.append((0, self._labels))
        self._labels = labels

    def guard(self) -> None:
        """The scene has changed in a way that its controls' labels don't tell."""
        self._age, self._labels = 0, None
        self._buttons.clear()
        self._mute = bool(self._keys)  # the Space that opened a form is not typed into it

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._since_turn += seconds
        self._former = [(age + seconds, each) for age, each in self._former if age < DOUBLE_CLICK]

    def _age_at(self, point: tuple[int, int]) -> float:
        """For how long a click there has meant what it means now."""
        now = _label_at(self._labels or (), point)
        return min([self._age, *(age for age, old in self._former if _label_at(old, point) != now)])

    def admits(self, event: pygame.Event, scale: float) -> bool:
        match event.type:
            case pygame.MOUSEBUTTONDOWN:
                again = math.dist(event.pos, self._last_click) <= _SAME_SPOT * scale
                if self._age_at(event.pos) < (DOUBLE_CLICK if again else _SETTLE):
                    return False
                self._last_click = event.pos
                self._buttons.add(event.button)
            case pygame.MOUSEBUTTONUP:
                if event.button not in self._buttons:
                    return False
                self._buttons.remove(event.button)
            case pygame.MOUSEWHEEL if event.y:
                if self._since_turn < _BETWEEN_TURNS:
                    return False
                self._since_turn = 0
            case pygame.KEYDOWN:
                if event.key in self._keys and event.key not in _REPEATING:
                    return False
                self._keys.add(event.key)
                self._mute = False
            case pygame.TEXTINPUT:
                return not (self._mute and self._keys)
            case pygame.KEYUP:
                self._keys.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._keys.clear()
        return True


def _label_at(labels: Labels, point: tuple[int, int]) -> str | None:
    return next((label for rect, label in reversed(labels) if rect.collidepoint(point)), None)
