"""Runs a network inside the simulator."""

from typing import Any, NamedTuple

import numpy as np

Array = Any


class Networks(NamedTuple):
    """Several of one shape. The last row of a layer holds its biases."""

    first: Array
    second: Array
    last: Array
    bypass: Array
    given: Array  # this and the rest are room to work in
    hidden: Array
    deep: Array
    active: Array


def remainder(networks: Networks, which: int, inputs: Any) -> float:
    given, hidden, deep = networks.given, networks.hidden, networks.deep
    for index, each in enumerate(inputs):
        given[index] = each
    _layer(networks.first[which], given, hidden, networks.active)
    _layer(networks.second[which], hidden, deep, networks.active)
    last, bypass = networks.last[which], networks.bypass[which]
    total = last[len(deep)]
    for index in range(len(given)):
        total += given[index] * bypass[index]
    for unit in range(len(deep)):
        total += deep[unit] * last[unit]
    return float(total)


def _layer(weights: Array, given: Array, units: Array, active: Array) -> None:
    """Most inputs are nought. The rest are added in four at a time, which is quicker."""
    count = 0
    for index in range(len(given)):
        active[count] = index
        count += given[index] != 0
    biases = weights[len(given)]
    for unit in range(len(units)):
        units[unit] = biases[unit]
    for at in range(0, count - 3, 4):
        a, b, c, d = active[at], active[at + 1], active[at + 2], active[at + 3]
        wa, wb, wc, wd = weights[a], weights[b], weights[c], weights[d]
        xa, xb, xc, xd = given[a], given[b], given[c], given[d]
        for unit in range(len(units)):
            units[unit] += xa * wa[unit] + xb * wb[unit] + xc * wc[unit] + xd * wd[unit]
    for at in range(count - count % 4, count):
        xa, wa = given[active[at]], weights[active[at]]
        for unit in range(len(units)):
            units[unit] += xa * wa[unit]
    for unit in range(len(units)):
        units[unit] = max(units[unit], np.float32(0))
