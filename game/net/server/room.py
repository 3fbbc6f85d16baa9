"""The guests of one match: seats them, passes on what they say, and keeps them up to date."""

import logging
from collections.abc import Callable
from dataclasses import replace

from game.host.host import Host
from game.host.local_link import LocalLink
from game.host.messages.snapshots import Attendance
from game.model.casting import for_a_new_match, with_faces
from game.model.characters import FACES
from game.model.guests import GuestList
from game.model.seats import USUAL_LEVEL, Seat, free_seats_name
from game.net.addresses import NetworkError
from game.net.protocol.guest_messages import FromGuest, Join, Ping, StandIn, Vouch
from game.net.protocol.host_messages import (
    Connection,
    Dismissed,
    Notice,
    Pong,
    Presence,
    Refused,
    Welcome,
)
from game.net.server import invitations
from game.net.server.admission import Admission, Admissions, turn_away
from game.net.server.guest import Guest
from game.web.page_seat import PageSeat
from game.words import _
from game.words.names import unlike

STAND_IN_SECONDS = 30
_MOST_UNTOLD = 4
OUR_FAULT = _("Something went wrong at the host. Try that another way.")

log = logging.getLogger(__name__)


def unname(host: Host, seat: int) -> None:
    host.reseat(seat, replace(host.record.seats[seat], name=free_seats_name(seat), character=None))


class Room:
    def __init__(
        self,
        host: Host,
        guests: GuestList,
        keep: Callable[[], object],
        tell: Callable[[str], object],
    ) -> None:
        """`keep` stores the list of guests, which is changed in place. `tell` reaches the host."""
        self.host, self.guests, self.keep_list, self._tell = host, guests, keep, tell
        self.admissions = Admissions(self)
        self._here: dict[int, Guest] = {}
        self._pages: dict[int, PageSeat] = {}  # these outlast a connection
        self._away_for = dict.fromkeys(guests.seats, 0.0)
        self._stand_ins: set[int] = set()
        self._untold: dict[int, list[Notice]] = {}  # for guests who are away
        guests.invitation = guests.invitation or invitations.new_invitation()
        self._note_change()

    # Who is here.

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.host.record.players)

    @property
    def free(self) -> tuple[int, ...]:
        return tuple(sorted(seat for seat, taken in self.guests.seats.items() if not taken))

    @property
    def away(self) -> tuple[int, ...]:
        return tuple(seat for seat in sorted(self._away_for) if self.guests.seats[seat])

    @property
    def has_guests(self) -> bool:
        return bool(self._here)

    @property
    def is_dealt(self) -> bool:
        return bool(self.host.record.match.rounds)

    @property
    def overdue(self) -> tuple[int, ...]:
        """The seats whose guests have been away long enough for a computer to stand in."""
        late = (seat for seat in self.away if seat not in self._stand_ins)
        return tuple(seat for seat in late if self._away_for[seat] >= STAND_IN_SECONDS)

    @property
    def presence(self) -> Presence:
        has_host = any(seat not in self.guests.seats for seat in self.host.people)
        # In a round, a guest could ask from a second tab, agree in the first, and see two hands.
        questions = {} if self.host.record.match.in_round else self.admissions.questions
        return Presence(
            names=self.names,
            free=self.free,
            away=self.away,
            asked_for=tuple(questions),
            questions=tuple(questions.values()),
            overdue=() if has_host else self.overdue,
        )

    def announce(self, message: str) -> None:
        """To everybody. Those who are away hear of it when they return."""
        self._tell(message)
        for guest in self._here.values():
            guest.connection.send(Notice(message))
        for seat in self.away:
            self._untold[seat] = [*self._untold.get(seat, ()), Notice(message)][-_MOST_UNTOLD:]

    def _attend(self) -> None:
        guests, away = frozenset(self.guests.seats), frozenset(self._away_for)
        # Once no seat is a guest's, the match is like any other.
        allows_help = self.guests.allows_help or not guests
        self.host.attend(Attendance(guests, away, frozenset(self._stand_ins), allows_help))

    def _note_change(self) -> None:
        self.keep_list()
        self._attend()

    # What the host decides.

    def allow_help(self, is_allowed: bool) -> None:
        self.guests.allows_help = is_allowed
        self._note_change()

    def stand_in(self, seat: int) -> None:
        if seat in self.overdue:
            self._stand_ins.add(seat)
            self._attend()

    def remove(self, seat: int) -> None:
        """Frees the seat. The invitation changes, or they could walk straight back in."""
        self._dismiss(seat, Dismissed(_("The host has given your seat up."), keeps_seat=False))
        self.admissions.refuse_knock(seat, _("The host has given that seat up."))
        self._pages.pop(seat, None)
        self._stand_ins.discard(seat)
        self.guests.seats[seat], self.guests.invitation = None, invitations.new_invitation()
        self.guests.earlier.pop(seat, None)
        self._untold.pop(seat, None)
        self.announce(_("The host has freed {name}'s seat.", name=self.names[seat]))
        unname(self.host, seat)
        self._note_change()

    def give_to_a_computer(self, seat: int) -> None:
        """A free seat, for the rest of the match."""
        players = list(self.host.record.seats)
        players[seat] = Seat("", USUAL_LEVEL)
        self.admissions.refuse_knock(seat, _("A computer has taken that seat."))
        del self.guests.seats[seat], self._away_for[seat]
        self.host.reseat(seat, for_a_new_match(players)[seat])
        self._note_change()

    # Coming and going.

    def admit(self, admission: Admission) -> None:
        connection, join, seat, token, name, notice, ousts = admission
        moved = Dismissed(_("Your seat is open somewhere else."), keeps_seat=True)
        self._dismiss(seat, Dismissed(notice, keeps_seat=False) if ousts and notice else moved)
        if name:
            self._introduce(seat, name, join.face)
        if self.guests.seats[seat] != invitations.digest(token):
            self.guests.seats[seat] = invitations.digest(token)
            self.keep_list()
        del self._away_for[seat]
        self._stand_ins.discard(seat)
        self._attend()
        if join.table == "page" and seat not in self._pages:
            self._pages[seat] = PageSeat(LocalLink(self.host, seat))
        table = self._pages[seat] if join.table == "page" else join.table == "game"
        connection.seat()
        connection.send(Welcome(seat, token))
        self._here[seat] = Guest(self.host, seat, connection, table)
        self._here[seat].catch_up(self.presence)  # The protocol has the state follow the welcome.
        for missed in self._untold.pop(seat, ()):
            connection.send(missed)
        if notice:
            self.announce(notice)

    def _introduce(self, seat: int, name: str, face: str | None) -> None:
        """A guest gets the face that they ask for, unless somebody at the table has it."""
        seats = with_faces(self.host.record.seats)
        worn = {each.character for at, each in enumerate(seats) if at not in self.free}
        worn |= {each.character for each in self.host.record.seats}
        face = face if face in FACES and face not in worn else seats[seat].character
        others = (each for at, each in enumerate(self.names) if at != seat)
        self.host.reseat(seat, replace(seats[seat], name=unlike(name, others), character=face))

    def _dismiss(self, seat: int, why: Dismissed) -> None:
        if guest := self._here.pop(seat, None):
            guest.connection.send(why)
            guest.connection.close()
        self._away_for[seat] = 0

    # Messages and time.

    def tick(self, seconds: float) -> None:
        self.admissions.tick(seconds)
        for seat in self._away_for:
            self._away_for[seat] += seconds

    def update_guests(self) -> bool:
        """Says whether any was behind."""
        presence = self.presence
        behind = [guest for guest in self._here.values() if guest.is_behind(presence)]
        for guest in behind:
            guest.catch_up(presence)
        return bool(behind)

    def hear(self, connection: Connection, message: FromGuest | NetworkError | None) -> None:
        """None says that the connection has ended."""
        guest = next((each for each in self._here.values() if each.connection is connection), None)
        if message is None:
            self.admissions.forget(connection)
            if guest:
                del self._here[guest.seat]
                self._away_for[guest.seat] = 0
                self._attend()
        elif connection.is_open:
            try:
                if guest:
                    self._from_guest(guest, message)
                else:
                    self._from_stranger(connection, message)
            except Exception:  # A fault of ours in one guest's request must not end the match.
                log.exception("A guest's message could not be handled.")  # not for players
                connection.send(Refused(OUR_FAULT))

    def _from_stranger(self, connection: Connection, message: FromGuest | NetworkError) -> None:
        is_waiting = self.admissions.is_waiting(connection)
        if isinstance(message, Ping) and is_waiting:
            connection.send(Pong())
        elif isinstance(message, Join) and not is_waiting:
            self.admissions.hear(connection, message)
        else:
            self.admissions.forget(connection)
            early = _("Join the table first, and only once.")
            turn_away(connection, str(message) if isinstance(message, NetworkError) else early)

    def _from_guest(self, guest: Guest, message: FromGuest | NetworkError) -> None:
        match message:
            case NetworkError():
                guest.connection.send(Refused(str(message)))
            case Join():
                turn_away(guest.connection, _("You have joined already."))
            case Ping():
                guest.connection.send(Pong())
            case Vouch() if message.seat in self.presence.asked_for:
                self.admissions.vouch(message.seat, message.yes)
            case Vouch():
                reason = _("A guest can agree only between rounds, to a seat that is asked for.")
                guest.connection.send(Refused(reason, message.serial))
            case StandIn() if message.seat in self.presence.overdue:
                self.stand_in(message.seat)
            case StandIn():
                reason = _("No computer can stand in there now.")
                guest.connection.send(Refused(reason, message.serial))
            case _:
                guest.hear(message)
