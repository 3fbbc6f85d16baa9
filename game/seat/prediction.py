"""Follows the host through one link, and shows a seat's own moves before they are confirmed."""

from collections import deque

from game.engine.effects import advance
from game.host.messages.requests import Play, Refusal, Request
from game.host.messages.snapshots import Link, Snapshot, event_of


class Prediction:
    def __init__(self, link: Link) -> None:
        """The link has its first snapshot ready."""
        self._link = link
        self._confirmed = self.snapshot = next(
            each for each in reversed(link.poll()) if isinstance(each, Snapshot)
        )
        self._sent: Play | None = None
        self._waiting: deque[Request] = deque()  # behind `_sent`, whose version they will need

    def send(self, request: Request) -> None:
        """It leaves at the next `poll`."""
        self._waiting.append(request)

    def poll(self) -> list[Refusal]:
        refusals, is_changed = [], bool(self._waiting)
        while True:
            for message in self._link.poll():
                is_changed = True
                if isinstance(message, Snapshot):
                    self._confirm(message)
                else:
                    refusals.append(message)
                    if message.request == self._sent:
                        self._forget()
            if self._sent or not self._waiting:
                break
            request = self._waiting.popleft()
            self._sent = request if isinstance(request, Play) else None
            self._link.send(request)
        if is_changed:
            self.snapshot = self._foreseen()
        return refusals

    def _confirm(self, snapshot: Snapshot) -> None:
        before, self._confirmed = self._confirmed, snapshot
        if self._sent and snapshot.version != before.version:
            made = tuple(event.move for event in snapshot.events[len(before.events) :])
            if made[: len(self._sent.moves)] == self._sent.moves:
                self._sent = None
            else:
                self._forget()

    def _forget(self) -> None:
        """The plays that were to follow rested on one that was not made."""
        self._sent = None
        self._waiting = deque(each for each in self._waiting if not isinstance(each, Play))

    def _foreseen(self) -> Snapshot:
        """As far as can be known here: a draw waits for its card, an ending for the hands, and
        a take for the call window.
        """
        snapshot = self._confirmed
        plays = [each for each in (self._sent, *self._waiting) if isinstance(each, Play)]
        for move in (move for play in plays for move in play.moves):
            view = snapshot.view
            is_held = snapshot.window and move.verb != "rummy" and snapshot is self._confirmed
            if not view or is_held or move.verb == "draw":
                break
            if (after := advance(view.position, move)).over:
                break
            snapshot = snapshot._replace(
                view=view._replace(position=after, moves=(*view.moves, move)),
                events=(*snapshot.events, event_of(view.position, move)),
                hint=None,
            )
        return snapshot

    @property
    def is_blind(self) -> bool:
        """Whether a move is on its way whose result can't be foreseen."""
        plays = (each for each in (self._sent, *self._waiting) if isinstance(each, Play))
        foreseen = len(self.snapshot.events) - len(self._confirmed.events)
        return sum(len(play.moves) for play in plays) > foreseen
