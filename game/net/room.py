"""The guests of one match: seats them, passes on what they say, and keeps them up to date."""

import logging
from collections.abc import Callable
from dataclasses import replace

from game.characters import CHARACTERS
from game.host.host import Host
from game.host.local_link import LocalLink
from game.host.messages.attendance import Attendance
from game.net import invitations
from game.net.addresses import NetworkError
from game.net.door import Admission, Door, turn_away
from game.net.guest import Guest
from game.net.phone import Phone
from game.net.protocol import FromGuest, Join, Ping, StandIn, Vouch
from game.net.reports import Dismissed, Notice, Pong, Presence, Refused, Welcome, Wire
from game.seat.casting import with_faces
from game.storage.guests import GuestList
from game.storage.names import unlike
from game.storage.seats import USUAL_LEVEL, Seat, free_seats_name

STAND_IN_SECONDS = 30
_MOST_UNTOLD = 4
OUR_FAULT = "Something went wrong at the host. Try that another way."

log = logging.getLogger(__name__)


def unname(host: Host, seat: int) -> None:
    host.reseat(seat, replace(host.record.seats[seat], name=free_seats_name(seat)))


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
        self.door = Door(self)
        self._here: dict[int, Guest] = {}
        self._phones: dict[int, Phone] = {}  # these outlast a connection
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
    def has_company(self) -> bool:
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
        questions = {} if self.host.record.match.in_round else self.door.questions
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
            guest.wire.send(Notice(message))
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
        self._dismiss(seat, Dismissed("The host has given your seat up.", keeps_seat=False))
        self.door.refuse_knock(seat, "The host has given that seat up.")
        self._phones.pop(seat, None)
        self._stand_ins.discard(seat)
        self.guests.seats[seat], self.guests.invitation = None, invitations.new_invitation()
        self.guests.earlier.pop(seat, None)
        self._untold.pop(seat, None)
        self.announce(f"The host has freed {self.names[seat]}'s seat.")
        unname(self.host, seat)
        self._note_change()

    def give_to_a_computer(self, seat: int) -> None:
        """A free seat, for the rest of the match."""
        players = list(self.host.record.seats)
        players[seat] = Seat("", USUAL_LEVEL)
        player = with_faces(players)[seat]
        self.door.refuse_knock(seat, "A computer has taken that seat.")
        del self.guests.seats[seat], self._away_for[seat]
        self.host.reseat(seat, replace(player, name=CHARACTERS[player.character or ""].name))
        self._note_change()

    # Coming and going.

    def admit(self, admission: Admission) -> None:
        wire, join, seat, token, name, notice, ousts = admission
        moved = Dismissed("Your seat is open somewhere else.", keeps_seat=True)
        self._dismiss(seat, Dismissed(notice, keeps_seat=False) if ousts and notice else moved)
        if name:
            self._name(seat, name)
        if self.guests.seats[seat] != invitations.digest(token):
            self.guests.seats[seat] = invitations.digest(token)
            self.keep_list()
        del self._away_for[seat]
        self._stand_ins.discard(seat)
        self._attend()
        if join.table == "page" and seat not in self._phones:
            self._phones[seat] = Phone(LocalLink(self.host, seat))
        table = self._phones[seat] if join.table == "page" else join.table == "game"
        wire.seat()
        wire.send(Welcome(seat, token))
        self._here[seat] = Guest(self.host, seat, wire, table)
        self._here[seat].catch_up(self.presence)  # The protocol has the state follow the welcome.
        for missed in self._untold.pop(seat, ()):
            wire.send(missed)
        if notice:
            self.announce(notice)

    def _name(self, seat: int, wanted: str) -> None:
        others = (name for at, name in enumerate(self.names) if at != seat)
        self.host.reseat(seat, replace(self.host.record.seats[seat], name=unlike(wanted, others)))

    def _dismiss(self, seat: int, why: Dismissed) -> None:
        if guest := self._here.pop(seat, None):
            guest.wire.send(why)
            guest.wire.close()
        self._away_for[seat] = 0

    # Messages and time.

    def tick(self, seconds: float) -> None:
        self.door.tick(seconds)
        for seat in self._away_for:
            self._away_for[seat] += seconds

    def update_guests(self) -> bool:
        """Says whether any was behind."""
        presence = self.presence
        behind = [guest for guest in self._here.values() if guest.is_behind(presence)]
        for guest in behind:
            guest.catch_up(presence)
        return bool(behind)

    def hear(self, wire: Wire, message: FromGuest | NetworkError | None) -> None:
        """None says that the connection has ended."""
        guest = next((each for each in self._here.values() if each.wire is wire), None)
        if message is None:
            self.door.forget(wire)
            if guest:
                del self._here[guest.seat]
                self._away_for[guest.seat] = 0
                self._attend()
        elif wire.is_open:
            try:
                self._from_guest(guest, message) if guest else self._from_stranger(wire, message)
            except Exception:  # A fault of ours in one guest's request must not end the match.
                log.exception("A guest's message could not be handled.")
                wire.send(Refused(OUR_FAULT))

    def _from_stranger(self, wire: Wire, message: FromGuest | NetworkError) -> None:
        is_waiting = self.door.is_waiting(wire)
        if isinstance(message, Ping) and is_waiting:
            wire.send(Pong())
        elif isinstance(message, Join) and not is_waiting:
            self.door.hear(wire, message)
        else:
            self.door.forget(wire)
            is_unread = isinstance(message, NetworkError)
            turn_away(wire, str(message) if is_unread else "Join the table first, and only once.")

    def _from_guest(self, guest: Guest, message: FromGuest | NetworkError) -> None:
        match message:
            case NetworkError():
                guest.wire.send(Refused(str(message)))
            case Join():
                turn_away(guest.wire, "You have joined already.")
            case Ping():
                guest.wire.send(Pong())
            case Vouch() if message.seat in self.presence.asked_for:
                self.door.vouch(message.seat, message.yes)
            case Vouch():
                reason = "A guest can agree only between rounds, to a seat that is asked for."
                guest.wire.send(Refused(reason, message.serial))
            case StandIn() if message.seat in self.presence.overdue:
                self.stand_in(message.seat)
            case StandIn():
                guest.wire.send(Refused("No computer can stand in there now.", message.serial))
            case _:
                guest.hear(message)
