"""Reviews some rounds in another process."""

import time
from collections.abc import Callable, Sequence

from game.ai.coach.review import Note, decisions, review
from game.engine.match import Round
from game.host.worker import Worker
from game.model.seats import Seat

STALLED_SECONDS = 10.0  # without a note
_RESTARTS = 2


class Analysis:
    """Call `poll` each frame. `failed` says that its process kept dying or stalling."""

    def __init__(
        self,
        rounds: Sequence[Round],
        seats: Sequence[Seat],
        clock: Callable[[], float] = time.monotonic,
        explains: bool = True,
    ) -> None:
        self.notes: list[Note] = []
        self.failed = False
        self._subject, self._clock = (rounds, seats), clock
        self._explains = explains
        self._decisions, self._restarts = sum(len(decisions(each, seats)) for each in rounds), 0
        self.worker = self._start() if self._decisions else None

    @property
    def done(self) -> bool:
        return self.worker is None

    @property
    def progress(self) -> float:
        return 1.0 if self.done else len(self.notes) / self._decisions

    def poll(self) -> bool:
        """Whether anything has changed."""
        if self.worker is None:
            return False
        has_died, news = self.worker.failed, self.worker.answers()
        if news:
            self.notes += news
            self._heard_at = self._clock()
        is_lost = has_died or self._clock() - self._heard_at > STALLED_SECONDS
        if len(self.notes) == self._decisions:
            self.close()
        elif is_lost:
            self.close()
            self._restarts += 1
            self.failed = self._restarts > _RESTARTS
            self.worker = None if self.failed else self._start()
        return bool(news) or is_lost

    def close(self) -> None:
        if self.worker:
            self.worker.close()
        self.worker = None

    def _start(self) -> Worker:
        worker, self._heard_at = Worker(), self._clock()
        worker.submit(review, *self._subject, len(self.notes), self._explains)
        return worker
