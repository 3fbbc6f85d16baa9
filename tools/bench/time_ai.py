"""Times `master`'s decisions, hints and reviews in CPU seconds: `time_ai.py [RECORD...]`.

Without records it plays fresh deals of each preset. With them it plays on from their last moves.
It fails if one takes longer than the compiled game may.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from game.ai.coach.hints import hint
from game.ai.coach.review import review
from game.ai.levels import computer
from game.engine.match import Match, Round
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.model.seats import PERSON, Seat
from game.storage.format.record import read_record

T = TypeVar("T")

LIMITS = {"decision": 1, "hint": 1, "review": 5}  # seconds

times: dict[str, list[float]] = defaultdict(list)


def timed(label: str, work: Callable[[], T]) -> T:
    start = time.process_time()
    result = work()
    times[label].append(time.process_time() - start)
    return result


def play_out(played: Round) -> None:
    while not played.position.over:
        view = view_of(played, played.position.turn)
        timed("hint", partial(hint, view))
        played = played.play(timed("decision", partial(computer("master").move, view)))
    people = [Seat("", PERSON)] * played.start.seats
    timed("review", lambda: list(review([played], people)))


def main(paths: list[str]) -> None:
    rounds = [read_record(Path(path)).match.rounds[-1] for path in paths] or [
        Match.new(rules, seats, seats).deal(rules.deal_sizes(seats)[-1]).rounds[0]
        for rules in PRESETS.values()
        for seats in (2, 4)
    ]
    for played in rounds:
        play_out(played)
    for label, each in times.items():
        print(f"{label:<9}{len(each):>5} of them, mean {fmean(each):.3f} s, most {max(each):.3f} s")
    sys.exit(any(max(times[label]) > most for label, most in LIMITS.items()))


if __name__ == "__main__":
    main(sys.argv[1:])
