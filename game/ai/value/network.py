"""Runs a trained network in plain Python, in whole numbers, so that every computer agrees."""

import json
from collections.abc import Sequence
from functools import cache
from operator import mul
from struct import Struct

from game.ai.value.sketch import House
from game.resources import ASSETS

FOLDER = ASSETS / "networks"
WEIGHT_UNIT = 1 << 18  # what a file holds for a weight of one

_LANE = 64  # bits


class _Layer:
    """An input's weights lie side by side in one long number, so one product serves every unit."""

    def __init__(self, rows: list[list[int]], input_unit: int) -> None:
        *self._weights, biases = map(self._packed, rows)
        units = len(rows[0])
        self._lanes = Struct(f"<{units}q")
        # Added to every lane, and flipped off again, this stops a negative one from borrowing.
        self._signs = self._packed([1 << _LANE - 1] * units)
        self._start = biases * input_unit + self._signs

    @staticmethod
    def _packed(weights: list[int]) -> int:
        return sum(weight << _LANE * unit for unit, weight in enumerate(weights))

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        pairs = zip(inputs, self._weights, strict=True)
        total = sum([given * weights for given, weights in pairs if given], self._start)
        sums = self._lanes.unpack((total ^ self._signs).to_bytes(self._lanes.size, "little"))
        return [each if each > 0 else 0 for each in sums]


class Network:
    def __init__(self, text: str) -> None:
        weights = json.loads(text)
        self._first = _Layer(weights["first"], 1)
        self._second = _Layer(weights["second"], WEIGHT_UNIT)
        self._last: list[int] = weights["last"]
        self._bypass: list[int] = weights["bypass"]

    def output(self, inputs: Sequence[int]) -> float:
        deep = self._second(self._first(inputs))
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
