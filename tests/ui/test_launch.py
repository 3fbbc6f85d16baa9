import os
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game.storage.errors import RecordError
from game.storage.profiles.home import Home
from game.ui import launch
from game.ui.app import App
from game.ui.scenes.title import Title
from tests.samples import TABLES


@pytest.fixture
def opened(monkeypatch):
    """The scenes that `launch.play` opens with, in place of running the loop."""
    scenes = []

    def run(app, first):
        first()
        scenes.extend(app.scenes)
        app.close()

    monkeypatch.setattr(App, "run", run)
    return scenes


def test_a_bad_file_is_refused_on_the_console_or_else_in_a_dialog(opened, tmp_path, monkeypatch):
    with pytest.raises(RecordError, match=r"missing\.json"):
        launch.play(tmp_path / "missing.json")
    monkeypatch.setattr(sys, "__stderr__", None)
    launch.play(tmp_path / "missing.json")
    assert "missing.json" in opened[-1].message


def test_an_error_before_the_title_is_logged_and_told_in_a_line(rummy_home, monkeypatch):
    monkeypatch.setattr(Title, "build", lambda _: 1 / 0)
    with pytest.raises(SystemExit, match="can't start") as stopped:
        launch.play(None)
    [log] = [
        path for path in rummy_home.rglob("*") if path.is_file() and str(path) in str(stopped.value)
    ]
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")


@pytest.mark.parametrize("console", ["none", "unread", "pipe"])
def test_without_a_console_a_failed_start_shows_a_message_box(console, monkeypatch, tmp_path):
    boxes, (reading, writing) = [], os.pipe()
    monkeypatch.setattr(pygame.display, "message_box", lambda *words: boxes.append(words[1]))
    monkeypatch.setattr(Home, "profiles", lambda _: 1 / 0)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with (
        (tmp_path / "log").open("w") as unread,
        os.fdopen(reading),
        os.fdopen(writing, "w") as pipe,
    ):
        monkeypatch.setattr(sys, "__stderr__", {"unread": unread, "pipe": pipe}.get(console))
        with pytest.raises(SystemExit, match="can't start") as stopped:
            launch.play(None)
    assert boxes == ([] if console == "pipe" else [str(stopped.value)])


def test_a_screenshot_has_the_size_asked_for_and_stores_nothing(tmp_path, rummy_home):
    launch.screenshot(TABLES / "typical.json", tmp_path / "out.png", (1280, 720))
    picture = pygame.image.load(tmp_path / "out.png")
    assert picture.size == (1280, 720)
    hand = pygame.transform.average_color(picture, (540, 600, 200, 80))
    assert min(hand[:3]) > 150, "the hand's ivory cards lie there"
    assert not rummy_home.exists()


FIRST_FRAME = """
import sys
from game.cli import main
from game.ui.shell.window import Window

def show(window, canvas):
    print(*sys.modules, flush=True)
    sys.exit()

Window.show = show
main([])
"""
NOT_FOR_THE_TITLE = (
    *("pygame_gui", "multiprocessing", "logging", "filelock", "game.net", "game.web"),
    *("game.ai.appraisal", "game.ai.search", "game.ai.coach.facts", "game.host.host"),
    *("game.seat.modes", "game.seat.presenter", "game.ui.table", "game.ui.scenes.onward"),
    *("statistics", "game.storage.recovery", "game.host.publishing"),
)
NOT_FOR_A_BEGINNER = (
    "hashlib",
    "game.ai",
    "game.host",
    "game.progress.puzzles",
    "game.progress.lessons",
)


@pytest.mark.parametrize("lessons_done", [(), tuple("abcde")])  # The tiles differ.
def test_the_title_is_shown_before_the_rest_of_the_game_is_loaded(lessons_done):
    with closing(launch.open_app(Home(), (1024, 640))) as app:  # A first start has files to write.
        app.change_settings(lessons_done=lessons_done)
    said = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], text=True, timeout=60)
    loaded = said.split()
    assert "game.ui.scenes.title" in loaded
    unwanted = NOT_FOR_THE_TITLE + (() if lessons_done else NOT_FOR_A_BEGINNER)
    assert [name for name in loaded if name.startswith(unwanted)] == []
