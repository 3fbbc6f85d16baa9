"""One person's side: what the host has told them, and how they hold their cards."""

from collections.abc import Sequence

from game.engine.moves import Move, Plan
from game.engine.questions import readings
from game.engine.rules import Rules
from game.engine.view import View
from game.host.messages.requests import Arrange, Play, Refusal, Request
from game.host.messages.snapshots import Link, Snapshot
from game.model.settings import Sort
from game.seat.hand.arrangement import Arrangement, Held, Memento, cards_of
from game.seat.hand.sorting import sorted_hand
from game.seat.hand.targets import Target
from game.seat.prediction import Prediction


class SeatState:
    def __init__(self, link: Link) -> None:
        self._prediction = Prediction(link)
        self.seat = self.snapshot.seat
        self.arrangement = Arrangement((), ())
        self._view: View | None = None
        self._round = -1
        self._earlier: dict[tuple[Move, ...], Memento] = {}  # for undo and redo
        self._played: Sequence[Held] = ()
        self._landing: Target | None = None
        self._saved = Arrange(())

    @property
    def snapshot(self) -> Snapshot:
        return self._prediction.snapshot

    @property
    def is_blind(self) -> bool:
        return self._prediction.is_blind

    def send(self, request: Request) -> None:
        self._prediction.send(request)

    def play(self, plan: Plan, pieces: Sequence[Held] = (), landing: Target | None = None) -> None:
        """`pieces` are the very cards played; any that arrive go to `landing` in the hand."""
        self._played, self._landing = pieces, landing
        self.send(Play(plan))

    def catch_up(self, sort: Sort | None) -> list[Refusal]:
        refusals = self._prediction.poll()
        view = self.snapshot.view
        if view and view != self._view and self.seat is not None:
            self._follow(view, sort)
            self.save_order()
        if any(isinstance(each.request, Arrange) for each in refusals):
            self._saved = Arrange(())
        return [each for each in refusals if not isinstance(each.request, Arrange)]

    def is_kept_sorted(self, sort: Sort | None) -> bool:
        return sort is not None and not self.arrangement.is_own_order

    def save_order(self) -> None:
        if (now := Arrange(self.arrangement.order, self.arrangement.sizes)) != self._saved:
            self._saved = now
            self.send(now)

    def _follow(self, view: View, sort: Sort | None) -> None:
        position, order, sizes = view.position, self.snapshot.order, self.snapshot.groups
        number = len(self.snapshot.scoreboard.rounds) - position.over
        if number != self._round or not self._view:
            self._round, self._earlier, self._saved = number, {}, Arrange(order, sizes)
            self.arrangement = Arrangement(order, view.hand, sizes)
            if order and sort and not sizes:
                as_sorted = sorted_hand(view.hand, sort, position.rules)
                self.arrangement.is_own_order = self.arrangement.order != as_sorted
        else:
            self._retrace(self._view, view)
            arrived = self.arrangement.follow(view.hand, self._played)
            if arrived and not self.is_kept_sorted(sort):
                self._place(arrived, position.rules)
        if sort and self.is_kept_sorted(sort):
            self.arrangement.sort(sort, position.rules)
        if self.seat != position.turn or not position.drawn:
            self.arrangement.recall_waiting()
            self.arrangement.forget_fresh()
        self._view, self._played, self._landing = view, (), None

    def _place(self, arrived: Sequence[Held], rules: Rules) -> None:
        """New cards are at the end of the last group, where they would spoil a whole meld."""
        last = [held for held in self.arrangement.groups[-1] if held not in arrived]
        if self._landing:
            self.arrangement.move(arrived, self._landing)
        elif self.arrangement.is_own_order and readings(cards_of(last), rules):
            self.arrangement.open_gaps(arrived[:1])

    def _retrace(self, left: View, reached: View) -> None:
        """Back at an earlier moment of a turn, the hand has the very cards that it had then."""
        if left.position.turn == self.seat:
            self._earlier[left.moves] = self.arrangement.memento()
        # After a refusal, play may have gone another way from the last moment that both share.
        shared = left.moves
        while shared != reached.moves[: len(shared)]:
            shared = shared[:-1]
        moment = reached.moves if reached.moves in self._earlier else shared
        if moment in self._earlier and moment != left.moves:
            self.arrangement.restore(self._earlier[moment])
