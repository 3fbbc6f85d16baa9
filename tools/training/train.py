"""Remakes the networks in assets/networks, by TD(λ) against a league. It needs the `train` extra.

    python -m tools.training.train [NETWORK…] [--rounds N] [--more] [--gpu] [--checkpoints DIR]

Every core plays. With --gpu, CuPy does the learning, which one core can't do for many players.
--more starts from the shipped weights, and a run that is stopped goes on from its checkpoint.
With --exploit it changes no weights: it trains a copy of each shipped network against the original
alone, to show how far that can be beaten.
"""

import argparse
import json
import os
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the cores are needed for playing

import numpy as np

from game.ai.value.features import INPUTS
from game.ai.value.network import FOLDER
from tools.training import league
from tools.training.learner import Learner
from tools.training.selfplay import Notes
from tools.training.workers import LOT, Leads, Seating, Workers, install

ROUNDS = {"duel": 4_000_000, "free-duel": 4_000_000, "crowd": 4_000_000, "trio": 4_000_000}
_FIRST_RATE, _LAST_RATE, _DECAY = 9e-4, 1.5e-5, 3e-6
_BATCH, _REUSE, _REMEMBERED = 8192, 3, 3_000_000
_REPORT = 200_000  # rounds


class Run:
    """One network's training. `arrays` is NumPy or CuPy."""

    def __init__(self, network: str, workers: Workers, arrays: Any, start: Path | None) -> None:
        self._workers, self._arrays, self.league = workers, arrays, league.League(network)
        weights = json.loads(start.read_bytes()) if start else {}
        self.rounds: int = weights.get("rounds", 0)
        self._inputs = arrays.zeros((_REMEMBERED, INPUTS), np.float32)
        self._targets = arrays.zeros(_REMEMBERED, np.float32)
        self._seen, self._learnt, self._chance = 0, 0, np.random.default_rng(1)
        for notes, _ in workers.lots(self.league.seating, 20 * LOT, 0):
            self._remember(notes)
        sample, self._seen = self._inputs[: self._seen], 0
        self.learner = Learner(sample, self._chance, decay=_DECAY)
        if weights:
            self.learner.adopt(weights)
        for place in range(league.PLACES):
            install(place, self.learner.layers())

    def spells(self, seating: Seating, rounds: int) -> Iterator[Leads]:
        """Trains until so many rounds are played, and now and then gives the latest leads."""
        leads: Leads = []
        for notes, more in self._workers.lots(seating, rounds - self.rounds, self.rounds + 1):
            self.rounds, leads = self.rounds + LOT, [*more, *leads[:20_000]]
            self._remember(notes)
            self._learn(_FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (self.rounds / rounds))
            if not self.rounds % _REPORT or self.rounds + LOT > rounds:
                yield leads

    def _remember(self, notes: Notes) -> None:
        count, arrays = int(notes.count[0]), self._arrays
        places = arrays.arange(self._seen, self._seen + count) % _REMEMBERED
        self._inputs[places] = arrays.asarray(notes.inputs[:count])
        self._targets[places] = arrays.asarray(notes.targets[:count])
        self._seen += count

    def _learn(self, rate: float) -> None:
        while self._learnt + _BATCH < _REUSE * self._seen:
            self._learnt += _BATCH
            if self._seen > 10 * _BATCH:  # it would overfit fewer
                picks = self._chance.integers(min(self._seen, _REMEMBERED), size=_BATCH)
                batch = self._arrays.asarray(picks)
                self.learner.fit(self._inputs[batch], self._targets[batch], rate)
        if not self.rounds % (10 * LOT):
            install(league.LEARNER, self.learner.layers())


def _report(run: Run, leads: Leads) -> None:
    by_kind = defaultdict(list)
    for kind, lead in leads:
        by_kind[kind].append(lead)
    figures = (
        f"{kind} {fmean(each):+.1f} ± {stdev(each) / len(each) ** 0.5:.1f}"
        for kind, each in sorted(by_kind.items())
    )
    print(f"{run.league.network} {run.rounds:,}:", *figures, flush=True)


def train(run: Run, rounds: int, checkpoint: Path) -> None:
    for spell, leads in enumerate(run.spells(run.league.seating, rounds)):
        install(1 + spell % league.ELDERS, run.learner.layers(averaged=True))
        _write(checkpoint, {**run.learner.exported(), "rounds": run.rounds})
        _report(run, leads)
    _write(FOLDER / f"{run.league.network}.json", run.learner.exported())
    checkpoint.unlink()


def _write(path: Path, weights: dict[str, Any]) -> None:
    path.with_suffix(".new").write_text(json.dumps(weights, separators=(",", ":")) + "\n")
    path.with_suffix(".new").replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", metavar="NETWORK", help=", ".join(ROUNDS))
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--checkpoints", type=Path, default=Path("build/checkpoints"))
    for flag in ("--more", "--gpu", "--exploit"):
        parser.add_argument(flag, action="store_true")
    options = parser.parse_args()
    options.checkpoints.mkdir(parents=True, exist_ok=True)
    workers, arrays = Workers(os.cpu_count() or 1), import_module("cupy") if options.gpu else np
    for network in options.networks or ROUNDS:
        shipped, checkpoint = (each / f"{network}.json" for each in (FOLDER, options.checkpoints))
        rounds = options.rounds or ROUNDS[network]
        if options.exploit:
            run = Run(network, workers, arrays, shipped)
            for leads in run.spells(run.league.against_the_original, rounds):
                _report(run, leads)
        else:
            start = checkpoint if checkpoint.exists() else shipped if options.more else None
            train(Run(network, workers, arrays, start), rounds, checkpoint)


if __name__ == "__main__":
    main()
