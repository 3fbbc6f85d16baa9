"""Decides who gets a seat: by a token, by the invitation, or because somebody vouches for them."""

from typing import NamedTuple, Protocol

from game.model.guests import Loss
from game.net.addresses import NetworkError
from game.net.protocol import limits
from game.net.protocol.guest_messages import PROTOCOL, FromGuest, Join, Ping
from game.net.protocol.host_messages import Absentee, Connection, Knocking, Pong, Refused
from game.net.server import invitations
from game.net.server.guest import Guest
from game.net.server.latecomers import Latecomers
from game.net.server.seating import Seating
from game.words import _
from game.words.names import is_same

_KNOCK_SECONDS = 120
_MOST_EARLIER_TOKENS = 8
_WRONG = _("That invitation is not the right one. Check it with the host.")
_FORGOTTEN = _(
    "Your seat is not on the host's list: this is another match, or the list was lost. Join again "
    "under the same name, with the invitation that the host has now."
)
LOSSES: dict[Loss, str] = {
    "removed": _("The host has given your seat up. To join again, ask for the new invitation."),
    "retaken": _("The device that had your seat earlier has taken it back."),
    "left": _("You have given up your seat."),
}
_TWICE = _(
    "Somebody of that name is at the table. If that is you, go on in that browser, or choose "
    "“Move to another device” in its menu. If not, use another name."
)
_FULL = _("Every seat at this table is taken.")
_NAMESAKE = _(
    "Somebody of that name has a seat, and is away. Ask for it back, or use another name."
)
_WHICH = _("The cards have been dealt, so ask for the seat that is yours.")
_WAIT = _("The host must now agree to give you the seat. Between rounds, another player can.")


class Caller(NamedTuple):
    connection: Connection
    join: Join
    since: float


class Admission(NamedTuple):
    connection: Connection
    join: Join
    seat: int | None  # None for a watcher
    token: str
    name: str | None = None  # for a free seat, which takes it
    notice: str | None = None  # for everybody, when a seat changes hands
    ousts: bool = False  # whether it ends the claim of whoever has the seat now


class Table(Protocol):
    """What admission needs of the room."""

    @property
    def away(self) -> tuple[int, ...]: ...
    @property
    def watchers(self) -> list[Guest]: ...
    def add_seat(self) -> None: ...
    def admit(self, admission: Admission) -> None: ...


class Admissions:
    def __init__(self, table: Table, seating: Seating, latecomers: Latecomers) -> None:
        self._table, self._seating, self._latecomers = table, seating, latecomers
        self._guests = seating.guests
        self._knocks: dict[int, Caller] = {}  # by the seat that is asked for
        self._queue: list[Caller] = []  # whose invitations are yet to be tried
        self._barred: dict[str, float] = {}  # addresses, and until when
        self._now = 0.0

    @property
    def questions(self) -> dict[int, str]:
        """For each seat that is asked for, what somebody must agree to."""
        return {seat: self._question(seat, each.join) for seat, each in self._knocks.items()}

    def _question(self, seat: int, join: Join) -> str:
        name = self._seating.names[seat]
        if seat in self._seating.unnamed:
            asker = invitations.tidy_name(join.name)
            return _(
                "{name} asks for seat {seat}, and would see its cards.", name=asker, seat=seat + 1
            )
        return _(
            "Somebody asks for {name}'s seat back, and would see its cards. Is it {name}?",
            name=name,
        )

    def _is_waiting(self, connection: Connection) -> bool:
        return any(
            caller.connection is connection for caller in (*self._queue, *self._knocks.values())
        )

    def hear(self, connection: Connection, message: FromGuest | NetworkError) -> None:
        """From somebody who has not been let in."""
        is_waiting = self._is_waiting(connection)
        if isinstance(message, Ping) and is_waiting:
            connection.send(Pong())
        elif is_waiting or not isinstance(message, Join):
            self.forget(connection)
            early = _("Join the table first, and only once.")
            turn_away(connection, str(message) if isinstance(message, NetworkError) else early)
        elif message.protocol != PROTOCOL:
            turn_away(connection, _("This host speaks only protocol {version}.", version=PROTOCOL))
        elif message.token is None or not self._answer_token(connection, message, message.token):
            self._queue.append(Caller(connection, message, self._now))
            self.tick(0)

    def forget(self, connection: Connection) -> None:
        self._queue = [caller for caller in self._queue if caller.connection is not connection]
        self._knocks = {
            seat: each for seat, each in self._knocks.items() if each.connection is not connection
        }

    def tick(self, seconds: float) -> None:
        """After a wrong try an address waits, right or wrong, so hanging up gains it nothing."""
        self._now += seconds
        self._barred = {each: until for each, until in self._barred.items() if until > self._now}
        for caller in list(self._queue):
            if caller.connection.address not in self._barred:
                self._queue.remove(caller)
                self._try_invitation(caller)
        for seat, caller in list(self._knocks.items()):
            if self._now - caller.since > _KNOCK_SECONDS:
                self.refuse_knock(seat, _("Nobody at the table answered. Ask again."))

    def vouch(self, seat: int, yes: bool) -> None:
        if not yes:
            self.refuse_knock(seat, _("The table did not give you that seat."))
        elif caller := self._knocks.pop(seat, None):
            if seat in self._seating.unnamed:
                name = invitations.tidy_name(caller.join.name)
                notice = _("{name} has been given seat {seat}.", name=name, seat=seat + 1)
            else:
                name, owner = None, self._seating.names[seat]
                notice = _("{name}'s seat has been given to a new device.", name=owner)
            self._give(caller, seat, name, notice)

    def refuse_knock(self, seat: int, reason: str) -> None:
        if caller := self._knocks.pop(seat, None):
            turn_away(caller.connection, reason, self._claimable)

    def refuse_knocks(self, reason: str) -> None:
        for seat in list(self._knocks):
            self.refuse_knock(seat, reason)

    @property
    def _claimable(self) -> tuple[Absentee, ...]:
        """The seats that somebody may say are theirs."""
        seating = self._seating
        named = set(seating.free).difference(seating.unnamed) if seating.is_dealt else ()
        return tuple(Absentee(at, seating.names[at]) for at in sorted((*self._table.away, *named)))

    def _give(self, caller: Caller, seat: int, name: str | None, notice: str | None = None) -> None:
        """Any token that the seat had can still take it back."""
        guests, token = self._guests, invitations.new_token()
        if before := guests.seats[seat]:
            guests.earlier[seat] = [*guests.earlier.get(seat, ()), before][:_MOST_EARLIER_TOKENS]
        self._table.admit(Admission(caller.connection, caller.join, seat, token, name, notice))

    def _answer_token(self, connection: Connection, join: Join, token: str) -> bool:
        """At once: a token can't be guessed, and behind a proxy everybody has one address.

        False for a watcher who has been forgotten, and whose invitation will do instead.
        """
        guests, digest = self._guests, invitations.digest(token)
        for seat, latest in guests.seats.items():
            earlier = guests.earlier.get(seat, [])
            if digest not in (latest, *earlier):
                continue
            admission = Admission(connection, join, seat, token)
            if digest != latest:
                at = earlier.index(digest)  # Every token given since is void.
                guests.note_lost([*earlier[at + 1 :], *filter(None, [latest])], "retaken")
                del earlier[at:]
                name = self._seating.names[seat]
                notice = _("{name}'s earlier device has taken the seat back.", name=name)
                admission = admission._replace(notice=notice, ousts=True)
            self.refuse_knock(seat, _("That seat's player has come back to it."))
            self._table.admit(admission)
            return True
        if digest in self._latecomers.wishes:
            self._let_watch(connection, join, token)
        elif loss := guests.lost.get(digest):
            turn_away(connection, LOSSES[loss])
        elif join.watch:
            return False
        else:
            turn_away(connection, _FORGOTTEN)
        return True

    def _let_watch(self, connection: Connection, join: Join, token: str) -> None:
        if len(self._table.watchers) >= limits.WATCHERS:
            turn_away(connection, _("There is no room for another watcher."))
        else:
            name = invitations.tidy_name(join.name)
            self._table.admit(Admission(connection, join, None, token, name))

    def _try_invitation(self, caller: Caller) -> None:
        connection, join = caller.connection, caller.join
        seating, free, claimable = self._seating, self._seating.free, self._claimable
        name = invitations.tidy_name(join.name)
        own = next((each.seat for each in claimable if is_same(each.name, name)), None)
        here = self._guests.seats.keys() - {*free, *self._table.away}
        if not invitations.is_invitation(join.invite or "", self._guests.invitation):
            self._barred[connection.address] = self._now + limits.WRONG_TRY_SECONDS
            turn_away(connection, _WRONG)
        elif join.watch == "only":
            self._let_watch(connection, join, "")
        elif join.seat is not None:
            if any(each.seat == join.seat for each in claimable):
                self._knock(caller, [join.seat])
            else:
                turn_away(connection, _("Only the seat of a guest who is away can be asked for."))
        elif join.table and own is not None and own not in free:
            turn_away(connection, _NAMESAKE, claimable)
        elif join.table and any(is_same(seating.names[at], name) for at in here):
            turn_away(connection, _TWICE)
        elif not (free or join.table):
            turn_away(connection, _FULL, claimable)
        elif not free and seating.can_grow:
            self._table.add_seat()
            self._give(caller, seating.free[0], name)
        elif not free:
            self._let_watch(connection, join, invitations.new_token())
        elif not seating.is_dealt:
            self._give(caller, free[0], name)
        elif own is not None:
            self._knock(caller, [own])
        elif join.table and not self._seating.unnamed:
            turn_away(connection, _WHICH, claimable)
        else:
            self._knock(caller, self._seating.unnamed or list(free))

    def _knock(self, caller: Caller, seats: list[int]) -> None:
        """For the first of the seats that nobody else is asking for."""
        seat = next((each for each in seats if each not in self._knocks), None)
        if seat is None:
            turn_away(caller.connection, _("Somebody else is already asking for that seat."))
        else:
            self._knocks[seat] = caller
            caller.connection.send(Knocking(_WAIT))


def turn_away(connection: Connection, reason: str, away: tuple[Absentee, ...] = ()) -> None:
    connection.send(Refused(reason, away=away))
    connection.close()
