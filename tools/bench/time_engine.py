"""Times the engine's answers in the hardest positions known, and its random play against a peer."""

import argparse
import gc
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median

from game.engine import legal, questions
from game.engine.cards import JOKER, SUITS
from game.engine.melds import SHORTEST, melds_in
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.referee import refusal
from game.engine.routes import lay_offs
from game.engine.swaps import swaps
from game.storage.format.record import read_record

CASES = Path(__file__).parents[2] / "tests" / "data" / "cases"
LIMIT_MS = 50
RUNS = 5
LEAST_RATIO = 1.5
ARENA = "arena random random --rules classic --deals 5000 --seed 1 --json"

Question = tuple[str, Callable[[], object]]


def questions_before_drawing(position: Position) -> Iterator[Question]:
    yield "legal.takes", partial(list, legal.takes(position))
    for seat in range(position.seats):
        yield "legal.calls", partial(list, legal.calls(position, seat))
    for count in range(1, len(position.discards) + 1):
        yield "checking a move", partial(refusal, position, Move(position.turn, "take", count))
        yield "checking a move", partial(refusal, position, Move(position.turn, "rummy", count))


def questions_after_drawing(position: Position) -> Iterator[Question]:
    hand, rules = position.hand, position.rules
    melds = (
        Move(position.turn, "meld", table_cards=each) for each in melds_in(hand, rules, SHORTEST)
    )
    for move in chain(lay_offs(position), swaps(position), melds):
        yield "checking a move", partial(refusal, position, move)
    different, jokers = sorted(set(hand)), (JOKER,) * hand.count(JOKER)
    for card in different:
        yield "can_be_played", partial(questions.can_be_played, position, card)
    suits = [tuple(card for card in different if card[1] == suit) for suit in SUITS]
    selections = [hand, jokers, *suits, *(suit + jokers for suit in suits)]
    for cards in filter(None, (*selections, *((card,) for card in different))):
        for about_cards in (questions.readings, questions.could_start_meld, questions.why_no_meld):
            yield about_cards.__name__, partial(about_cards, cards, rules)
        for index in range(len(position.melds)):
            for about_meld in (questions.plans_on_meld, questions.why_not_on_meld):
                yield about_meld.__name__, partial(about_meld, position, index, cards)


def slowest_answers(position: Position) -> dict[str, float]:
    """For each kind of question, in milliseconds of CPU time."""
    ask = questions_after_drawing if position.drawn else questions_before_drawing
    slowest: dict[str, float] = {}
    for kind, answer in ask(position):
        start = time.process_time()
        answer()
        slowest[kind] = max(slowest.get(kind, 0), (time.process_time() - start) * 1000)
    return slowest


def time_hard_positions() -> bool:
    gc.freeze()  # or the first collection would charge all the imports to one question
    worst: dict[str, tuple[float, str]] = {}
    for path in (CASES / "hard-search.json", *sorted((CASES / "hard").glob("*.json"))):
        for position in read_record(path).match.rounds[-1].positions():
            for kind, spent in slowest_answers(position).items():
                # A case with `opening_points` has a line of its own, or it would hide the others.
                is_opening = position.rules.opening_points
                line, cause = (path.name, kind) if is_opening else (kind, path.name)
                worst[line] = max(worst.get(line, (0, "")), (spent, cause))
    for line, (spent, cause) in sorted(worst.items(), key=lambda each: (".json" in each[0], each)):
        print(f"{line:32}{spent:7.1f} ms  {cause}")
    return max(worst.values())[0] < LIMIT_MS


def arena_speed() -> float:
    """Moves a CPU second, counting the whole command with its start-up and its workers."""
    before = os.times()
    report = output_of(sys.executable, "-m", "game", *ARENA.split())
    after = os.times()
    spent = after.children_user + after.children_system
    return float(json.loads(report)["moves"]) / (
        spent - before.children_user - before.children_system
    )


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def race(peer: str, python: str) -> bool:
    runs = [(arena_speed(), float(output_of(python, peer))) for _ in range(RUNS)]
    for ours, theirs in runs:
        print(f"moves a CPU second: arena {ours:,.0f}, peer {theirs:,.0f}")
    ratio = median(ours / theirs for ours, theirs in runs)
    print(f"median ratio {ratio:.2f}")
    return ratio >= LEAST_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", nargs="?", help="a script that prints its moves a CPU second")
    parser.add_argument("--python", default=sys.executable, help="the Python that runs the peer")
    arguments = parser.parse_args()
    is_prompt = time_hard_positions()
    is_ahead = arguments.peer is None or race(arguments.peer, arguments.python)
    return 0 if is_prompt and is_ahead else 1


if __name__ == "__main__":
    sys.exit(main())
