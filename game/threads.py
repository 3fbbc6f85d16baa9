"""A second thread, for work that can go on while SDL has let go of Python's lock."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def begin(work: Callable[[], T]) -> Callable[[], T]:
    """What this returns waits for the result. `concurrent.futures` takes too long to import."""
    results: list[T] = []

    def attempt() -> None:
        with suppress(Exception):  # It is tried again where the error can be raised.
            results.append(work())

    def finish() -> T:
        thread.join()
        return results[0] if results else work()

    thread = Thread(target=attempt)
    thread.start()
    return finish
