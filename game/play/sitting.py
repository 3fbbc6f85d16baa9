"""A match on the table: every change is saved at once, and some can be undone."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from game.engine.cards import Cards
from game.engine.match import Match
from game.engine.moves import DRAWS, Move
from game.storage.errors import StorageError
from game.storage.record import Record


class Keeper(Protocol):
    """Where a match is kept."""

    @property
    def record(self) -> Record: ...
    def write(self, record: Record) -> None: ...
    def close(self) -> None: ...


@dataclass
class Practice:
    """Keeps a lesson or a second try, in memory only."""

    record: Record

    def write(self, record: Record) -> None:
        self.record = record

    def close(self) -> None:
        """There is no file to let go of."""


class Sitting:
    def __init__(self, keeper: Keeper, tell: Callable[[str], object] = print) -> None:
        """`tell` hears when saving stops working, and when it works again."""
        self.record = keeper.record
        self.people = [seat for seat, each in enumerate(self.record.seats) if each.is_person]
        self.names = [seat.name for seat in self.record.seats]
        self._keeper, self._tell = keeper, tell
        self._undone: list[Move] = []
        self._unsaved = False

    @property
    def match(self) -> Match:
        return self.record.match

    def deal(self, size: int | None = None) -> None:
        self._undone.clear()
        self._keep(replace(self.record, match=self.match.deal(size), orders={}))

    def play(self, *moves: Move) -> None:
        """Makes all of the moves or, raising IllegalMoveError, none."""
        self._advance(moves)
        self._undone.clear()

    @property
    def can_undo(self) -> bool:
        """A person's move can be undone unless it showed a card: a draw, or the round's end."""
        if not self.match.in_round or not self._moves:
            return False
        return self._moves[-1].seat in self.people and self._moves[-1].verb != "draw"

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._moves[-1])
            self._rewind(len(self._moves) - 1)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if self._undone:
            self._advance([self._undone.pop()])

    @property
    def can_take_back(self) -> bool:
        return self.match.in_round and len(self.people) == 1 and self._own_turn_start is not None

    def take_back(self) -> None:
        """Goes back to before the person's latest turn, though cards were seen since."""
        if self.can_take_back and self._own_turn_start is not None:
            self.record = replace(self.record, assisted=True)
            self._undone.clear()
            self._rewind(self._own_turn_start)

    def mark_assisted(self) -> None:
        if not self.record.assisted:
            self._keep(replace(self.record, assisted=True))

    def keep_orders(self, orders: Mapping[int, Cards]) -> None:
        """Stores the order in which people hold their cards."""
        if orders != self.record.orders:
            self._keep(replace(self.record, orders=dict(orders)))

    def close(self) -> None:
        if self._unsaved:
            self._keep(self.record)
        self._keeper.close()

    @property
    def _moves(self) -> tuple[Move, ...]:
        return self.match.rounds[-1].moves

    @property
    def _own_turn_start(self) -> int | None:
        moves = enumerate(self._moves)
        return max(
            (at for at, m in moves if m.seat in self.people and m.verb in DRAWS), default=None
        )

    def _advance(self, moves: Iterable[Move]) -> None:
        match = self.match
        for move in moves:
            match = match.play(move)
        self._keep(replace(self.record, match=match))

    def _rewind(self, move_count: int) -> None:
        match = self.match.rewound(len(self.match.rounds) - 1, move_count)
        self._keep(replace(self.record, match=match))

    def _keep(self, record: Record) -> None:
        self.record = record
        try:
            self._keeper.write(record)
        except StorageError as error:
            if not self._unsaved:
                self._tell(str(error))
            self._unsaved = True
        else:
            if self._unsaved:
                self._tell("The match is being saved again.")
            self._unsaved = False
