"""One seated guest: what they are told, and what their messages ask of the host."""

from game.engine.errors import RummyError
from game.host.host import Host
from game.host.messages.requests import PickDeal, Ready, Request
from game.net.protocol import codec
from game.net.protocol.guest_messages import Ask, PlayMoves, SayReady
from game.net.protocol.host_messages import (
    Connection,
    FinishedMatch,
    HostMessage,
    PageTable,
    Presence,
    Refused,
    RuleBook,
    state_of,
)
from game.seat.text import rule_book
from game.storage.format.record import dump_record
from game.web.page_seat import PageGesture, PageSeat
from game.words import _


class Guest:
    def __init__(
        self, host: Host, seat: int, connection: Connection, table: PageSeat | bool
    ) -> None:
        """`table` is the page's, or says whether another copy of the game is at the other end."""
        self.seat, self.connection = seat, connection
        self._host, self._is_game = host, table is True
        self._page = table if isinstance(table, PageSeat) else None
        self._told: dict[type[HostMessage], HostMessage] = {}
        self._seen: tuple[int, Presence] | None = None
        self._serial: int | None = None  # of the last play that the host took
        self._heard = 0
        if self._page:
            terms = host.record.match.rules, host.record.match.seats
            connection.send(RuleBook(rule_book.summary(*terms), rule_book.chapters(*terms)))

    def is_behind(self, presence: Presence) -> bool:
        return self._seen != (self._host.revision, presence)

    def catch_up(self, presence: Presence) -> None:
        host, seat = self._host, self.seat
        self._seen = host.revision, presence
        if self._page:
            self._tell(presence)
            self._tell(PageTable(self._page.state(), self._heard, self._page.settings.warn_discard))
            return
        for refusal in host.take_refusals(seat):
            self.connection.send(Refused(refusal.reason, self._serial))
        snapshot = host.snapshot(seat)
        if not self._is_game:
            self._tell(state_of(snapshot))
            return
        self._tell(presence)
        if snapshot.scoreboard.winner is not None and FinishedMatch not in self._told:
            self._tell(FinishedMatch(dump_record(host.record).decode()))
        self._tell(codec.packed(snapshot))

    def _tell(self, report: HostMessage) -> None:
        if report != self._told.get(type(report)):
            self._told[type(report)] = report
            self.connection.send(report)

    def hear(self, message: SayReady | PlayMoves | Ask | PageGesture) -> None:
        version = self._host.version
        try:
            if isinstance(message, SayReady):
                self._get_ready(message.deal)
            elif isinstance(message, PageGesture):
                self._handle(message)
            else:
                self._ask(message.version, codec.request_in(message))
        except RummyError as error:
            self.connection.send(Refused(str(error), message.serial))
            return
        if isinstance(message, PlayMoves):
            self._serial = message.serial
        if self._host.version != version and not isinstance(message, Ask):
            self.connection.refund()

    def _ask(self, version: int, request: Request) -> None:
        if refusal := self._host.request(self.seat, version, request):
            raise RummyError(refusal.reason)

    def _get_ready(self, size: int | None) -> None:
        snapshot = self._host.snapshot(self.seat)
        rules, seats = snapshot.scoreboard.rules, snapshot.scoreboard.seats
        # The game says that it is ready first, and picks the size afterwards.
        if PickDeal in snapshot.may and not (self._is_game and size is None):
            self._ask(snapshot.version, PickDeal(rules.usual_pick(seats) if size is None else size))
        elif Ready in snapshot.may or snapshot.awaited.what not in ("ready", "deal size"):
            self._ask(snapshot.version, Ready())

    def _handle(self, gesture: PageGesture) -> None:
        if not self._page:
            raise RummyError(_("Only the game's own page sends gestures."))
        self._page.handle(gesture)
        self._heard, self._seen = gesture.serial or 0, None
