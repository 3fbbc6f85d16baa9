"""The people at one screen: whose hand is on it, and their ways to the host."""

from collections.abc import Sequence
from typing import Any, Protocol

from game.engine.cards import HIDDEN
from game.engine.moves import Move, Plan
from game.engine.position import Position
from game.engine.view import masked
from game.host.messages.requests import Claim, LetGo, Ready, Request
from game.host.messages.snapshots import Link
from game.model.settings import Settings
from game.seat.hand.arrangement import Arrangement, Held
from game.seat.hand.targets import Target
from game.seat.replies import Done, Remark, Reply, refused
from game.seat.seat_state import SeatState
from game.seat.text.narration import Voice


class SettingsKeeper(Protocol):
    @property
    def settings(self) -> Settings: ...
    def change_settings(self, **changes: Any) -> None: ...


class LocalPlayers:
    def __init__(self, links: Sequence[Link], keeper: SettingsKeeper, can_hover: bool) -> None:
        self.keeper, self.can_hover = keeper, can_hover
        self.sides = [SeatState(link) for link in links]
        self.people = [side.seat for side in self.sides if side.seat is not None]
        self._uncovered: tuple[int, int] | None = None  # in which round, and for whom
        self._look()

    @property
    def settings(self) -> Settings:
        return self.keeper.settings

    def catch_up(self) -> Remark | None:
        """Sends what waits, and takes in what the host has said. Gives its refusal, if any."""
        sort = self.settings.auto_sort
        # Twice round, because what one side sends changes what the others see.
        refusals = [each for side in self.sides * 2 for each in side.catch_up(sort)]
        if self.snapshot is not self.side.snapshot or self.sides[1:]:
            self._look()
        if not refusals:
            return None
        self.arrangement.recall_waiting()
        return refused(refusals[0].reason)

    def ask(self, request: Request, *sides: SeatState) -> Reply:
        """For the viewer, unless it says for whom."""
        for side in sides or [self.side]:
            side.send(request)
        return self.catch_up() or Done()

    def ask_for_all(self, request: Request) -> Reply:
        return self.ask(request, *self.who_may(type(request)))

    def submit(
        self, plan: Plan, pieces: Sequence[Held] = (), landing: Target | None = None
    ) -> Reply:
        side = self.side_of(plan[0].seat)
        if side.is_blind:
            return None
        side.arrangement.deselect()
        side.play(plan, pieces, landing)
        return self.catch_up() or Done()

    def _look(self) -> None:
        """Works out, once for each snapshot, what a table asks again and again."""
        self.side = self._soonest()
        self.snapshot = snapshot = self.side.snapshot
        view, scores = snapshot.view, snapshot.scoreboard
        self.viewer, self.has_guests = self.side.seat or 0, bool(snapshot.attendance.guests)
        names = tuple(player.name for player in scores.players)
        self.voice = Voice(names, self.people[0] if len(self.people) == 1 else None)
        # Between rounds the cards are gathered for a deal.
        self.between_rounds = not view or snapshot.awaited.what == "deal size"
        self.in_round = bool(view and not view.position.over)
        self.is_resting = self.side.seat in snapshot.attendance.stand_ins
        self.round_number = len(scores.rounds) + (self.in_round or self.between_rounds)
        self.events = () if self.between_rounds else snapshot.events
        # People who share the screen each say when they are ready to see their hand.
        if self._uncovered != (self.round_number, self.viewer):
            self._uncovered = None
        self.covered = len(self.people) > 1 and self.in_round and not self._uncovered
        self.holds_cards = bool(self.people) and not (self.covered or self.is_resting)
        if view and not self.between_rounds:
            self.position = masked(view.position, None) if self.covered else view.position
        else:
            pack, hands = (HIDDEN,) * len(scores.rules.pack(scores.seats)), ((),) * scores.seats
            self.position = Position(scores.rules, snapshot.next_dealer, 0, hands, pack, (), (), 0)
        is_on = self.in_round and scores.winner is None and not self.is_resting
        self.on_turn = is_on and self.position.turn in self.people
        self.is_playing = self.on_turn and self.holds_cards and self.position.drawn

    def _soonest(self) -> SeatState:
        """The side of the person on turn, or else of the one whose turn comes soonest."""
        any_snapshot = self.sides[0].snapshot
        turn = any_snapshot.view.position.turn if any_snapshot.view else any_snapshot.next_dealer
        seats = any_snapshot.scoreboard.seats
        return min(self.sides, key=lambda side: ((side.seat or 0) - turn) % seats)

    @property
    def taught(self) -> Move | None:
        """The only move that a lesson accepts now."""
        return self.snapshot.cue.move if self.snapshot.cue else None

    @property
    def callers(self) -> list[SeatState]:
        """Who may press "Rummy!". The seat on turn needs no button: it reaches for the card."""
        return [side for side in self.who_may(Claim) if side.seat != self.position.turn]

    @property
    def waits_for_a_call(self) -> bool:
        """Whether play is held for somebody here, other than by their own turn."""
        awaited = self.snapshot.awaited
        is_held = awaited.what == "claim" or set(awaited.seats) != {self.position.turn}
        return is_held and bool(self.who_may(LetGo))

    @property
    def awaits_the_others(self) -> bool:
        """Everybody here is ready for the deal."""
        is_playing = self.has_guests and bool(self.people) and not self.is_resting
        return is_playing and self.snapshot.awaited.what == "ready" and not self.who_may(Ready)

    def side_of(self, seat: int) -> SeatState:
        return self.sides[self.people.index(seat)]

    def who_may(self, kind: type[Request]) -> list[SeatState]:
        return [side for side in self.sides if kind in side.snapshot.may]

    def may(self, kind: type[Request]) -> bool:
        return kind in self.snapshot.may

    def uncover(self) -> Reply:
        self._uncovered = self.round_number, self.viewer
        self._look()
        return Done()

    @property
    def arrangement(self) -> Arrangement:
        return Arrangement((), ()) if self.between_rounds else self.side.arrangement
