"""A link to a host on another computer."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count

import msgspec

from game.host.messages.requests import PickDeal, Play, Ready, Refusal, Request
from game.host.messages.snapshots import Snapshot
from game.model.guests import Ticket
from game.model.record import Record
from game.net.client.connection import Client, FromHost, Unreachable
from game.net.protocol import codec
from game.net.protocol.guest_messages import PROTOCOL, GuestMessage, Join
from game.net.protocol.host_messages import (
    Closing,
    Dismissed,
    FinishedMatch,
    GameSnapshot,
    Knocking,
    Notice,
    Presence,
    Refused,
    Welcome,
)
from game.storage.errors import RecordError
from game.storage.format.record import parse_record
from game.words import _, sentences
from game.words.names import one_line

_REMEMBERED = 32  # requests, any of which may yet be refused
_OTHER_VERSION = _("The host has another version of the game. Open its link in a browser instead.")


class RemoteLink:
    """`listen` takes in what has come, and must be called every frame."""

    def __init__(
        self,
        ticket: Ticket,
        seat: int | None = None,
        face: str | None = None,
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        """`seat` is one to ask back. `wake` is called, in another thread, when news comes."""
        self.ticket = ticket
        self.is_seated = False
        self.progress: str = _("Finding the table…")  # towards the seat
        self.notices: list[str] = []
        self.ending: Refused | Dismissed | None = None
        self.presence = Presence(ticket.invitation, (), ())
        self.snapshot: Snapshot | None = None
        self.record: Record | None = None  # once the match has ended
        token, invitation = ticket.token or None, ticket.invitation
        join = Join(PROTOCOL, invitation, token, ticket.name, "game", seat, face)
        join.watch = "only" if ticket.watches else None
        self._client = Client(ticket.address, join, wake)
        self._is_fresh, self._version = False, -1
        self._refusals: list[Refusal] = []
        self._serials = count(1)
        self._sent: dict[int | None, Request] = {}
        self._unanswered: GuestMessage | None = None  # a play, to be sent again after a break

    def close(self) -> None:
        self._client.close()

    def say(self, message: GuestMessage) -> None:
        self._client.send(message)

    def send(self, request: Request) -> None:
        serial = next(self._serials)
        if not (message := codec.message_for(request, self._version, serial)):
            return
        self._sent[serial] = request
        self._sent.pop(serial - _REMEMBERED, None)
        if isinstance(request, Play):
            self._unanswered = message
        elif isinstance(request, Ready | PickDeal) and self.snapshot:
            # Or the table would ask again in every frame until the host had answered.
            done = {Ready, type(request)}
            self.snapshot = self.snapshot._replace(may=self.snapshot.may - done)
            self._is_fresh = True
        self.say(message)

    def poll(self) -> list[Snapshot | Refusal]:
        news: list[Snapshot | Refusal] = []
        if self._is_fresh and self.snapshot:
            news.append(self.snapshot)
            self._is_fresh, self._version = False, self.snapshot.version
        refusals, self._refusals = self._refusals, []
        return news + list(refusals)

    def listen(self) -> None:
        while self._client.news and not self.ending:
            self._take(self._client.news.popleft())

    def _take(self, report: FromHost | Unreachable) -> None:
        match report:
            case Unreachable():
                self.is_seated, self.progress = False, sentences(report.reason, _("Still trying…"))
            case Knocking():
                self.progress = one_line(report.message)
            case Notice() | Closing():
                self.notices.append(one_line(report.message))
            case Welcome():
                self.is_seated, self.progress = True, _("Taking your seat…")
                self.ticket = msgspec.structs.replace(self.ticket, token=report.token)
                if self._unanswered:  # If it did arrive, its version has it refused.
                    self.say(self._unanswered)
            case Presence():
                if report.prospect and report.prospect != self.presence.prospect:
                    self.notices.append(one_line(report.prospect))
                self.presence = report
            case GameSnapshot():
                self._take_snapshot(report)
            case FinishedMatch():
                with suppress(RecordError):
                    self.record = parse_record(report.record.encode())
            case Refused() if self.is_seated:
                self._take_refusal(report)
            case Refused() | Dismissed():
                self.ending = msgspec.structs.replace(report, message=_shown(report))

    def _take_snapshot(self, report: GameSnapshot) -> None:
        try:
            snapshot = codec.unpacked(report)
        except msgspec.ValidationError:
            self.ending = Dismissed(_OTHER_VERSION, keeps_seat=True, message=_OTHER_VERSION)
            return
        if self._unanswered and snapshot.version != self._version:
            self._sent.pop(self._unanswered.serial, None)  # The snapshot says what came of it.
            self._unanswered = None
        self.snapshot, self._is_fresh = snapshot, True

    def _take_refusal(self, report: Refused) -> None:
        if self._unanswered and self._unanswered.serial == report.serial:
            self._unanswered = None
        if request := self._sent.pop(report.serial, None):
            self._refusals.append(Refusal(request, _shown(report)))


def _shown(report: Refused | Dismissed) -> str:
    """An older host sends only the reason."""
    return one_line(report.message or report.reason)
