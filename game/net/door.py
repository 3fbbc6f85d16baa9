"""Decides who gets a seat: by a token, by the invitation, or by another's word for them."""

from collections.abc import Callable
from typing import NamedTuple

from game.net import invitations, limits
from game.net.protocol import PROTOCOL, Join
from game.net.reports import Absentee, Knocking, Refused, Wire
from game.storage.guests import GuestList

_KNOCK_SECONDS = 120
_WRONG = "That invitation is not the right one. Check it with the host."
_FORGOTTEN = "This table doesn't know you. Join with its invitation."
_FULL = "Every seat at this table is taken."
_NAMESAKE = "Somebody of that name has a seat, and is away. Ask for it back, or use another name."


class Caller(NamedTuple):
    wire: Wire
    join: Join
    since: float


class Admission(NamedTuple):
    wire: Wire
    join: Join
    seat: int
    token: str
    is_newcomer: bool = False  # to a free seat, which takes their name


class Door:
    def __init__(
        self,
        guests: GuestList,
        absentees: Callable[[], tuple[Absentee, ...]],
        admit: Callable[[Admission], None],
    ) -> None:
        self._guests, self._absentees, self._admit = guests, absentees, admit
        self.knocks: dict[int, Caller] = {}  # by the seat that is asked for
        self._queue: list[Caller] = []  # whose invitations are yet to be tried
        self._barred: dict[str, float] = {}  # addresses, and until when
        self._now = 0.0

    def is_waiting(self, wire: Wire) -> bool:
        return any(caller.wire is wire for caller in (*self._queue, *self.knocks.values()))

    def hear(self, wire: Wire, join: Join) -> None:
        if join.protocol != PROTOCOL:
            turn_away(wire, f"This host speaks only protocol {PROTOCOL}.")
        elif join.token is not None:
            self._try_token(wire, join, join.token)
        else:
            self._queue.append(Caller(wire, join, self._now))
            self.tick(0)

    def forget(self, wire: Wire) -> None:
        self._queue = [caller for caller in self._queue if caller.wire is not wire]
        self.knocks = {seat: each for seat, each in self.knocks.items() if each.wire is not wire}

    def tick(self, seconds: float) -> None:
        """After a wrong try an address waits, right or wrong, so hanging up gains it nothing."""
        self._now += seconds
        self._barred = {each: until for each, until in self._barred.items() if until > self._now}
        for caller in list(self._queue):
            if caller.wire.address not in self._barred:
                self._queue.remove(caller)
                self._try_invitation(caller)
        for seat, caller in list(self.knocks.items()):
            if self._now - caller.since > _KNOCK_SECONDS:
                self.refuse_knock(seat, "Nobody at the table answered. Ask again.")

    def vouch(self, seat: int, yes: bool) -> None:
        if not yes:
            self.refuse_knock(seat, "The table did not give you that seat.")
        elif caller := self.knocks.pop(seat, None):
            self._admit(Admission(caller.wire, caller.join, seat, invitations.new_token()))

    def refuse_knock(self, seat: int, reason: str) -> None:
        if caller := self.knocks.pop(seat, None):
            turn_away(caller.wire, reason)

    def _try_token(self, wire: Wire, join: Join, token: str) -> None:
        """At once: a token can't be guessed, and behind a proxy everybody has one address."""
        holders = {digest: seat for seat, digest in self._guests.seats.items()}
        seat = holders.get(invitations.digest(token))
        if seat is None:
            turn_away(wire, _FORGOTTEN)
        else:
            self.refuse_knock(seat, "That seat's player has come back to it.")
            self._admit(Admission(wire, join, seat, token))

    def _try_invitation(self, caller: Caller) -> None:
        wire, join, _ = caller
        free = [seat for seat, digest in self._guests.seats.items() if digest is None]
        away, name = self._absentees(), invitations.tidy_name(join.name).casefold()
        if not invitations.is_invitation(join.invite or "", self._guests.invitation):
            self._barred[wire.address] = self._now + limits.WRONG_TRY_SECONDS
            turn_away(wire, _WRONG)
        elif join.seat is not None:
            self._knock(caller, join.seat)
        elif not free:
            turn_away(wire, _FULL, away)
        elif join.table and any(each.name.casefold() == name for each in away):
            turn_away(wire, _NAMESAKE, away)
        else:
            self._admit(Admission(wire, join, min(free), invitations.new_token(), True))

    def _knock(self, caller: Caller, seat: int) -> None:
        if all(each.seat != seat for each in self._absentees()):
            turn_away(caller.wire, "Only the seat of a guest who is away can be asked for.")
        elif seat in self.knocks:
            turn_away(caller.wire, "Somebody else is already asking for that seat.")
        else:
            self.knocks[seat] = caller
            caller.wire.send(Knocking())


def turn_away(wire: Wire, reason: str, away: tuple[Absentee, ...] = ()) -> None:
    wire.send(Refused(reason, away=away))
    wire.close()
