"""The stack of scenes, and the loop that drives the top one."""

from __future__ import annotations

import gc
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.storage.home import Home
from game.ui.dialog import Dialog, KeyList
from game.ui.input import InputFilter
from game.ui.scene import Scene
from game.ui.scenes.routes import open_file
from game.ui.scenes.title import Title
from game.ui.sound import Sounds
from game.ui.toast import Toasts
from game.ui.widgets.base import Manager
from game.ui.window import Window

if TYPE_CHECKING:
    from game.play.thinker import Thinker
    from game.storage.profile import Profile
    from game.storage.settings import Settings

_FRAME_RATE = 60
_IDLE_RATE = 30
_IDLE_AFTER = 1.0
_LONGEST_FRAME = 0.25  # so that a stall or a sleeping laptop doesn't count as time at the table
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_WINDOW_KEYS = (pygame.K_F1, pygame.K_F11, pygame.K_LALT, pygame.K_RALT)
_NOWHERE = (-1, -1)
_DIMMED = (105, 105, 105)


class App:
    def __init__(
        self, home: Home, size: tuple[int, int] | None = None, thinker: Thinker | None = None
    ) -> None:
        self.home = home
        self.window = Window(home.window, size)
        self.size = self.window.surface.size
        self.gui = Manager(self.size, enable_live_theme_updates=False)
        self.gui.mouse_position = _NOWHERE
        self.input = InputFilter()
        self.toasts = Toasts()
        self.running = True
        self.by_keyboard = False  # whether the last input was a key, so that the focus shows
        self.scenes: list[Scene] = [Title(self)]
        self._thinker = thinker
        self._sounds = Sounds()
        self._backdrop: pygame.Surface | None = None
        self._stale = True
        self._rebuild()

    @property
    def profile(self) -> Profile:
        return self.home.profile

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def change_settings(self, **changes: Any) -> None:
        self.profile.settings = replace(self.settings, **changes)
        self.redraw()

    @property
    def thinker(self) -> Thinker:
        if self._thinker is None:
            from game.play.thinker import Thinker  # late, to show the title sooner

            self._thinker = Thinker()
        return self._thinker

    def play_sound(self, name: str) -> None:
        self._sounds.play(name, self.settings.volume)

    def notify(self, message: str) -> None:
        self.toasts.add(message)
        self.redraw()

    def redraw(self) -> None:
        self._stale = True

    # The stack.

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scene.covered()
        self._enter(scene)

    def replace(self, scene: Scene) -> None:
        self._close_down_to(max(len(self.scenes) - 1, 1))
        self._enter(scene)

    def pop(self) -> None:
        self._return_to(max(len(self.scenes) - 1, 1))

    def go_home(self) -> None:
        self._return_to(1)

    def start(self, scene: Scene) -> None:
        """Put a scene straight over the title, closing whatever was there."""
        self._close_down_to(1)
        self._enter(scene)

    def quit(self) -> None:
        self.running = False

    def _enter(self, scene: Scene) -> None:
        self.scenes.append(scene)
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
        if behind:
            self._backdrop = pygame.Surface(self.size)
            for scene in behind:
                scene.rebuild()
                scene.paint(self._backdrop, ring=False)
                self._backdrop.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        for scene in self.scenes[:-1]:
            scene.widgets = []  # their pictures are large, and are made again on return
        top.rebuild()

    # The loop.

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Run one frame, and say whether it was drawn."""
        if self.window.surface.size != self.size:
            self.size = self.window.surface.size
            self.gui.set_window_resolution(self.size)
            self._rebuild()
        self.input.update(seconds)
        for event in events:
            self._handle(event)
        for notice in self.home.take_notices():
            self.notify(notice)
        changed = self.scene.update(seconds) | self.toasts.update(seconds)
        if not (changed or self._stale):
            return False
        self._stale = False
        surface = self.window.surface
        if self._backdrop:
            surface.blit(self._backdrop)
        self.scene.paint(surface, ring=self.by_keyboard)
        self.toasts.draw(surface, self.scene)
        self.window.show()
        return True

    def _handle(self, event: pygame.Event) -> None:
        self.redraw()
        if event.type in _POINTER_EVENTS:
            self.gui.mouse_position = self.window.to_pixels(event.pos)
            event = pygame.Event(event.type, event.dict | {"pos": self.gui.mouse_position})
        elif event.type == pygame.WINDOWLEAVE:
            self.gui.mouse_position = _NOWHERE
        if not self.input.admits(event):
            return
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.by_keyboard = event.type == pygame.KEYDOWN and (
                self.by_keyboard or event.key not in _WINDOW_KEYS
            )
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            open_file(self, Path(event.file))
        elif key == pygame.K_F11:
            self.window.toggle_full_screen()
        elif key == pygame.K_F1 and isinstance(self.scene, KeyList):
            self.pop()
        elif key == pygame.K_F1:
            self.push(KeyList(self, self.scene.keys))
        else:
            self.scene.dispatch(event)

    def run(self, first: Callable[[], object] | None = None) -> None:
        """Do `first`, then play until the player quits."""
        clock, seconds, idle = pygame.Clock(), 0.0, 0.0
        try:
            if first:
                with self._surviving():
                    first()
            while self.running:
                with self._surviving():
                    idle = 0 if self.step(pygame.event.get(), seconds) else idle + seconds
                if idle - seconds <= _IDLE_AFTER < idle:
                    gc.collect()  # old widgets are few but hold large pictures, unknown to Python
                rate = _IDLE_RATE if idle > _IDLE_AFTER else _FRAME_RATE
                seconds = min(clock.tick(rate) / 1000, _LONGEST_FRAME)
        finally:
            self.close()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._apologise(error)

    def _apologise(self, error: Exception) -> None:
        """Log an unexpected error, and tell the player from the title."""
        record = None
        with suppress(Exception):  # the scenes are in no known state
            record = next(filter(None, (scene.record for scene in reversed(self.scenes))), None)
        log = self.home.log_error("".join(traceback.format_exception(error)), record)
        where = f"A report is in:\n{log}" if log else "No report could be written to the disk."
        if isinstance(self.scene, _Apology):
            raise SystemExit(f"Rummy 500 cannot go on. {where}")
        while len(self.scenes) > 1:
            with suppress(Exception):
                self.scenes.pop().closed()
        saved = "Any unfinished match is saved: Continue goes on with it. " if record else ""
        self.scenes.append(_Apology(self, "Something went wrong", saved + where))
        self.input.guard()
        self.size = (0, 0)  # the next frame rebuilds everything, where a second error is caught

    def close(self) -> None:
        self._close_down_to(0)
        if self._thinker:
            self._thinker.close()
        self.home.window = self.window.geometry
        self.window.close()


class _Apology(Dialog):
    """An error while this shows means that not even the title works."""
