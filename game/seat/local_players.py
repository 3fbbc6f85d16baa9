"""The people at one screen: whose hand is on it, and their ways to the host."""

from collections.abc import Sequence
from typing import Any, Protocol

from game.engine.cards import HIDDEN
from game.engine.debts import Plan
from game.engine.position import Position
from game.engine.view import masked
from game.host.messages.requests import Request
from game.host.messages.snapshots import Link, MoveEvent, Snapshot
from game.model.settings import Settings
from game.seat.hand.arrangement import Arrangement, Held
from game.seat.replies import Done, Remark, Reply, refused
from game.seat.seat_state import SeatState
from game.seat.text.narration import Voice


class SettingsKeeper(Protocol):
    @property
    def settings(self) -> Settings: ...
    def change_settings(self, **changes: Any) -> None: ...


class LocalPlayers:
    def __init__(self, links: Sequence[Link], keeper: SettingsKeeper) -> None:
        self.keeper = keeper
        self.sides = [SeatState(link) for link in links]
        self.people = [side.seat for side in self.sides if side.seat is not None]
        self._uncovered: tuple[int, int] | None = None  # in which round, and for whom

    @property
    def settings(self) -> Settings:
        return self.keeper.settings

    @property
    def voice(self) -> Voice:
        names = tuple(player.name for player in self.sides[0].snapshot.scoreboard.players)
        return Voice(names, self.people[0] if len(self.people) == 1 else None)

    @property
    def has_guests(self) -> bool:
        return bool(self.snapshot.attendance.guests)

    def catch_up(self) -> Remark | None:
        """Sends what waits, and takes in what the host has said. Gives its refusal, if any."""
        sort = self.settings.auto_sort
        # Twice round, because what one side sends changes what the others see.
        refusals = [each for side in self.sides * 2 for each in side.catch_up(sort)]
        if self._uncovered != (self.round_number, self.viewer):
            self._uncovered = None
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

    def submit(self, plan: Plan, pieces: Sequence[Held] = (), landing: int | None = None) -> Reply:
        side = self.sides[self.people.index(plan[0].seat)]
        if side.is_blind:
            return None
        side.arrangement.deselect()
        side.play(plan, pieces, landing)
        return self.catch_up() or Done()

    def who_may(self, kind: type[Request]) -> list[SeatState]:
        return [side for side in self.sides if kind in side.snapshot.may]

    @property
    def side(self) -> SeatState:
        """Of the person on turn, or else the one whose turn comes soonest."""
        if len(self.sides) == 1:
            return self.sides[0]
        any_snapshot = self.sides[0].snapshot
        turn = any_snapshot.view.position.turn if any_snapshot.view else any_snapshot.next_dealer
        seats = any_snapshot.scoreboard.seats
        return min(self.sides, key=lambda side: ((side.seat or 0) - turn) % seats)

    @property
    def viewer(self) -> int:
        return self.side.seat or 0

    @property
    def snapshot(self) -> Snapshot:
        return self.side.snapshot

    def may(self, kind: type[Request]) -> bool:
        return kind in self.snapshot.may

    @property
    def between_rounds(self) -> bool:
        """Whether the cards are gathered for a deal."""
        return not self.snapshot.view or self.snapshot.awaited.what == "deal size"

    @property
    def in_round(self) -> bool:
        return not (self.between_rounds or self.position.over)

    @property
    def round_number(self) -> int:
        """Of the round on the table or being dealt, from 1."""
        view = self.snapshot.view
        is_finished = bool(view and view.position.over) and not self.between_rounds
        return len(self.snapshot.scoreboard.rounds) + (not is_finished)

    @property
    def on_turn(self) -> bool:
        return self.in_round and self.position.turn in self.people

    @property
    def covered(self) -> bool:
        """People who share the screen each say when they are ready to see their hand."""
        view = self.snapshot.view
        in_play = bool(view and not view.position.over)
        return len(self.people) > 1 and in_play and not self._uncovered

    def uncover(self) -> Reply:
        self._uncovered = self.round_number, self.viewer
        return Done()

    @property
    def holds_cards(self) -> bool:
        """Whether the hand on the screen is there to be handled."""
        return bool(self.people) and not self.covered

    @property
    def is_playing(self) -> bool:
        """Whether cards can be put down."""
        return self.on_turn and self.holds_cards and self.position.drawn

    @property
    def events(self) -> tuple[MoveEvent, ...]:
        return () if self.between_rounds else self.snapshot.events

    @property
    def arrangement(self) -> Arrangement:
        return Arrangement((), ()) if self.between_rounds else self.side.arrangement

    @property
    def position(self) -> Position:
        """As it may show on the screen."""
        snapshot = self.snapshot
        if not snapshot.view or self.between_rounds:
            rules, seats = snapshot.scoreboard.rules, snapshot.scoreboard.seats
            pack = (HIDDEN,) * len(rules.pack(seats))
            return Position(rules, snapshot.next_dealer, 0, ((),) * seats, pack, (), (), 0)
        return masked(snapshot.view.position, None) if self.covered else snapshot.view.position
