"""Times the title, the match list and the statistics with 2,000 saved matches.

Run it as `python tools/bench/time_menus.py`. It uses a scratch folder and no display.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

from game.ai.levels import choose
from game.engine.match import Match
from game.engine.rules import Rules
from game.engine.view import view_of
from game.model.record import Record
from game.model.seats import usual_seats
from game.storage.profiles.home import Home
from game.ui.app import App
from game.ui.launch import open_app
from game.ui.scenes.library.match_list import MatchList
from game.ui.scenes.library.statistics import StatisticsScene
from game.ui.shell.scene import Scene

MATCHES = 2_000
RUNS = 5
SIZE = (1920, 1080)
FIRST_FRAME = """
import os
from game.storage.home import Home
from game.ui.launch import open_app
open_app(Home()).step([], 0)
os._exit(0)
"""


def whole_match() -> Record:
    match = Match.new(Rules(), 3, seed=1)
    while match.winner is None:
        match = match.deal()
        while match.in_round:
            match = match.play(choose("steady", view_of(match.rounds[-1], match.position.turn)))
    return Record(match, usual_seats(3))


def fill(home: Home) -> None:
    record = whole_match()
    for seed in range(MATCHES):
        home.profile.matches.create(replace(record, match=replace(record.match, seed=seed))).close()


def rewrite(folder: Path, change: Callable[[bytes], bytes]) -> None:
    for path in folder.glob("*.json"):
        path.write_bytes(change(path.read_bytes()))


def reading_seconds(app: App) -> float:
    """Until the list has read every file, with frames drawn all the while."""
    start = time.perf_counter()
    opening_seconds(app, MatchList)
    while app.profile.matches.catalogue.unread:
        app.step([], 1 / 60)
    return time.perf_counter() - start


def title_seconds() -> float:
    """From starting Python to the first frame."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", FIRST_FRAME], check=True, capture_output=True)
    return time.perf_counter() - start


def opening_seconds(app: App, scene: Callable[[App], Scene]) -> float:
    """From the click to the first frame, with nothing remembered of the files."""
    app.home = Home()
    start = time.perf_counter()
    app.push(scene(app))
    app.step([], 0)
    return time.perf_counter() - start


def report(name: str, measure: Callable[[], float]) -> None:
    print(f"{name:<32}{median(measure() for _ in range(RUNS)):.2f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = str(Path(scratch) / "home")
        os.environ.update(RUMMY_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        # An installed game has its bytecode, which the first run leaves here.
        os.environ.update(PYTHONPYCACHEPREFIX=scratch, PYTHONDONTWRITEBYTECODE="")
        report("title, no matches", title_seconds)
        fill(Home())
        report(f"title, {MATCHES:,} matches", title_seconds)
        app = open_app(Home(), SIZE)
        report(f"match list, {MATCHES:,} matches", lambda: opening_seconds(app, MatchList))
        report(f"statistics, {MATCHES:,} matches", lambda: opening_seconds(app, StatisticsScene))
        folder = app.profile.matches.folder
        rewrite(folder, lambda data: data.replace(b"\n", b"\r\n"))
        report("title, line ends changed", title_seconds)
        rewrite(folder, lambda data: data.replace(b"\r\n ", b"\n\t"))
        report("title, all edited", title_seconds)
        print(f"{'reading them all, once':<32}{reading_seconds(app):.0f} s")
        report("reading them all again", lambda: reading_seconds(app))


if __name__ == "__main__":
    main()
