"""Has Numba compile the simulator, and with it the game's own features, as they are written."""

import inspect
import json
import random
from collections.abc import Callable
from functools import cache, lru_cache
from types import ModuleType
from typing import Any

import numpy as np
from numba import njit, types
from numba.extending import intrinsic, overload, overload_method, register_jitable

from game.ai import appraisal, lookahead
from game.ai.search import dealing, discarding, melding, replies, table, trials
from game.ai.value import features, hand_inputs, masks, network, rival_inputs, row_inputs, sketch
from tools.training import forward, scripts, selfplay

_LAYERS = "first", "second", "last", "bypass"
_NO_MELD = melding.Spread(0, 0, 0, 0, 0)


def compiled() -> tuple[Callable[..., float], Callable[[int], None]]:
    """`play_round`, and a way to seed its luck. The first call takes a minute or so."""
    _prepare(inline=True)
    return njit(selfplay.play_round), njit(lambda seed: random.seed(seed))


def accelerate() -> None:
    """Has this process's computer players judge and search in compiled code, for benchmarks.

    It works in floating point, so now and then a close choice goes the other way.
    """
    _prepare(inline=False)
    remainder, corrections = njit(_remainder), njit(_corrections)

    def fast_remainder(setting: sketch.Setting, seen: sketch.Sketch, row: sketch.Row) -> Any:
        value = _as_arrays(network.name_for(setting.house))
        return remainder(value, setting, seen, np.array(row, np.int64))

    def fast_corrections(
        mind: Any, tried: list[trials.Trial], odds: dealing.Odds, *more: Any
    ) -> Any:
        if not odds.cards:
            return trials.corrections(mind, tried, odds, *more)
        names = network.name_for(tried[0].table.terms.house), "discard", "hand"
        padded = [_padded(each) for each in tried]
        padded += padded[:1] * (lookahead.TRIED - len(tried))
        flat = odds._replace(chances=np.array(odds.chances))
        networks = map(_as_arrays, names)
        return corrections(*networks, mind.hasty, tuple(padded), len(tried), flat, *more)

    vars(appraisal)["_remainder"] = lru_cache(maxsize=1024)(fast_remainder)
    vars(lookahead)["corrections"] = fast_corrections


def _padded(trial: trials.Trial) -> trials.Trial:
    """Numba can't tell what an empty list is a list of."""
    seen = trial.table
    return trial._replace(
        table=seen._replace(melds=[*seen.melds, _NO_MELD], row=[*seen.row, 0], stock=[0])
    )


def _remainder(value: Any, setting: sketch.Setting, seen: sketch.Sketch, row: Any) -> float:
    forward.forget(value)
    return forward.remainder(value, 0, features.features(setting, seen, row))


def _corrections(
    value: Any,
    discard: Any,
    hand: Any,
    hasty: int,
    padded: Any,
    count: int,
    odds: Any,
    seat: int,
    seed: int,
    search: trials.Search,
) -> list[float]:
    tried = [padded[at] for at in range(count)]
    for each in tried:
        each.table.melds.pop()
        each.table.row.pop()
    for each_network in (value, discard, hand):
        forward.forget(each_network)
    return trials.corrections(
        replies.Mind(value, discard, hand, hasty, [0]), tried, odds, seat, seed, search
    )


@cache
def _as_arrays(name: str) -> forward.Networks:
    weights = json.loads((network.FOLDER / f"{name}.json").read_bytes())
    sizes = len(weights["bypass"]), len(weights["first"][0]), len(weights["second"][0])
    arrays = forward.blank_networks(1, *sizes)
    for stack, layer in zip(arrays, _LAYERS, strict=False):
        stack[0] = np.array(weights[layer]) / network.WEIGHT_UNIT
    return arrays


def _count_ones(context: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, form, given: builder.ctpop(given[0])


def _prepare(inline: bool) -> None:
    """With the features inlined, the code runs faster but takes longer to compile."""
    count_ones = intrinsic(_count_ones)
    overload_method(types.Integer, "bit_count")(lambda number: lambda number: count_ones(number))
    overload(network.run)(
        lambda network, inputs: lambda network, inputs: forward.remainder(network, 0, inputs)
    )
    for module in (masks, sketch, hand_inputs, row_inputs, rival_inputs, features):
        _register(module, forceinline=inline)
    _register(forward, fastmath=True, _nrt=False)  # it needn't count references, which is costly
    for module in (melding, table, dealing, discarding, replies, trials, scripts, selfplay):
        _register(module)


def _register(module: ModuleType, **options: object) -> None:
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__:
            register_jitable(error_model="numpy", **options)(function)
