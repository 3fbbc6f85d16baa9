"""Measures the table on Linux: frames and memory; or with --long, memory over 40 rounds.

xvfb-run -a -s "-screen 0 3840x2160x24"
    python tools/bench/time_table.py
"""

import gc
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
from game.seat.gestures import Press
from game.storage.format.record import read_record
from game.storage.profiles.home import Home
from game.ui.app import App
from game.ui.launch import open_app
from game.ui.scenes.match_table import MatchTable

EIGHT_SEATS = Path(__file__).parents[2] / "tests" / "data" / "tables" / "eight-seats.json"
FRAME = 1 / 60
ROUNDS, REST_SECONDS = 40, 1.5
MOST_GROWTH = 0.03  # of the memory, from the tenth round to the last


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


def dealing(app: App, record: Record) -> list[list[float]]:
    """The first frame of each opens the table."""
    app.thinker.warm_up()  # as sitting down does; but these frames leave it no time to start
    time.sleep(5)
    deals = []
    for seed in range(8):
        match = Match.new(record.match.rules, record.match.seats, seed)
        table = sit_down(app, replace(record, match=match))
        deals.append([frame(app)])
        while table.board.sprites.moving:
            deals[-1].append(frame(app))
    return deals


def long_match(app: App) -> dict[int, float]:
    """Computers play in the real loop. The table is weighed as it rests after every tenth round."""
    app.change_settings(pace=0.0, animation_speed=2.0)
    record = Record(Match.new(Rules(rounds=ROUNDS + 1), 3, 1), (Seat("West", "steady"),) * 3)
    weights: dict[int, float] = {}

    class Weighed(MatchTable):
        rested = 0.0

        def update(self, seconds: float) -> bool:
            is_moving, rounds = super().update(seconds), len(self.record.match.rounds)
            is_resting = self.state.phase == "count" and not is_moving
            self.rested = self.rested + seconds if is_resting else 0
            if self.rested > REST_SECONDS:
                if rounds % 10 == 0:
                    weights[rounds] = mebibytes()
                    print(f"after {rounds} rounds: {weights[rounds]:.1f} MiB")
                self.rested = 0
                app.stop() if rounds == ROUNDS else self.act(Press("next"))
            return is_moving

    app.start(Weighed(app, app.profile.matches.create(record)))
    app.run()
    return weights


def main() -> None:
    gc.freeze()  # as the game does
    record = read_record(EIGHT_SEATS)
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        if "--long" in sys.argv:
            weights = long_match(open_app(home, (1920, 1080)))
            sys.exit(weights[ROUNDS] > weights[10] * (1 + MOST_GROWTH))
        with closing(open_app(home, (1920, 1080))) as app:
            sit_down(app, record)
            print(f"opening the first table: {frame(app):.0f} ms")
            print(f"an idle table: {mebibytes():.0f} MiB")
            report("dragging", dragging(app, record))
            deals = dealing(app, record)
            report("dealing", [each for frames in deals for each in frames])
            print(f"opening a later table: {max(frames[0] for frames in deals):.0f} ms at most")
            print(f"any other frame of a deal: {max(max(each[1:]) for each in deals):.0f} ms")
        with closing(open_app(home, (3840, 2160))) as app:
            report("dragging at 3840x2160", dragging(app, record))


if __name__ == "__main__":
    main()
