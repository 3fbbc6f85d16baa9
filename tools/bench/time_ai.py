"""Times the computer players' decisions in CPU seconds: `time_ai.py [RECORD...]`.

Without records, the expert plays fresh deals against `sharp` with its usual work. With them, each
level plays on from each record's last position, under the table's time limit.
"""

import sys
import time
from pathlib import Path
from statistics import fmean

from game.ai.levels import LEVELS, choose
from game.ai.quick.rollout import COMPILED
from game.engine.match import Match, Round
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.host.thinker import SEARCH_SECONDS
from game.storage.record import read_record

DEALS = 10
MOVES_FROM_A_RECORD = 12


def timed(played: Round, levels: list[str], seconds: float | None, moves: int) -> list[float]:
    """The times of the first level's decisions."""
    times = []
    while not played.position.over and moves:
        seat = played.position.turn
        level, start = levels[seat % len(levels)], time.process_time()
        move = choose(level, view_of(played, seat), seconds)
        if level == levels[0]:
            times.append(time.process_time() - start)
        played, moves = played.play(move), moves - 1
    return times


def report(label: str, times: list[float]) -> None:
    print(
        f"{label:<10}{len(times):>5} decisions, mean {fmean(times):.3f} s, most {max(times):.3f} s"
    )


def main(paths: list[str]) -> None:
    print("compiled" if COMPILED else "not compiled")
    if paths:
        rounds = [read_record(Path(path)).match.rounds[-1] for path in paths]
        for level in LEVELS:
            runs = [timed(each, [level], SEARCH_SECONDS, MOVES_FROM_A_RECORD) for each in rounds]
            report(level, [each for run in runs for each in run])
    else:
        deals = [Match.new(PRESETS["classic"], 2, seed).deal().rounds[0] for seed in range(DEALS)]
        runs = [timed(deal, ["expert", "sharp"], None, -1) for deal in deals]
        report("expert", [each for run in runs for each in run])


if __name__ == "__main__":
    main(sys.argv[1:])
