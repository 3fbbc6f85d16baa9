"""The stack of scenes, and what every scene may use: the window, settings, sounds and notices."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol, TypeVar

import pygame

from game.model.settings import Settings
from game.ui.shell.canvas import Canvas
from game.ui.shell.input import InputFilter
from game.ui.shell.sound import Sounds
from game.ui.shell.toast import Toasts
from game.ui.shell.window import Window

NOWHERE = (-1, -1)
_DIMMED = (105, 105, 105)


class Stacked(Protocol):
    """What the stack needs of a scene."""

    overlay: bool

    def rebuild(self) -> None: ...
    def drop_widgets(self) -> None: ...
    def paint(self, canvas: Canvas, ring: bool) -> None: ...
    def covered(self) -> None: ...
    def uncovered(self) -> None: ...
    def closed(self) -> None: ...


S = TypeVar("S", bound=Stacked)


class SceneStack(ABC, Generic[S]):
    def __init__(self, window: Window) -> None:
        self.window = window
        self.size = window.surface.size
        self.pointer = NOWHERE  # as the events have told it
        self.input = InputFilter()
        self.toasts = Toasts()
        self.running = True
        self.by_keyboard = False  # whether the last input was a key, so that the focus shows
        self.scenes: list[S] = []
        self._sounds = Sounds()
        self._backdrop: pygame.Surface | None = None
        self._stale = True

    @property
    @abstractmethod
    def settings(self) -> Settings: ...

    @abstractmethod
    def change_settings(self, **changes: Any) -> None: ...

    def play_sound(self, name: str, side: float = 0) -> None:
        self._sounds.play(name, self.settings.volume, side)

    def notify(self, message: str) -> None:
        self.toasts.add(message)
        self.redraw()

    def redraw(self) -> None:
        self._stale = True

    def quit(self) -> None:
        """The player wants to."""
        self.stop()

    def stop(self) -> None:
        self.running = False

    @property
    def scene(self) -> S:
        return self.scenes[-1]

    def push(self, scene: S) -> None:
        self.scene.covered()
        self._enter(scene)

    def replace(self, scene: S) -> None:
        self._close_down_to(max(len(self.scenes) - 1, 1))
        self._enter(scene)

    def pop(self) -> None:
        self._return_to(max(len(self.scenes) - 1, 1))

    def go_home(self) -> None:
        self._return_to(1)

    def start(self, scene: S) -> None:
        """Put a scene straight over the first, closing whatever was there; or be the first."""
        self._close_down_to(1)
        self._enter(scene)

    def _enter(self, scene: S) -> None:
        self.scenes.append(scene)
        if len(self.scenes) > 1:
            self.input.guard()
        self._rebuild()

    def _return_to(self, depth: int) -> None:
        if len(self.scenes) > depth:
            self._close_down_to(depth)
            self.input.guard()
            self._rebuild()
            self.scene.uncovered()

    def _close_down_to(self, depth: int) -> None:
        while len(self.scenes) > depth:
            self.scenes.pop().closed()

    def _rebuild(self) -> None:
        """Build the top scene, after taking a dimmed picture of any that show through it."""
        lowest = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        *behind, top = self.scenes[lowest:]
        self._backdrop = None
        for scene in behind:
            canvas = Canvas(self.size)
            if self._backdrop:
                canvas.blit(self._backdrop)
            scene.rebuild()
            scene.paint(canvas, ring=False)
            self._backdrop = canvas.picture()
            self._backdrop.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        for scene in self.scenes[:-1]:
            scene.drop_widgets()
        top.rebuild()
