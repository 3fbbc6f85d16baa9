"""Reviews one seat's round in another process."""

from game.ai import coach
from game.ai.coach import Mistake
from game.engine.match import Match
from game.host.worker import Worker

_RESTARTS = 2


class Analysis:
    """Call `poll` each frame. `failed` says that it is done only because its process kept dying."""

    def __init__(self, match: Match, round_index: int, seat: int) -> None:
        self._round, self._seat = match.rounds[round_index], seat
        self._decisions = len(coach.decisions(self._round, seat))
        self._verdicts: list[Mistake | None] = []
        self._restarts = 0
        self.failed = False
        self.worker = self._start() if self._decisions else None

    @property
    def done(self) -> bool:
        return self.worker is None

    @property
    def progress(self) -> float:
        return 1.0 if self.done else len(self._verdicts) / self._decisions

    @property
    def mistakes(self) -> list[Mistake]:
        """Those found so far, the costliest first."""
        return sorted(filter(None, self._verdicts), key=lambda mistake: -mistake.points)

    def poll(self) -> bool:
        """Whether anything has changed."""
        if self.worker is None:
            return False
        is_lost, news = self.worker.failed, self.worker.answers()
        self._verdicts += news
        if len(self._verdicts) == self._decisions:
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
        worker = Worker()
        worker.submit(coach.review, self._round, self._seat, len(self._verdicts))
        return worker
