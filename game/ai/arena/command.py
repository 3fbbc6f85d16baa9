"""Runs the arena: shares out the deals, keeps the records and prints the result."""

import gc
import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from game.ai.arena import standings
from game.ai.arena.entrants import player_named
from game.ai.arena.rounds import Contest, RoundResult, play_deals
from game.ai.players import PlayerError
from game.engine.match import Match
from game.engine.rules import PRESET_TITLES, PRESETS
from game.processes import leave_with_parent
from game.words import _, either, sentences

# Writes a record, given its file's stem, the match and each seat's name.
Keep = Callable[[str, Match, Sequence[str]], Path]

_TASKS = 200  # few enough to cost little, and enough to keep the progress bar moving
_MOST_DEALS_A_TASK = 25
_MOST_WORKERS = 32


def run(
    players: list[str],
    preset: str,
    deals: int,
    seed: int,
    as_json: bool,
    keep: Keep | None,
    keep_failed: Keep,
) -> int:
    from tqdm import tqdm  # here, so that the workers needn't load it

    contest = Contest(tuple(players), PRESETS[preset], seed, keep is not None)
    contest.rules.check_seats(len(players))
    for name in players:
        player_named(name, Random())
    outcomes = []
    with (
        tqdm(total=deals * len(players), unit="", leave=False, disable=None) as progress,
        closing(_outcomes(contest, deals)) as played,
    ):
        for outcome in played:
            stem = f"deal-{outcome.deal + 1:04}-{outcome.rotation + 1}"
            names = contest.seated(outcome.rotation)
            if outcome.match and outcome.failure:
                path = keep_failed(stem, outcome.match, names)
                raise PlayerError(
                    sentences(outcome.failure, _("The record so far is in {path}", path=path))
                )
            if outcome.match and keep:
                keep(stem, outcome.match, names)
            outcomes.append(outcome._replace(match=None))
            progress.update()
    result = standings.summary(players, outcomes) | {"rules": preset, "seed": seed}
    title = _("{rules}, seed {seed}", rules=PRESET_TITLES[preset], seed=seed)
    print(json.dumps(result) if as_json else standings.as_table(result, title))
    return 0


def _outcomes(contest: Contest, deals: int) -> Generator[RoundResult, None, None]:
    """In the order of the deals, however the work was shared out."""
    step = min(deals // _TASKS + 1, _MOST_DEALS_A_TASK)
    tasks = [range(first, min(first + step, deals)) for first in range(0, deals, step)]
    workers = min(os.cpu_count() or 1, len(tasks), _MOST_WORKERS)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        for outcomes in pool.map(partial(play_deals, contest), tasks):
            yield from outcomes
    except BrokenExecutor:
        names = either(dict.fromkeys(contest.players))
        fault = _("A process of the arena died while {names} was playing.", names=names)
        raise PlayerError(fault) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    leave_with_parent()
    gc.freeze()  # or each full collection would go through every module
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a bot prints must not spoil the JSON
