"""Times a move from one guest to all seven and four watchers, with the game's window as the host.

xvfb-run -a -s "-screen 0 1920x1080x24"
    python tools/bench/time_network.py

The guests are in another process. All are pages, which are the most work for a host.
"""

import asyncio
import gc
import json
import multiprocessing
import os
import tempfile
import time
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import msgspec
import pygame
from websockets.asyncio.client import ClientConnection, connect

from game.ai.levels import choose
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import Seat
from game.net.addresses import LOOPBACK, read_link, socket_address
from game.storage.format.record import read_record
from game.storage.profiles.home import Home
from game.ui.launch import open_app
from game.ui.scenes.match_table import MatchTable
from game.ui.shell.frames import spare_the_frames

GUESTS, WATCHERS, MOVES = 7, 4, 300
BETWEEN_MOVES, BEAT = 0.1, 0.5  # seconds


def report(what: str, seconds: list[float]) -> None:
    times = sorted(each * 1000 for each in seconds)
    median, high = times[len(times) // 2], times[int(len(times) * 0.99)]
    print(f"{what}: {len(times)}, median {median:.1f} ms, 99% under {high:.1f} ms", flush=True)


async def table_after(guest: ClientConnection, version: int) -> None:
    while msgspec.json.decode(await guest.recv()).get("table", {}).get("version", -1) <= version:
        pass


async def beat(guest: ClientConnection) -> None:
    """As a page does, which would otherwise be taken to be asleep."""
    while True:
        await guest.send('{"type": "ping"}')
        await asyncio.sleep(BEAT)


async def play(link: str, save: Path) -> None:
    address, invite = read_link(link)
    guests, times = list[ClientConnection](), list[float]()
    for at in range(GUESTS + WATCHERS):
        guests.append(await connect(socket_address(address), proxy=None, max_queue=None))
        join = {"type": "join", "protocol": 1, "invite": invite, "table": "page"}
        who = {"name": f"Ann {at}"} if at < GUESTS else {"watch": "only"}
        await guests[-1].send(json.dumps(join | who))
        await guests[-1].recv()
    beats = [asyncio.create_task(beat(guest)) for guest in guests]
    while len(times) < MOVES:
        record = read_record(save)
        match = record.match
        await asyncio.sleep(BETWEEN_MOVES)
        if not match.in_round:
            for guest in guests[:GUESTS]:
                await guest.send('{"type": "ready"}')
        elif (seat := match.position.turn) < GUESTS:
            move = choose("beginner", view_of(match.rounds[-1], seat))
            sent = time.perf_counter()
            message = {"type": "play", "version": record.version, "moves": [str(move)]}
            await guests[seat].send(json.dumps(message))
        await asyncio.gather(*(table_after(guest, record.version or 0) for guest in guests))
        if match.in_round and seat < GUESTS:
            times.append(time.perf_counter() - sent)
    for each in beats:
        each.cancel()
    report("moves that reached all eleven", times)


def guests_process(link: str, save: Path) -> None:
    gc.freeze()  # or this process's own pauses would be timed as the host's
    asyncio.run(play(link, save))


def main() -> None:
    os.environ["RUMMY_LISTEN"] = LOOPBACK
    # These rules have no calls, whose window would hold each draw on purpose.
    rules = replace(PRESETS["family"], target=10_000)
    seats = (*[Seat("Guest", "human")] * GUESTS, Seat("West", "steady"))
    spare_the_frames()  # as on opening the game
    with tempfile.TemporaryDirectory() as folder:
        app = open_app(Home(Path(folder)), (1920, 1080))
        app.change_settings(pace=0.2)
        app.thinker.warm_up()  # as on sitting down to any match
        save = app.profile.matches.create(Record(Match.new(rules, len(seats), 1), seats))
        table = MatchTable(app, save, GuestList(dict.fromkeys(range(GUESTS)), port=0))
        app.start(table)
        assert table.session
        guests = multiprocessing.get_context("spawn").Process(
            target=guests_process, args=(table.session.hosting.link(), save.path), daemon=True
        )
        guests.start()
        starts, step = list[float](), app.step

        def timed_step(events: Iterable[pygame.Event], seconds: float) -> bool:
            starts.append(time.process_time())
            app.running = guests.is_alive()
            return step(events, seconds)

        app.step = timed_step  # type: ignore[method-assign]
        app.run()
    # From one frame's start to the next, so that all the work of the network's thread counts.
    report("frames, in CPU time", [end - start for start, end in pairwise(starts)])


if __name__ == "__main__":
    main()
