"""A cache of pictures that is bounded by their memory, not by their number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_ENTRY_OVERHEAD = 1024  # so that very many tiny pictures count for something


def cached(mebibytes: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Keep the most recently used pictures. Callers share them, so must not draw on them.

    The largest is left out of the budget, so that one that fills a 4K screen is still kept.
    """
    budget = mebibytes * 2**20

    def decorate(draw: Callable[P, Surface]) -> Callable[P, Surface]:
        pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        costs: dict[Hashable, int] = {}
        lock = Lock()  # The title is drawn by two threads.

        @wraps(draw)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (args, tuple(kwargs.items()))
            with lock:
                if key in pictures:
                    pictures.move_to_end(key)
                    return pictures[key]
            picture = draw(*args, **kwargs)
            with lock:
                pictures[key] = picture
                costs[key] = picture.get_pitch() * picture.height + _ENTRY_OVERHEAD
                while sum(costs.values()) - max(costs.values()) > budget:
                    del costs[pictures.popitem(last=False)[0]]
            return picture

        return fetch

    return decorate
