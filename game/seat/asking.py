"""Sends a screen's requests and moves to the host, and gives back what came of them."""

from collections.abc import Callable, Sequence

from game.engine.debts import Plan
from game.host.messages.requests import Request
from game.model.settings import Settings
from game.seat.hand.arrangement import Held
from game.seat.local_players import LocalPlayers
from game.seat.replies import Done, Remark, Reply, refused
from game.seat.seat_state import SeatState


class Asker:
    def __init__(self, screen: LocalPlayers, settings: Callable[[], Settings]) -> None:
        self.screen, self.settings = screen, settings

    def catch_up(self) -> Remark | None:
        """Gives the host's refusal, if one has come."""
        refusals = self.screen.catch_up(self.settings().auto_sort)
        if not refusals:
            return None
        self.screen.arrangement.recall_waiting()
        return refused(refusals[0].reason)

    def ask(self, request: Request, *sides: SeatState) -> Reply:
        """For the viewer, unless it says for whom."""
        for side in sides or [self.screen.side]:
            side.send(request)
        return self.catch_up() or Done()

    def submit(self, plan: Plan, pieces: Sequence[Held] = (), landing: int | None = None) -> Reply:
        side = self.screen.side_of(plan[0].seat)
        if side.is_blind:
            return None
        side.arrangement.deselect()
        side.play(plan, pieces, landing)
        return self.catch_up() or Done()
