"""Names a bot that seems to hang. It may only be slow, so the wait goes on."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from game.console import warn
from game.words import _

PATIENCE = 10.0  # seconds

_asked: dict[str, float] = {}  # the bot that is being waited for, and since when


@contextmanager
def watched(name: str) -> Iterator[None]:
    _start_watching()
    _asked[name] = time.monotonic()
    try:
        yield
    finally:
        _asked.pop(name, None)


@cache
def _start_watching() -> None:
    threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    named = set()
    while True:
        time.sleep(0.2)
        for name, since in _asked.copy().items():
            if time.monotonic() - since > PATIENCE and name not in named:
                named.add(name)
                warn(
                    _(
                        "{name} has not answered for {n} seconds, and may have hung. "
                        "The arena is still waiting; Ctrl-C stops it.",
                        name=name,
                        n=f"{PATIENCE:g}",
                    )
                )
