"""The network as it learns: two ReLU layers and a linear bypass, fitted with Adam."""

from typing import Any

import numpy as np

from game.ai.value.network import WEIGHT_UNIT
from tools.training.forward import Array

HIDDEN, DEEP = 192, 32
_POINTS = 50  # to a unit of the output
_AVERAGING = 0.999
_NAMES = "first", "second", "last", "bypass"


class Learner:
    """`sample` holds typical inputs, which fix the scale of each.

    It learns points, or with `odds` the log odds of targets that are 0 or 1.
    """

    def __init__(
        self, sample: Array, chance: Any, hidden: int = HIDDEN, deep: int = DEEP, odds: bool = False
    ) -> None:
        self._odds, self._unit = odds, 1 if odds else _POINTS
        self._centre = sample.mean(axis=0)
        self._scale = np.maximum(
            sample.std(axis=0), np.maximum(np.abs(sample).max(axis=0) / 8, 0.5)
        )
        inputs = len(self._centre)
        layers = [
            chance.normal(0, inputs**-0.5, (inputs + 1, hidden)),
            chance.normal(0, (2 / hidden) ** 0.5, (hidden + 1, deep)),
            chance.normal(0, 0.02, deep + 1),
            np.zeros(inputs),
        ]
        self._layers = [layer.astype(np.float32) for layer in layers]
        self._average = [layer.copy() for layer in self._layers]
        self._pace = [np.zeros_like(layer) for layer in self._layers]
        self._swing = [np.full_like(layer, 1e-4) for layer in self._layers]

    def fit(self, inputs: Array, targets: Array, rate: float) -> float:
        """One step. Gives the mean squared error before it."""
        first, second, last, bypass = self._layers
        given = (inputs - self._centre) / self._scale
        hidden = np.maximum(given @ first[:-1] + first[-1], 0)
        deep = np.maximum(hidden @ second[:-1] + second[-1], 0)
        output = deep @ last[:-1] + last[-1] + given @ bypass
        error = (0.5 + np.tanh(output / 2) / 2 if self._odds else output) - targets / self._unit
        at_output = error / len(error)
        at_deep = np.outer(at_output, last[:-1]) * (deep > 0)
        at_hidden = at_deep @ second[:-1].T * (hidden > 0)
        slopes = (
            np.vstack([given.T @ at_hidden, at_hidden.sum(axis=0)]),
            np.vstack([hidden.T @ at_deep, at_deep.sum(axis=0)]),
            np.append(at_output @ deep, at_output.sum()),
            at_output @ given,
        )
        parts = zip(self._layers, slopes, self._pace, self._swing, self._average, strict=True)
        for layer, slope, pace, swing, average in parts:
            slope += 1e-5 * layer + 1e-12  # the second keeps a dead unit clear of slow denormals
            pace += 0.1 * (slope - pace)
            swing += 0.002 * (slope * slope + 1e-16 - swing)
            layer -= rate * pace / np.sqrt(swing)
            average += (1 - _AVERAGING) * (layer - average)
        return float(error @ at_output) * self._unit**2

    def layers(self, averaged: bool = False) -> list[Array]:
        """For inputs as they come, and an output in points."""
        first, second, last, bypass = self._average if averaged else self._layers
        weights, direct = first[:-1] / self._scale[:, None], bypass / self._scale
        return [
            np.vstack([weights, first[-1] - self._centre @ weights]),
            second,
            np.append(last[:-1], last[-1] - self._centre @ direct) * self._unit,
            direct * self._unit,
        ]

    def exported(self) -> dict[str, Any]:
        """As the game reads it."""
        whole = [np.rint(each * WEIGHT_UNIT).astype(int).tolist() for each in self.layers(True)]
        return dict(zip(_NAMES, whole, strict=True))

    def adopt(self, exported: dict[str, Any]) -> None:
        first, second, last, direct = (np.array(exported[name]) / WEIGHT_UNIT for name in _NAMES)
        layers = [
            np.vstack([first[:-1] * self._scale[:, None], first[-1] + self._centre @ first[:-1]]),
            second,
            np.append(last[:-1], last[-1] + self._centre @ direct) / self._unit,
            direct * self._scale / self._unit,
        ]
        self._layers = [layer.astype(np.float32) for layer in layers]
        self._average = [layer.copy() for layer in self._layers]
