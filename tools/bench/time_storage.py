"""Prints what saving, listing and loading matches cost, and how fast huge files are refused."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from statistics import median, quantiles

from game.ai.levels import choose
from game.engine.match import Match
from game.engine.rules import Rules
from game.engine.view import view_of
from game.model.record import MOST_MOVES, Record
from game.model.seats import usual_seats
from game.storage.format.documents import MOST_BYTES
from game.storage.format.record import dump_record
from game.storage.profiles.home import Home

MATCHES = 2000
USUAL_ROUNDS = 10
REPEATS = 7

# Each is timed in a new process, so that no cache is warm.
TIMER = """
import sys, time
from contextlib import suppress
from pathlib import Path
from game.storage.profiles.home import Home
from game.storage.errors import RecordError
from game.storage.format.record import read_record
from game.progress.statistics import outcomes, statistics
path, start = Path(sys.argv[1]), time.process_time()
{}
print(time.process_time() - start, Path("/proc/self/status").read_text().split("VmHWM:")[1])
"""


def cost(statement: str, path: Path, repeats: int = REPEATS) -> tuple[float, float]:
    """The median milliseconds of CPU, and the most MiB held. It needs Linux."""
    command = [sys.executable, "-c", TIMER.format(statement), str(path)]
    runs = [subprocess.check_output(command).split() for _ in range(repeats)]
    return median(float(run[0]) for run in runs) * 1000, max(int(run[1]) for run in runs) / 1024


def states(rounds: int) -> Iterator[Record]:
    """A match for three `steady` players, move by move."""
    match = Match.new(Rules(rounds=rounds), 3, seed=1)
    while match.winner is None:
        if match.in_round:
            match = match.play(choose("steady", view_of(match.rounds[-1], match.position.turn)))
        else:
            match = match.deal()
        yield Record(match, usual_seats(3), last_played=datetime.now().astimezone())


def saving(root: Path) -> None:
    records, waits = list(states(USUAL_ROUNDS)), []
    with closing(Home(root).profile.matches.create(records[0])) as save:
        cpu = time.process_time()
        for record in records:
            start = time.perf_counter()
            save.write(record)
            waits.append((time.perf_counter() - start) * 1000)
        cpu = (time.process_time() - cpu) * 1000 / len(records)
    slow = quantiles(waits, n=100)[-1]
    print(f"save: {cpu:.2f} ms of CPU; waits {median(waits):.1f} ms, 99% under {slow:.1f} ms")


def listing(root: Path) -> None:
    *_, record = states(USUAL_ROUNDS)
    folder = Home(root).profile.matches.folder
    folder.mkdir()
    for seed in range(MATCHES):
        data = dump_record(replace(record, match=replace(record.match, seed=seed)))
        (folder / f"{seed}.json").write_bytes(data)
    entries = "entries = Home(path).profile.matches.entries()"
    listed, _ = cost(f"{entries}; assert len(entries) == {MATCHES}", root)
    counted, _ = cost(f"{entries}; statistics(outcomes(entries, ''))", root)
    print(f"list of {MATCHES} matches of {len(data)} bytes: {listed:.0f} ms")
    print(f"the list and its statistics: {counted:.0f} ms")


def loading(path: Path) -> None:
    for rounds in (USUAL_ROUNDS, 10 * USUAL_ROUNDS):
        *_, record = states(rounds)
        path.write_bytes(dump_record(record))
        moves = sum(len(played.moves) for played in record.match.rounds)
        print(f"load {rounds} rounds, {moves} moves: {cost('read_record(path)', path)[0]:.1f} ms")


def refusing(path: Path) -> None:
    head, room = '{"format": 1, "rules": {}, "rounds": [', MOST_BYTES - 100
    deal = {"dealer": 0, "dealt": 7, "hands": [], "discards": "", "stock": ""}
    files = {
        "size": " " * 16 * MOST_BYTES,
        "nesting": "[" * room,
        "lists": head + "[]," * (room // 3) + "[]]}",
        "rounds": head + '"",' * (room // 3) + "[]]}",
        "moves": head + json.dumps(deal | {"moves": ["0 draw"] * 4 * MOST_MOVES}) + "]}",
        "moves, empty": head + json.dumps(deal | {"moves": [""] * (room // 5)}) + "]}",
    }
    for limit, text in files.items():
        path.write_text(text)
        spent, held = cost("with suppress(RecordError): read_record(path); sys.exit(1)", path, 3)
        print(f"refuse {limit}: {spent:.0f} ms, {held:.0f} MiB")


def main() -> None:
    for measure in (saving, listing, loading, refusing):
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch) / "scratch")


if __name__ == "__main__":
    main()
