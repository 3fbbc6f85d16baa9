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
    given: Array  # for each, the inputs that it last valued
    sums: Array  # and what its first layer made of them
    hidden: Array  # this and the rest are room to work in
    deep: Array
    changes: Array
    active: Array


def blank_networks(count: int, inputs: int, hidden: int, deep: int) -> Networks:
    shapes = (inputs + 1, hidden), (hidden + 1, deep), (deep + 1,), (inputs,), (inputs,), (hidden,)
    stacks = [np.zeros((count, *shape), np.float32) for shape in shapes]
    room = [np.zeros(length, np.float32) for length in (hidden, deep, inputs)]
    return Networks._make([*stacks, *room, np.zeros(inputs + hidden, np.uint32)])


def forget(networks: Networks) -> None:
    """Needed whenever the weights have changed."""
    for which in range(len(networks.first)):
        for index in range(networks.given.shape[1]):
            networks.given[which, index] = 0
        for unit in range(len(networks.hidden)):
            networks.sums[which, unit] = networks.first[which, -1, unit]


def remainder(networks: Networks, which: int, inputs: Any) -> float:
    """One position is much like the last, so the first layer is given only the changes."""
    given, sums, changes = networks.given[which], networks.sums[which], networks.changes
    hidden, deep, second = networks.hidden, networks.deep, networks.second[which]
    for index, each in enumerate(inputs):
        changes[index] = np.float32(each) - given[index]
        given[index] = each
    _add(networks.first[which], changes, sums, networks.active)
    for unit in range(len(hidden)):
        hidden[unit] = max(sums[unit], np.float32(0))
    for unit in range(len(deep)):
        deep[unit] = second[-1, unit]
    _add(second, hidden, deep, networks.active)
    last, bypass = networks.last[which], networks.bypass[which]
    total = last[-1]
    for index in range(len(given)):
        total += given[index] * bypass[index]
    for unit in range(len(deep)):
        total += max(deep[unit], np.float32(0)) * last[unit]
    return float(total)


def _add(weights: Array, given: Array, units: Array, active: Array) -> None:
    """Most inputs are nought. The rest are added in four at a time, which is quicker."""
    count = 0
    for index in range(len(given)):
        active[count] = index
        count += given[index] != 0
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
