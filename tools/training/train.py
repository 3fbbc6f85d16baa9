"""Remakes the networks in assets/networks, by TD(λ) against a league. It needs the `train` extra.

    python -m tools.training.train [NETWORK…] [--rounds N] [--checkpoints DIR]

A run that is stopped goes on from its checkpoint. With --exploit it changes no weights: it trains
a copy of each shipped network against the original alone, to show how far that can be beaten.
"""

import argparse
import json
import os
import pickle
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import fmean, stdev

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the matrices are too small to share out

import numpy as np

from game.ai.value.features import INPUTS
from game.ai.value.network import FOLDER
from tools.training import league
from tools.training.compiling import compiled
from tools.training.forward import blank_networks
from tools.training.learner import DEEP, HIDDEN, Learner
from tools.training.selfplay import Entrant, Notes

ROUNDS = {"free-duel": 700_000, "duel": 540_000, "crowd": 2_000_000, "trio": 600_000}
_RATES, _RATES_FROM_A_PARENT = (1.2e-3, 2e-5), (2.5e-4, 1.5e-5)  # at the start and at the end
_LOT = 50  # rounds between two spells of learning
_SITTING = 5  # rounds at each table, since setting one up takes a third as long as a round
_BATCH, _REUSE, _REMEMBERED = 512, 3, 400_000
_REPORT = 20_000

play_round, seed_simulator = compiled()


class Run:
    """All that a checkpoint holds."""

    def __init__(self, network: str) -> None:
        self.network, self.rounds = network, 0
        self.chance, self.sampling = Random(network), np.random.default_rng(1)
        self.networks = blank_networks(league.ELDERS + 1, INPUTS, HIDDEN, DEEP)
        notes = _blank_notes()
        self.play(notes, league.draw_opponent, 20 * _LOT)
        self.learner = Learner(notes.inputs[: notes.count[0]], self.sampling)
        if network in league.PARENTS:
            self.adopt(league.PARENTS[network])

    def adopt(self, network: str) -> None:
        """The shipped weights, for the learner and all its elders."""
        self.learner.adopt(json.loads((FOLDER / f"{network}.json").read_bytes()))
        for place in range(league.ELDERS + 1):
            self.install(place)

    def install(self, place: int, averaged: bool = False) -> None:
        for stack, layer in zip(self.networks, self.learner.layers(averaged), strict=False):
            stack[place] = layer

    def play(
        self, notes: Notes, draw: Callable[[str, Random], tuple[str, Entrant]], rounds: int
    ) -> list[tuple[str, float]]:
        """The learner's lead in each round, with the kind of opponent that followed it."""
        notes.count[0], leads = 0, []
        seed_simulator(self.chance.getrandbits(32))
        for _ in range(rounds // _SITTING):
            terms = league.draw_terms(self.network, self.chance)
            drawn = [draw(self.network, self.chance) for _ in range(terms.house.seats - 1)]
            entrants = league.padded([league.LEARNING, *(entrant for _, entrant in drawn)])
            for _ in range(_SITTING):
                lead = play_round(terms, entrants, self.networks, notes)
                leads.append((drawn[0][0], lead))
        return leads


class Replay:
    """The latest positions, to be learnt from in a random order."""

    def __init__(self) -> None:
        self._inputs = np.zeros((_REMEMBERED, INPUTS), np.float32)
        self._targets = np.zeros(_REMEMBERED, np.float32)
        self._seen = 0

    def teach(self, run: Run, notes: Notes, rate: float) -> None:
        count = notes.count[0]
        places = np.arange(self._seen, self._seen + count) % _REMEMBERED
        self._inputs[places], self._targets[places] = notes.inputs[:count], notes.targets[:count]
        self._seen += count
        # A resumed run would overfit the few positions that it starts with.
        for _ in range(count * _REUSE // _BATCH if self._seen > _REMEMBERED // 10 else 0):
            batch = run.sampling.integers(min(self._seen, _REMEMBERED), size=_BATCH)
            run.learner.fit(self._inputs[batch], self._targets[batch], rate)
        run.install(league.LEARNER)


def _blank_notes() -> Notes:
    rows = 200_000
    columns = (np.zeros(rows, kind) for kind in (np.float32, float, float, bool, int))
    return Notes._make([np.zeros((rows, INPUTS), np.float32), *columns, np.zeros(1, int)])


def _report(run: Run, leads: list[tuple[str, float]]) -> None:
    by_kind = defaultdict(list)
    for kind, lead in leads:
        by_kind[kind].append(lead)
    figures = (
        f"{kind} {fmean(each):+.1f} ± {stdev(each) / len(each) ** 0.5:.1f}"
        for kind, each in sorted(by_kind.items())
    )
    print(f"{run.network} {run.rounds:,} ({time.process_time():.0f} s):", *figures, flush=True)


def train(run: Run, rounds: int, checkpoint: Path) -> None:
    notes, replay = _blank_notes(), Replay()
    first, last = _RATES_FROM_A_PARENT if run.network in league.PARENTS else _RATES
    while run.rounds < rounds:
        leads = []
        for _ in range(_REPORT // _LOT):
            leads += run.play(notes, league.draw_opponent, _LOT)
            run.rounds += _LOT
            replay.teach(run, notes, first * (last / first) ** (run.rounds / rounds))
        run.install(1 + run.rounds // _REPORT % league.ELDERS, averaged=True)
        checkpoint.with_suffix(".new").write_bytes(pickle.dumps(vars(run)))
        checkpoint.with_suffix(".new").replace(checkpoint)
        weights = json.dumps(run.learner.exported(), separators=(",", ":"))
        checkpoint.with_suffix(".json").write_text(weights + "\n")
        _report(run, leads)
    (FOLDER / f"{run.network}.json").write_bytes(checkpoint.with_suffix(".json").read_bytes())


def exploit(run: Run, rounds: int) -> None:
    run.adopt(run.network)
    original = league.LEARNING._replace(network=1, learns=0, noise=0.0, whims=0.0)
    notes, replay = _blank_notes(), Replay()
    while run.rounds < rounds:
        leads = []
        for _ in range(_REPORT // _LOT):
            leads += run.play(notes, lambda network, chance: ("the original", original), _LOT)
            run.rounds += _LOT
            replay.teach(run, notes, 3e-4 * 0.1 ** (run.rounds / rounds))
        _report(run, leads)


def resumed(network: str, checkpoint: Path) -> Run:
    if not checkpoint.exists():
        return Run(network)
    run = Run.__new__(Run)
    vars(run).update(pickle.loads(checkpoint.read_bytes()))
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", metavar="NETWORK", help=", ".join(ROUNDS))
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--checkpoints", type=Path, default=Path("build/checkpoints"))
    parser.add_argument("--exploit", action="store_true")
    options = parser.parse_args()
    options.checkpoints.mkdir(parents=True, exist_ok=True)
    for network in options.networks or ROUNDS:
        if options.exploit:
            exploit(Run(network), options.rounds or ROUNDS[network] // 5)
        else:
            checkpoint = options.checkpoints / f"{network}.pickle"
            train(resumed(network, checkpoint), options.rounds or ROUNDS[network], checkpoint)


if __name__ == "__main__":
    main()
