"""The loop: hands events and time to the scenes, draws the top one, and survives their errors."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from game.ui.shell import keys, text
from game.ui.shell.canvas import Canvas
from game.ui.shell.dialogs import Dialog, KeyList
from game.ui.shell.frames import FrameClock, next_events
from game.ui.shell.scene import Scene
from game.ui.shell.stack import NOWHERE, SceneStack
from game.ui.shell.widgets.base import Control
from game.ui.shell.widgets.text_field import TextField
from game.words import _, sentences

_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_WINDOW_KEYS = (pygame.K_F1, pygame.K_F11, pygame.K_LALT, pygame.K_RALT)


class Loop(SceneStack[Scene]):
    @abstractmethod
    def keep_up(self, seconds: float) -> None:
        """Before a frame's events: sees to what has happened outside the window."""

    @abstractmethod
    def take_notices(self) -> list[str]:
        """What the player should be told, since the last frame."""

    @abstractmethod
    def file_dropped(self, path: Path) -> None: ...

    @abstractmethod
    def report(self, error: Exception) -> str:
        """Logs an unexpected error, and says what the player should know of it."""

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Run one frame, and say whether it was drawn."""
        if self.window.surface.size != self.size:
            self.size = self.window.surface.size
            self._rebuild()
        events = list(events)
        self.window.follow(events)
        self.input.update(seconds)
        self._sounds.update(seconds)
        self.keep_up(seconds)
        for event in events:
            self._handle(event)
        for notice in self.take_notices():
            self.notify(notice)
        for scene in self.scenes:
            scene.keep_time(seconds)
        changed = self.scene.update(seconds) | self.toasts.update(seconds)
        self.window.type_in(self._field.area if self._field else None)
        if not (changed or self._stale):
            return False
        self.draw()
        return True

    def draw(self) -> None:
        self._stale = False
        self._watch_controls()
        canvas = Canvas(self.size)
        if self._backdrop:
            canvas.blit(self._backdrop)
        self.scene.paint(canvas, ring=self.by_keyboard)
        self.toasts.draw(canvas, self.scene.px, self.scene.text_px, self.scene.notice_top)
        self.window.show(canvas)

    @property
    def _field(self) -> TextField | None:
        """The one that is being typed in."""
        return self.scene.focus if isinstance(self.scene.focus, TextField) else None

    def _watch_controls(self) -> None:
        controls = (each for each in self.scene.widgets if isinstance(each, Control))
        self.input.watch([(each.area, each.label) for each in controls])

    def _handle(self, event: pygame.Event) -> None:
        self.redraw()
        if event.type in _POINTER_EVENTS:
            self.pointer = self.window.to_pixels(event.pos)
            event = pygame.Event(event.type, event.dict | {"pos": self.pointer})
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = NOWHERE
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._watch_controls()  # an earlier event of this frame may have changed them
        if not self.input.admits(event, self.scene.scale):
            return
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.by_keyboard = event.type == pygame.KEYDOWN and (
                self.by_keyboard or event.key not in _WINDOW_KEYS
            )
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.file_dropped(Path(event.file))
        elif event.type == pygame.KEYDOWN:
            self._press(keys.in_latin(event))
        elif event.type == pygame.TEXTEDITING:
            if self._field:
                self._field.composition = event.text
        else:
            self.scene.dispatch(event)

    def _press(self, event: pygame.Event) -> None:
        field = self._field
        if field and field.composition:
            return  # Enter, Esc and the rest are the input method's for now
        if event.key == pygame.K_F11:
            self.window.toggle_full_screen()
        elif event.key == pygame.K_F1 or (keys.is_question_mark(event) and not field):
            if isinstance(self.scene, KeyList):
                self.pop()
            else:
                self.push(KeyList(self, self.scene.keys))
        elif field and keys.is_shortcut(event):
            field.take_key(event)
        elif meant := keys.for_scene(event):
            self.scene.dispatch(meant)

    def run(self, first: Callable[[], object] | None = None) -> None:
        """Do `first`, then play until the player quits."""
        clock, seconds, drawn = FrameClock(), 0.0, True
        try:
            if first:
                with self._surviving():
                    first()
            while self.running:
                with self._surviving():
                    drawn = self.step(next_events(), seconds)
                seconds = clock.wait(busy=drawn or any(each.is_timing for each in self.scenes))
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
        where = self.report(error)
        if isinstance(self.scene, _Apology):
            raise SystemExit(text.say(sentences(_("Rummy 500 cannot go on."), where)))
        while len(self.scenes) > 1:
            with suppress(Exception):
                self.scenes.pop().closed()
        self.scenes.append(_Apology(self, _("Something went wrong"), where))
        self.input.guard()
        self.size = (0, 0)  # the next frame rebuilds everything, where a second error is caught

    def close(self) -> None:
        self._close_down_to(0)
        self._sounds.close()
        self.window.close()


class _Apology(Dialog):
    """An error while this shows means that not even the title works."""
