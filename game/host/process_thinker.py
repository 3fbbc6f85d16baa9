"""Thinks in another process. If that dies or hangs, this one answers and it is restarted."""

import logging
import time
from collections.abc import Callable, Iterator
from typing import Any

from game.ai.value.features import features
from game.host.thinker import Query, T, Thinker
from game.host.worker import Worker

ANSWER_SECONDS = 3.0  # after this the question is answered here, which holds up the window
HUNG_SECONDS = 10.0  # a slow start is no hang: restarting would only make it slower

_COMPILED = not hasattr(features, "__code__")
_ANSWERED = "The thinking process answered (compiled: %s)."  # not for players
_LATE = "The thinking process is lost or late, so this one answered."  # not for players

log = logging.getLogger(__name__)


class ProcessThinker(Thinker):
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self.worker: Worker | None = None
        self._clock = clock
        self._asked = 0
        self._busy_since: float | None = None

    def warm_up(self) -> None:
        self._running_worker()

    def close(self) -> None:
        super().close()
        self._stop_worker()

    def _start(self, question: Query[T]) -> Callable[[], T | None]:
        self._collect()
        worker, asked_at = self._running_worker(), self._clock()
        self._asked += 1
        if self._busy_since is None:
            self._busy_since = asked_at
        worker.submit(_answer, self._asked, question)

        def poll() -> T | None:
            answer: T | None = self._collect()
            if answer is not None:
                log.debug(_ANSWERED, _COMPILED)
                return answer
            if worker.failed or self._clock() - asked_at > ANSWER_SECONDS:
                log.debug(_LATE)
                self._running_worker()
                return question()
            return None

        return poll

    def _collect(self) -> Any:
        """The answer to the latest question, if it has come. Older ones are dropped."""
        for number, answer in self.worker.answers() if self.worker else ():
            self._busy_since = None if number == self._asked else self._clock()
            if number == self._asked:
                return answer
        return None

    def _running_worker(self) -> Worker:
        is_hung = self._busy_since is not None and self._clock() - self._busy_since > HUNG_SECONDS
        if self.worker is None or self.worker.failed or is_hung:
            self._stop_worker()
            self.worker = Worker()
            self.worker.submit(_get_ready)
        return self.worker

    def _stop_worker(self) -> None:
        if self.worker:
            self.worker.close()
        self.worker = self._busy_since = None


def _get_ready() -> tuple[()]:
    """Unpickling this task has loaded the computer players."""
    return ()


def _answer(number: int, question: Query[T]) -> Iterator[tuple[int, T]]:
    yield number, question()
