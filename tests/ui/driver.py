"""Plays an App without a display, through real mouse and key events and a simulated clock."""

from dataclasses import replace

import pygame

from game.storage.profiles.home import Home
from game.ui.launch import open_app
from game.ui.shell.widgets.base import Control
from game.ui.shell.widgets.display import Label
from game.ui.shell.widgets.text_field import TextField

FRAME = 1 / 60


class Driver:
    def __init__(self, size=(1024, 640), home=None, thinker=None, first_start=False):
        home = home or Home()
        if not first_start:
            offered = ("calling", "stealing")
            home.profile.settings = replace(
                home.profile.settings, lessons_offered=offered, introduced=True
            )
        self.app = open_app(home, size, thinker)
        self.pointer = (0, 0)
        self.send()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.scene

    def send(self, *events, seconds=FRAME):
        """Run one frame with these events."""
        pygame.event.clear()
        return self.app.step(events, seconds)

    def wait(self, seconds, frame=0.1):
        for _ in range(max(round(seconds / frame), 1)):
            self.send(seconds=frame)

    def wait_until(self, condition, seconds=30, frame=0.1):
        for _ in range(round(seconds / frame)):
            if condition():
                return
            self.send(seconds=frame)
        raise AssertionError(f"still waiting after {seconds} s in {type(self.scene).__name__}")

    # Looking.

    def find(self, label, nth=0):
        found = [w for w in self.scene.widgets if isinstance(w, Control) and w.label == label]
        assert len(found) > nth, f"no {label!r} among {[c.label for c in self.scene.controls]}"
        return found[nth]

    def words(self):
        """All that the scene's labels say."""
        return "\n".join(w.label for w in self.scene.widgets if isinstance(w, Label))

    def screenshot(self, path):
        self.app.redraw()
        self.send(seconds=0)
        pygame.image.save(self.app.window.surface, path)

    # The mouse.

    def move(self, point, held=False):
        rel = (point[0] - self.pointer[0], point[1] - self.pointer[1])
        self.pointer = tuple(point)
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=self.pointer, rel=rel, buttons=(held, 0, 0)))

    def down(self, button=1):
        self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self.pointer, button=button))

    def up(self, button=1):
        self.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=self.pointer, button=button))

    def pause(self):
        """Long enough that the next click is neither a double nor a stray one."""
        self.send(seconds=0)
        self.app.input.update(1)

    def click_at(self, point, button=1, times=1):
        self.pause()
        self.move(point)
        for _ in range(times):
            self.down(button)
            self.up(button)

    def click(self, label, nth=0, times=1):
        control = self.find(label, nth)
        assert control.enabled, f"{label!r} is disabled"
        self.click_at(control.area.center, times=times)

    def drag(self, start, end, steps=3):
        self.pause()
        self.move(start)
        self.down()
        for step in range(1, steps + 1):
            x, y = pygame.Vector2(start).lerp(end, step / steps)
            self.move((round(x), round(y)), held=True)
        self.up()

    def choose(self, label, words, nth=0):
        """Click a stepper's arrows until it shows these words."""
        for _ in range(len(self.find(label, nth).choices)):
            stepper = self.find(label, nth)
            shown = list(stepper.choices.values())
            ahead = shown.index(words) - shown.index(stepper.choices[stepper.value])
            if not ahead:
                return
            x = stepper.area.right - 8 if ahead > 0 else stepper.area.left + 8
            self.click_at((x, stepper.area.centery))
        raise AssertionError(f"{label!r} never showed {words!r}")

    # The keyboard.

    def press(self, *names, mod=0):
        """Press keys by pygame's names for them: "return", "escape", "tab", "left", "f1", "d"."""
        for name in names:
            key = pygame.key.key_code(name)
            typed = name if len(name) == 1 else ""
            self.send(
                pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=typed),
                pygame.Event(pygame.KEYUP, key=key, mod=mod, unicode=typed),
            )

    def type(self, text):
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def fill(self, label, text, nth=0):
        """Click an entry, and replace what it holds."""
        assert isinstance(self.find(label, nth), TextField)
        self.click(label, nth)
        self.press("a", mod=pygame.KMOD_CTRL)
        self.press("backspace")
        self.type(text)

    def tab_to(self, label):
        for _ in range(len(self.scene.controls) + 1):
            if self.scene.focus and self.scene.focus.label == label:
                return
            self.press("tab")
        raise AssertionError(f"Tab never reached {label!r}")

    def enter(self, label):
        """Press a control by the keyboard alone."""
        self.tab_to(label)
        self.press("return")

    # The window.

    def resize(self, size):
        self.app.window._window.size = size
        self.send()

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))
