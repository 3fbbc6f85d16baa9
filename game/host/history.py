"""The match so far: every change is saved at once, and some can be undone."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from game.engine.cards import Cards
from game.engine.errors import RummyError
from game.engine.match import Match, Round
from game.engine.moves import DRAWS, Move
from game.model.guests import GuestList
from game.model.record import Record, has_room_for_a_round
from game.model.seats import Seat
from game.storage.errors import StorageError
from game.words import _


class MatchStore(Protocol):
    """Where a match is kept."""

    @property
    def record(self) -> Record: ...
    def write(self, record: Record) -> None: ...
    def keep_guests(self, guests: GuestList) -> None: ...
    def following(self, record: Record) -> "MatchStore": ...
    def close(self) -> None: ...


@dataclass
class InMemory:
    """Keeps a match that leaves no file, such as a lesson."""

    record: Record

    def write(self, record: Record) -> None:
        self.record = record

    def keep_guests(self, guests: GuestList) -> None:
        """Whoever gave the list still has it."""

    def following(self, record: Record) -> "InMemory":
        return InMemory(record)

    def close(self) -> None:
        """There is no file to let go of."""


class History:
    def __init__(self, store: MatchStore, tell: Callable[[str], object]) -> None:
        """`tell` hears when saving stops working, and when it works again."""
        self.record = store.record
        self.version = self.record.version or 0
        self.store, self._tell = store, tell
        self._undone: list[Move] = []
        self._claims: dict[int, int] = {}  # how many moves stood when each seat last called
        self._unsaved = False

    @property
    def match(self) -> Match:
        return self.record.match

    def keep_version(self) -> None:
        """Guests rely on it never going back. It also marks the save as one that had guests."""
        if self.record.version is None:
            self._keep(replace(self.record, version=self.version))

    def deal(self, size: int | None) -> None:
        if not has_room_for_a_round(self.match):
            raise RummyError(_("This match is as long as a save can be, so no more can be dealt."))
        self._undone.clear()
        self._claims.clear()
        self._change(replace(self.record, match=self.match.deal(size), orders={}, groups={}))

    def play(self, *moves: Move) -> None:
        """Makes all of the moves or, raising IllegalMoveError, none."""
        self._advance(moves)
        self._undone.clear()

    def play_as_stand_in(self, move: Move) -> None:
        played = self.match.rounds[-1]
        marked = played._replace(stand_ins=played.stand_ins | {len(played.moves)})
        self._change(replace(self.record, match=self.match.with_round(marked.play(move))))
        self._undone.clear()

    def claim(self, seat: int) -> None:
        """Once a seat has called "Rummy!", nobody else can take back what it called on."""
        self._claims[seat] = len(self._moves)

    def _first_open_move(self, seat: int) -> int:
        return max((count for other, count in self._claims.items() if other != seat), default=0)

    def can_undo(self, seat: int) -> bool:
        """A seat can undo its own move unless that showed a card: a draw, or the round's end."""
        last = self._moves[self._first_open_move(seat) :][-1:] if self.match.in_round else ()
        return any(move.seat == seat and move.verb != "draw" for move in last)

    def undo(self) -> None:
        self._undone.append(self._moves[-1])
        self._rewind(len(self._moves) - 1)

    def can_redo(self, seat: int) -> bool:
        return any(move.seat == seat for move in self._undone[-1:])

    def redo(self) -> None:
        self._advance([self._undone.pop()])

    def can_take_back(self, seat: int, people: Collection[int]) -> bool:
        """Not once another person has moved, or called."""
        starts = self._turn_starts(seat) if self.match.in_round else []
        since = {move.seat for move in self._moves[starts[-1] :]} if starts else set()
        return since.intersection(people) == {seat} and starts[-1] >= self._first_open_move(seat)

    def take_back(self, seat: int) -> None:
        self.record = replace(self.record, assisted=True)
        self._undone.clear()
        self._rewind(self._turn_starts(seat)[-1])

    def mark_assisted(self) -> None:
        if not self.record.assisted:
            self._keep(replace(self.record, assisted=True))

    def keep_order(self, seat: int, order: Cards, groups: tuple[int, ...], at_once: bool) -> None:
        """Otherwise it is saved with the next move."""
        record = self.record
        if (order, groups) != (record.orders.get(seat), record.groups.get(seat, ())):
            sizes = {at: each for at, each in {**record.groups, seat: groups}.items() if each}
            self.record = replace(record, orders={**record.orders, seat: order}, groups=sizes)
            if at_once:
                self._keep(self.record)

    def reseat(self, seat: int, player: Seat) -> None:
        """If a person takes over from a computer, it has been their stand-in."""
        seats, match = self.record.seats, self.match
        if player.is_person and not seats[seat].is_person:
            match = replace(match, rounds=tuple(_stood_in(each, seat) for each in match.rounds))
        seats = (*seats[:seat], player, *seats[seat + 1 :])
        self._keep(replace(self.record, match=match, seats=seats))

    def recast(self, seats: tuple[Seat, ...]) -> None:
        """Before the first deal, for any number of seats."""
        match = Match.new(self.match.rules, len(seats), self.match.seed)
        self._keep(replace(self.record, match=match, seats=seats))

    def end(self, conceded: int | None) -> None:
        self._change(replace(self.record, conceded=conceded, ended=conceded is None))

    def close(self) -> None:
        now, kept = self.record, self.store.record
        if self._unsaved or (now.orders, now.groups) != (kept.orders, kept.groups):
            self._keep(self.record)
        self.store.close()

    @property
    def _moves(self) -> tuple[Move, ...]:
        return self.match.rounds[-1].moves

    def _turn_starts(self, seat: int) -> list[int]:
        return [
            at for at, move in enumerate(self._moves) if move.seat == seat and move.verb in DRAWS
        ]

    def _advance(self, moves: Iterable[Move]) -> None:
        match = self.match
        for move in moves:
            match = match.play(move)
        self._change(replace(self.record, match=match))

    def _rewind(self, move_count: int) -> None:
        match = self.match.rewound(len(self.match.rounds) - 1, move_count)
        self._claims = {seat: at for seat, at in self._claims.items() if at <= move_count}
        self._change(replace(self.record, match=match))

    def _change(self, record: Record) -> None:
        self.version += 1
        self._keep(record if record.version is None else replace(record, version=self.version))

    def _keep(self, record: Record) -> None:
        self.record = record
        try:
            self.store.write(record)
        except StorageError as error:
            if not self._unsaved:
                self._tell(str(error))
            self._unsaved = True
        else:
            if self._unsaved:
                self._tell(_("The match is being saved again."))
            self._unsaved = False


def _stood_in(played: Round, seat: int) -> Round:
    theirs = {at for at, move in enumerate(played.moves) if move.seat == seat}
    return played._replace(stand_ins=played.stand_ins | theirs)
