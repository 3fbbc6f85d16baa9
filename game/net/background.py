"""A thread for the network, so that no frame ever waits for it."""

import asyncio
import logging
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any

_PARTING_SECONDS = 2
# After each read or write, this thread waits so long for a busy frame to give way. Python's own
# 5 ms, once for each guest, would take longer than the move.
_SWITCH_SECONDS = 0.0005

log = logging.getLogger(__name__)


class Background:
    def __init__(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        # Windows' usual loop closes a listener for good if a connection is reset as it is accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(lambda _, details: log.error("%s", details))
        self._task = self._loop.create_task(work())
        self._thread = Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(asyncio.wait([self._task]))

    def soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the thread has ended
            self._loop.call_soon_threadsafe(action)

    def stop(self, wait: bool) -> None:
        self.soon(self._task.cancel)
        if wait:
            self._thread.join(_PARTING_SECONDS)
