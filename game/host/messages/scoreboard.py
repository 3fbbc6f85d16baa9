"""Who is playing whom, and how the match stands. It holds nothing of a round in play."""

from typing import NamedTuple

from game.engine.position import Position
from game.engine.rules import Rules
from game.storage.seats import Seat


class FinishedRound(NamedTuple):
    position: Position  # with every hand face up, and the stock still hidden
    totals: tuple[int, ...]


class Scoreboard(NamedTuple):
    rules: Rules
    players: tuple[Seat, ...]
    carried: tuple[int, ...]
    rounds: tuple[FinishedRound, ...]
    winner: int | None

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rounds[-1].totals if self.rounds else self.carried
