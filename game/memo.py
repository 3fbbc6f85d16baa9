"""For what is asked again and again between two moves: by every seat, or in every frame."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def keep_last(work: Callable[P, T]) -> Callable[P, T]:
    """Unlike `lru_cache` it hashes nothing, which for a match's rounds costs as much as the work.

    Neither the arguments nor the result may be changed afterwards.
    """
    last: tuple[object, T] | None = None

    @wraps(work)
    def recall(*args: P.args, **kwargs: P.kwargs) -> T:
        nonlocal last
        kept = last
        if not kept or kept[0] != (args, kwargs):
            kept = last = (args, kwargs), work(*args, **kwargs)
        return kept[1]

    return recall
