"""Measures an idle window in and out of focus, and how soon input wakes it (Linux).

xvfb-run -a -s "-screen 0 1920x1200x24"
    python tools/bench/time_idle.py
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from threading import Thread

import pygame

from game.engine.match import Match
from game.engine.rules import Rules
from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import PERSON, Seat
from game.storage.format.record import read_record
from game.storage.profiles.home import Home
from game.ui.app import App
from game.ui.launch import open_app
from game.ui.scenes.match_table import play_new
from game.ui.shell.sound import CLOSING_SILENCE

EIGHT_SEATS = Path(__file__).parents[2] / "tests" / "data" / "tables" / "eight-seats.json"
SETTLING, IDLING = 8, 15  # seconds
WAKINGS = 10
LIMIT = 0.002  # of a core


def watching(
    watch: Callable[[App], float],
    record: Record | None,
    focused: bool,
    guests: GuestList | None = None,
) -> float:
    """Runs the real loop at the title or a table, while another thread watches it."""
    found: list[float] = []

    def watch_and_quit() -> None:
        time.sleep(SETTLING)
        assert other.focused != focused
        found.append(watch(app))
        app.stop()

    with tempfile.TemporaryDirectory() as folder:
        app = open_app(Home(Path(folder)), (1920, 1080))
        if record:
            play_new(app, record, guests)
        other = pygame.Window("Another program", (50, 50), hidden=focused)
        if not focused:
            other.focus()
        Thread(target=watch_and_quit, daemon=True).start()
        app.run()
        other.destroy()
    return found[0]


def share_of_a_core(app: App) -> float:
    """Once the silence after a sound has closed the audio device."""
    app.play_sound("turn")
    time.sleep(CLOSING_SILENCE + 2)
    start = time.process_time()
    time.sleep(IDLING)
    return (time.process_time() - start) / IDLING


def slowest_waking(app: App) -> float:
    """From posting an event to the end of the frame that it causes."""
    delays: list[float] = []
    step = app.step

    def timed_step(events: Iterable[pygame.Event], seconds: float) -> bool:
        events = list(events)
        drawn = step(events, seconds)
        delays.extend(time.perf_counter() - e.sent for e in events if e.type == pygame.USEREVENT)
        return drawn

    app.step = timed_step  # type: ignore[method-assign]
    for turn in range(WAKINGS):
        time.sleep(1.5 + turn / 37)
        pygame.event.post(pygame.Event(pygame.USEREVENT, sent=time.perf_counter()))
    time.sleep(0.5)
    return max(delays)


def moves_made(app: App) -> float:
    time.sleep(IDLING)
    matches = Home(app.home.root).profile.matches
    return len(matches.read(matches.entries()[0].id).match.rounds[0].moves)


def main() -> None:
    table, shares = read_record(EIGHT_SEATS), []
    for name, record in (("title", None), ("table", table)):
        for focused in (True, False):
            share = watching(share_of_a_core, record, focused)
            print(f"idle {name}, {'in' if focused else 'out of'} focus: {share:.2%} of a core")
            shares.append(share)
    os.environ["RUMMY_LISTEN"] = "127.0.0.1"
    hosted = replace(table, seats=(table.seats[0], Seat("Guest", PERSON), *table.seats[2:]))
    shares.append(watching(share_of_a_core, hosted, True, GuestList({1: None})))
    print(f"waiting for a guest: {shares[-1]:.2%} of a core")
    print(f"slowest waking: {watching(slowest_waking, table, True) * 1000:.0f} ms")
    computers = Record(Match.new(Rules(), 3, 1), (Seat("West", "steady"),) * 3)
    moves = [watching(moves_made, computers, focused) for focused in (True, False)]
    print(f"computers' moves in {SETTLING + IDLING} s, in and out of focus: {moves}")
    sys.exit(max(shares) > LIMIT)


if __name__ == "__main__":
    main()
