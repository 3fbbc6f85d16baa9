"""Processes that play the rounds of training. They are forked, so they share the compiled code."""

import mmap
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from multiprocessing import get_context
from random import Random

import numpy as np

from game.ai.search.table import Terms
from game.ai.value.features import INPUTS
from tools.training import league
from tools.training.compiling import compiled
from tools.training.forward import Array, blank_networks
from tools.training.learner import DEEP, HIDDEN
from tools.training.selfplay import Entrant, Notes

Seating = Callable[[Random], tuple[Terms, list[tuple[str, Entrant]]]]
Leads = list[tuple[str, float]]  # the first seat's, each with the kind of opponent that followed it

LOT = 100  # rounds that a process plays with the same weights
_SITTING = 5  # rounds at each table, since setting one up takes a third as long as a round
_MOST_NOTES = 40_000

_play_round, _seed_simulator = compiled()
_networks = blank_networks(league.PLACES, INPUTS, HIDDEN, DEEP)


def _shared(shape: tuple[int, ...], kind: type) -> Array:
    return np.ndarray(shape, kind, mmap.mmap(-1, int(np.prod(shape)) * np.dtype(kind).itemsize))


def _blank_notes() -> Notes:
    columns = (_shared((_MOST_NOTES,), kind) for kind in (np.float32, float, float, bool, int))
    return Notes._make([_shared((_MOST_NOTES, INPUTS), np.float32), *columns, _shared((1,), int)])


_weights = [_shared(stack.shape, np.float32) for stack in _networks[:4]]
_notes: list[Notes] = []


def install(place: int, layers: list[Array]) -> None:
    for stack, layer in zip(_weights, layers, strict=True):
        stack[place] = layer


def _play_lot(slot: int, seating: Seating, seed: int) -> Leads:
    for own, stack in zip(_networks, _weights, strict=False):
        own[:] = stack  # or they would change in mid-round
    notes, chance, leads = _notes[slot], Random(seed), []
    notes.count[0] = 0
    _seed_simulator(seed)
    for _ in range(LOT // _SITTING):
        terms, seated = seating(chance)
        entrants = league.padded([entrant for _, entrant in seated])
        for _ in range(_SITTING):
            leads.append((seated[1][0], _play_round(terms, entrants, _networks, notes)))
    return leads


class Workers:
    def __init__(self, processes: int) -> None:
        _notes[:] = [_blank_notes() for _ in range(2 * processes)]
        _play_lot(0, league.League("duel").seating, 0)
        self._pool = get_context("fork").Pool(processes)

    def lots(self, seating: Seating, rounds: int, seed: int) -> Iterator[tuple[Notes, Leads]]:
        """Each lot's notes are good until the next is asked for."""
        seeds = count(seed)
        tasks = (
            (slot, self._pool.apply_async(_play_lot, (slot, seating, next(seeds))))
            for slot in (lot % len(_notes) for lot in range(rounds // LOT))
        )
        waiting = deque(task for _, task in zip(_notes, tasks, strict=False))
        while waiting:
            slot, result = waiting.popleft()
            yield _notes[slot], result.get()
            if task := next(tasks, None):
                waiting.append(task)
