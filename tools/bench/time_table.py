"""Measures the table on Linux: frames and idling; or with --long, memory over 50 rounds.

SDL_FRAMEBUFFER_ACCELERATION=0 xvfb-run -a -s "-screen 0 3840x2160x24"
    python tools/bench/time_table.py
"""

import math
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame

from game.engine.match import Match
from game.engine.moves import Move
from game.engine.rules import Rules
from game.model.record import Record
from game.model.seats import Seat
from game.seat.gestures import Gesture, Press
from game.storage.format.record import read_record
from game.storage.profiles.home import Home
from game.ui.app import App
from game.ui.launch import open_app
from game.ui.scenes.match_table import MatchTable

EIGHT_SEATS = Path(__file__).parents[2] / "tests" / "data" / "tables" / "eight-seats.json"
FRAME = 1 / 60
IDLE_SECONDS = 10


def sit_down(app: App, record: Record) -> MatchTable:
    table = MatchTable(app, app.profile.matches.create(record))
    app.start(table)
    app.input.update(1)
    return table


def frame(app: App, events: Iterable[pygame.Event] = (), seconds: float = FRAME) -> float:
    """Milliseconds of CPU."""
    pygame.event.clear()
    start = time.process_time()
    app.step(events, seconds)
    return (time.process_time() - start) * 1000


def report(what: str, frames: list[float]) -> None:
    frames = sorted(frames)
    median, high = frames[len(frames) // 2], frames[int(len(frames) * 0.99)]
    print(f"{what}: {len(frames)} frames, median {median:.1f} ms, 99% under {high:.1f} ms")


def mebibytes() -> float:
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def dragging(app: App, record: Record) -> list[float]:
    """A card of the hand is carried round and round, over the hand and every meld."""
    table = sit_down(app, replace(record, match=record.match.play(Move(0, "draw"))))
    frame(app)
    card = table.board.layout.spots_of("hand")[-1].rect.center
    frame(app, [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=card, button=1)])
    frames = []
    for tick in range(1500):
        across, down = 0.5 + 0.44 * math.sin(tick / 53), 0.52 + 0.43 * math.cos(tick / 37)
        point = round(across * app.size[0]), round(down * app.size[1])
        frames.append(frame(app, [pygame.Event(pygame.MOUSEMOTION, pos=point)]))
    assert table.pointer.drag
    return frames


def dealing(app: App, record: Record) -> list[float]:
    frames = []
    for seed in range(8):
        match = Match.new(record.match.rules, record.match.seats, seed)
        table = sit_down(app, replace(record, match=match))
        frames.append(frame(app))
        while table.board.sprites.moving:
            frames.append(frame(app))
    return frames


def idling(app: App, record: Record) -> None:
    sit_down(app, record)
    frame(app)
    print(f"idle table: {mebibytes():.0f} MiB")
    pygame.time.set_timer(pygame.QUIT, IDLE_SECONDS * 1000, 1)
    start = time.process_time()
    app.run()
    print(f"idle table: {(time.process_time() - start) / IDLE_SECONDS:.1%} of a core")


class Weighed(MatchTable):
    def act(self, gesture: Gesture) -> None:
        match, is_going_on = self.record.match, gesture == Press("next")
        if is_going_on and len(match.rounds) % 10 == 0:
            print(f"after {len(match.rounds)} rounds: {mebibytes():.0f} MiB")
        if is_going_on and match.winner is not None:
            self.app.quit()
        else:
            super().act(gesture)


def long_match(app: App) -> None:
    """Computers play 50 rounds in the real loop, and a timer presses Enter for each next round."""
    app.change_settings(pace=0.0)
    record = Record(Match.new(Rules(rounds=50), 3, 1), (Seat("West", "steady"),) * 3)
    app.start(Weighed(app, app.profile.matches.create(record)))
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.time.set_timer(pygame.Event(kind, key=pygame.K_RETURN, mod=0), 2500)
    app.run()


def main() -> None:
    record = read_record(EIGHT_SEATS)
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        if "--long" in sys.argv:
            long_match(open_app(home, (1920, 1080)))
            return
        idling(open_app(home, (1920, 1080)), record)
        with closing(open_app(home, (1920, 1080))) as app:
            report("dragging", dragging(app, record))
            report("dealing", dealing(app, record))
        with closing(open_app(home, (3840, 2160))) as app:
            report("dragging at 3840x2160", dragging(app, record))


if __name__ == "__main__":
    main()
