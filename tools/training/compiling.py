"""Has Numba compile the simulator, and with it the game's own features, as they are written."""

import inspect
import random
from collections.abc import Callable
from types import ModuleType
from typing import Any

from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable

from game.ai.value import features, hand_inputs, masks, rival_inputs, row_inputs, sketch
from tools.training import forward, melding, scripts, selfplay, table


def _count_ones(context: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, form, given: builder.ctpop(given[0])


def compiled() -> tuple[Callable[..., float], Callable[[int], None]]:
    """`play_round`, and a way to seed its luck. The first call takes a minute or so."""
    count_ones = intrinsic(_count_ones)
    overload_method(types.Integer, "bit_count")(lambda number: lambda number: count_ones(number))
    for module in (masks, sketch, hand_inputs, row_inputs, rival_inputs, features):
        _register(module, forceinline=True)
    _register(forward, fastmath=True, _nrt=False)  # it needn't count references, which is costly
    for module in (melding, table, scripts, selfplay):
        _register(module)
    return njit(selfplay.play_round), njit(lambda seed: random.seed(seed))


def _register(module: ModuleType, **options: object) -> None:
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__:
            register_jitable(error_model="numpy", **options)(function)
