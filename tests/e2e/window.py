"""Runs the game in a real window under Xvfb, and works it with xdotool."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

PATIENCE = 60  # seconds; only a failing test waits that long


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


@contextmanager
def virtual_screen(folder, size=(1400, 900)):
    """Starts Xvfb on a free display, or skips the test where there is none to start."""
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("RUMMY_REQUIRE_WINDOW") else pytest.skip
        give_up(f"a real window needs {' and '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", str(folder)]
    command += ["-screen", "0", f"{size[0]}x{size[1]}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield Screen(f":{int(server.stdout.readline())}", Path(folder), size)
        finally:
            server.terminate()


class Screen:
    def __init__(self, display, folder, size):
        self.folder, self.size = folder, size
        self.env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.env |= {"SDL_AUDIODRIVER": "dummy"}

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def picture(self):
        pixels = (self.folder / "Xvfb_screen0").read_bytes()[-4 * self.size[0] * self.size[1] :]
        picture = pygame.image.frombytes(pixels, self.size, "BGRA")
        return pygame.image.frombytes(pygame.image.tobytes(picture, "RGB"), self.size, "RGB")

    @contextmanager
    def running(self, *command, **env):
        """The program's window. The process is killed outright at the end."""
        with subprocess.Popen(list(map(str, command)), env=self.env | env) as process:
            try:
                yield Window(self, process)
            finally:
                process.kill()


class Window:
    def __init__(self, screen, process):
        self.screen, self.process = screen, process
        self.id = until(self._find, "the window")[-1]
        screen.xdotool("windowfocus", "--sync", self.id)
        until(lambda: sum(pygame.transform.average_color(self.picture())[:3]), "the first frame")

    def _find(self):
        assert self.process.poll() is None, "the game ended"
        return self.screen.xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()

    @property
    def rect(self):
        lines = self.screen.xdotool("getwindowgeometry", "--shell", self.id).split()
        found = dict(line.split("=") for line in lines)
        return pygame.Rect([int(found[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")])

    def picture(self):
        return self.screen.picture().subsurface(self.rect.clip((0, 0), self.screen.size))

    def still_picture(self):
        """Waits until nothing has moved for a while."""
        seen = [None] * 3

        def is_still():
            time.sleep(0.2)
            seen.append(pygame.image.tobytes(self.picture(), "RGB"))
            return seen.pop(0) == seen[0] == seen[1] == seen[2]

        until(is_still, "the cards to settle")
        return self.picture()

    def move(self, point):
        self.screen.xdotool("mousemove", "--window", self.id, *point)

    def click(self, point):
        self.move(point)
        self.screen.xdotool("click", 1)

    def drag(self, start, end):
        self.move(start)
        self.screen.xdotool("mousedown", 1)
        for step in (0.3, 0.7, 1):
            self.move(map(round, pygame.Vector2(start).lerp(end, step)))
        self.screen.xdotool("mouseup", 1)

    def press(self, *keys):
        self.screen.xdotool("key", "--delay", 80, *keys)
