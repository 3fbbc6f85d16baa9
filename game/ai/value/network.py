"""Runs a trained network in plain Python, in whole numbers, so that every computer agrees."""

import json
from collections.abc import Sequence
from functools import cache
from operator import mul
from struct import Struct, calcsize

from game.ai.value.sketch import House
from game.resources import ASSETS

FOLDER = ASSETS / "networks"
WEIGHT_UNIT = 1 << 18  # what a file holds for a weight of one


class _Layer:
    """An input's weights lie side by side in one long number, so one product serves every unit.

    `lane` is the format of a unit's sum, which must fit in it.
    """

    def __init__(self, rows: list[list[int]], input_unit: int, lane: str) -> None:
        self._lanes = Struct(f"<{len(rows[0])}{lane}")
        # Added to every lane, and flipped off again, this stops a negative one from borrowing.
        self._signs = self._joined([-1 << 8 * calcsize(lane) - 1] * len(rows[0]))
        packed = [(self._joined(row) ^ self._signs) - self._signs for row in rows]
        self.weights, self.start = packed[:-1], packed[-1] * input_unit + self._signs

    def _joined(self, numbers: list[int]) -> int:
        return int.from_bytes(self._lanes.pack(*numbers), "little")

    def sums(self, total: int) -> tuple[int, ...]:
        return self._lanes.unpack((total ^ self._signs).to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, text: str) -> None:
        weights = json.loads(text)
        self._first = _Layer(weights["first"], 1, "i")
        self._second = _Layer(weights["second"], WEIGHT_UNIT, "q")
        self._last: list[int] = weights["last"]
        self._bypass: list[int] = weights["bypass"]
        self._latest: tuple[Sequence[int], int] = (0,) * len(self._bypass), self._first.start

    def output(self, inputs: Sequence[int]) -> float:
        """One position is much like the last, so the first layer is given only the changes."""
        before, total = self._latest
        changes = zip(inputs, before, self._first.weights, strict=True)
        total = sum([(new - old) * weights for new, old, weights in changes if new != old], total)
        self._latest = tuple(inputs), total
        hidden = zip(self._first.sums(total), self._second.weights, strict=True)
        total = sum([each * weights for each, weights in hidden if each > 0], self._second.start)
        deep = [max(each, 0) for each in self._second.sums(total)]
        learned: int = sum(map(mul, deep, self._last))
        direct: int = sum(map(mul, inputs, self._bypass)) + self._last[-1]
        return (learned / WEIGHT_UNIT**2 + direct) / WEIGHT_UNIT


def network_for(house: House) -> Network:
    """Its output is the points of lead still to come in the round, beyond those on the table."""
    return named(name_for(house))


def name_for(house: House) -> str:
    if house.seats > 2:
        return "trio" if house.seats == 3 else "crowd"
    return "free-duel" if house.free_top else "duel"


@cache
def named(name: str) -> Network:
    return Network((FOLDER / f"{name}.json").read_text(encoding="ascii"))


def run(network: Network, inputs: Sequence[int]) -> float:
    """For code that Numba compiles, where another function stands in for this one."""
    return network.output(inputs)
