"""A value for each card, such that no part is worth more than its cards: a bound on the points.

The lowest such values are the dual of a linear program, in which parts may be played in fractions.
The revised simplex method solves that in some thirty steps.
"""

from math import sin
from typing import Final

from game.engine.opening.parts import Part, places, union

JOKERS: Final = 100  # their place among the values, which is beyond any bit of a mask
_ROUNDING: Final = 1e-7

Amounts = dict[tuple[int, int], float]  # by a part's mask and jokers
Column = dict[int, float]  # by row, but for those that are nought


def waste(part: Part, values: list[float]) -> float:
    """By how much playing it lowers the bound."""
    spent = values[JOKERS] * part.jokers
    for place in part.places:
        spent += values[place]
    return spent - part.worth


def solve(parts: list[Part], twice: int, jokers: int) -> tuple[list[float], Amounts]:
    """The values, and how much of each part the best fractional choice plays."""
    copies = {place: 1 + (twice >> place & 1) for place in places(union(parts))}
    basis = _Basis({**copies, JOKERS: jokers})
    unused = [Part(0, 1, 0, (), ()), *(Part(0, 0, 0, (place,), ()) for place in copies)]
    columns, values = parts + unused, basis.values
    gainers = sorted((p for p in parts if p.jokers <= 0), key=lambda p: -p.worth / len(p.places))
    while True:
        for part in gainers:
            if (gain := -waste(part, values)) > _ROUNDING:
                basis.bring_in(part, gain)
        gainers = [part for part in columns if waste(part, values) < -_ROUNDING]
        if not gainers:
            return values, {
                (p.mask, p.jokers): basis.amounts[row] for row, p in basis.parts.items()
            }
        gainers.sort(key=lambda part: waste(part, values))


class _Basis:
    """It has a row for each place, and begins with nothing played."""

    def __init__(self, copies: dict[int, int]) -> None:
        self.values = [0.0] * (JOKERS + 1)
        self.parts: dict[int, Part] = {}
        # The small odd additions break the ties that could send the method round in circles.
        self.amounts = {row: count + (2 + sin(row)) / 10_000 for row, count in copies.items()}
        self.inverse: dict[int, Column] = {place: {place: 1.0} for place in copies}

    def bring_in(self, part: Part, gain: float) -> None:
        column: Column = {}
        _add(column, self.inverse[JOKERS], part.jokers)
        for place in part.places:
            _add(column, self.inverse[place], 1.0)
        amount, out = min([(self.amounts[row] / x, row) for row, x in column.items() if x > 0])
        pivot = column.pop(out)
        for row, x in column.items():
            self.amounts[row] -= amount * x
        self.amounts[out], self.parts[out] = amount, part
        for place, entries in self.inverse.items():
            if out in entries:
                entries[out] /= pivot
                self.values[place] += gain * entries[out]
                _add(entries, column, -entries[out])


def _add(column: Column, other: Column, times: float) -> None:
    for row, x in other.items():
        total = column.get(row, 0.0) + times * x
        if -_ROUNDING < total < _ROUNDING:
            column.pop(row, 0.0)
        else:
            column[row] = total
