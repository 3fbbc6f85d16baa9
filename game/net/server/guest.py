"""One guest or watcher: what they are told, and what their messages ask of the host."""

from collections.abc import Callable

from game.engine.errors import RummyError
from game.host.host import Host
from game.host.messages.requests import PickDeal, Ready, Request, TakeSeat
from game.net.addresses import seat_link
from game.net.protocol import codec
from game.net.protocol.guest_messages import Ask, Asking, Join, PlayMoves, SayAgain, SayReady
from game.net.protocol.host_messages import (
    Codes,
    Connection,
    FinishedMatch,
    HostMessage,
    PageTable,
    Presence,
    Refused,
    Welcome,
    rule_book_of,
    state_of,
)
from game.net.server import invitations
from game.storage.format.record import dump_record
from game.web.page_seat import PageGesture, PageSeat
from game.words import _


class Guest:
    def __init__(
        self, host: Host, connection: Connection, join: Join, token: str, address: str
    ) -> None:
        """`address` is the page's, unless the guest knows better. Call `sit` next."""
        self.connection, self.digest = connection, invitations.digest(token)
        self.seat: int | None = None
        self.is_program = join.table is None
        self._host, self._table, self._token = host, join.table, token
        self._address = join.address or address
        self._told: dict[type[HostMessage], HostMessage] = {}
        self._serial: int | None = None  # of the last play that the host took
        self._heard = 0

    def sit(self, seat: int | None, page_for: Callable[[int | None], PageSeat]) -> None:
        """At first, and whenever the seats or the match have changed."""
        if seat != self.seat:
            self._heard = 0
        self.seat, self._page = seat, page_for(seat) if self._table == "page" else None
        self._seen: tuple[int, Presence] | None = None
        self._told = {kind: told for kind, told in self._told.items() if kind is Welcome}
        self._tell(Welcome(seat, self._token))
        if self._page:
            match = self._host.record.match
            self._tell(rule_book_of(match.rules, match.seats))

    def catch_up(self, presence: Presence) -> bool:
        """Says whether they were behind."""
        host, seat = self._host, self.seat
        if self._seen == (host.revision, presence):
            return False
        self._seen = host.revision, presence
        if self._page:
            self._tell(presence)
            self._tell(self._codes(presence.invitation))
            self._tell(PageTable(self._page.state(), self._heard, self._page.settings.warn_discard))
            return True
        for refusal in host.take_refusals(seat):
            self.connection.send(Refused(refusal.reason, self._serial))
        snapshot = host.snapshot(seat)
        if self.is_program:
            self._tell(state_of(snapshot))
            return True
        self._tell(presence)
        # The record holds every hand, which no watcher has seen.
        is_due = seat is not None and snapshot.scoreboard.winner is not None
        if is_due and FinishedMatch not in self._told:
            self._tell(FinishedMatch(dump_record(host.record).decode()))
        self._tell(codec.packed(snapshot))
        return True

    def _codes(self, invitation: str) -> Codes:
        link = f"{self._address}#{invitation}"
        own = () if self.seat is None else invitations.qr_rows(seat_link(link, self._token))
        return Codes(link, invitations.qr_rows(link), own)

    def _tell(self, report: HostMessage) -> None:
        if report != self._told.get(type(report)):
            self._told[type(report)] = report
            self.connection.send(report)

    def hear(self, message: SayReady | Asking | PageGesture) -> None:
        version = self._host.version
        try:
            self._do(message)
        except RummyError as error:
            self.connection.send(Refused(str(error), message.serial))
            return
        if isinstance(message, PlayMoves):
            self._serial = message.serial
        if self._host.version != version and not isinstance(message, Ask):
            self.connection.refund()

    def _do(self, message: SayReady | Asking | PageGesture) -> None:
        now = self._host.attendance
        is_back = self.is_program and isinstance(message, SayReady | PlayMoves)
        if is_back and self.seat in now.stand_ins:  # A program has no button for that.
            self._ask(TakeSeat())
        match message:
            case SayReady():
                self.get_ready(message.deal)
            case PageGesture():
                self._handle(message)
            case SayAgain() if self.seat in now.again:
                pass
            case PlayMoves() | Ask():
                self._ask(codec.request_in(message), message.version)
            case _:
                self._ask(codec.request_in(message))

    def _ask(self, request: Request, version: int | None = None) -> None:
        version = self._host.version if version is None else version
        if refusal := self._host.request(self.seat, version, request):
            raise RummyError(refusal.reason)

    def get_ready(self, size: int | None = None) -> None:
        snapshot = self._host.snapshot(self.seat)
        rules, seats = snapshot.scoreboard.rules, snapshot.scoreboard.seats
        # The game says that it is ready first, and picks the size afterwards.
        if PickDeal in snapshot.may and not (self._table == "game" and size is None):
            self._ask(PickDeal(rules.usual_pick(seats) if size is None else size))
        elif Ready in snapshot.may or snapshot.awaited.what not in ("ready", "deal size"):
            self._ask(Ready())

    def _handle(self, gesture: PageGesture) -> None:
        if not self._page:
            raise RummyError(_("Only the game's own page sends gestures."))
        self._page.handle(gesture)
        self._heard, self._seen = gesture.serial or 0, None
