"""The guests of one evening: lets them in and out, hears them, and keeps them up to date."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game.engine.errors import RummyError
from game.host.host import Host
from game.host.local_link import LocalLink
from game.host.roster import with_stand_in, without_stand_in
from game.model.guests import GuestList
from game.model.record import Record
from game.net.addresses import NetworkError
from game.net.protocol import limits
from game.net.protocol.guest_messages import FromGuest, Join, Leave, Ping, Rename, Vouch
from game.net.protocol.host_messages import (
    Closing,
    Connection,
    Dismissed,
    Notice,
    Pong,
    Presence,
    Refused,
)
from game.net.server import invitations
from game.net.server.admission import LOSSES, Admission, Admissions, turn_away
from game.net.server.guest import Guest
from game.net.server.latecomers import Latecomers, Wish
from game.net.server.seating import Seating
from game.seat.text import narration
from game.web.page_seat import PageSeat
from game.words import _

_MOST_UNTOLD = 4
OUR_FAULT = _("Something went wrong at the host. Try that another way.")

log = logging.getLogger(__name__)


class Room:
    def __init__(self, host: Host, guests: GuestList, tell: Callable[[str], object]) -> None:
        """The list of guests is changed in place. `tell` reaches whoever hosts."""
        self.host, self.guests, self._tell = host, guests, tell
        self.address = ""  # of the page
        self.seating = Seating(host, guests)
        self._latecomers = Latecomers(self.seating)
        self._admissions = Admissions(self, self.seating, self._latecomers)
        self._here: dict[Connection, Guest] = {}
        self._pages: dict[int | None, PageSeat] = {}  # these outlast a connection
        self._untold: dict[int, list[Notice]] = {}  # for guests who are away
        self._just_renamed: dict[int, float] = {}  # and the seconds until they may again
        guests.invitation = guests.invitation or invitations.new_invitation()
        self._attend()
        host.take_up(guests.pending)
        self.keep_list()

    # Who is here.

    @property
    def away(self) -> tuple[int, ...]:
        taken = (seat for seat, digest in self.guests.seats.items() if digest)
        return tuple(sorted(self.host.attendance.away.intersection(taken)))

    @property
    def has_guests(self) -> bool:
        return bool(self._here)

    @property
    def watchers(self) -> list[Guest]:
        return [guest for guest in self._here.values() if guest.seat is None]

    @property
    def questions(self) -> dict[int, str]:
        """For each seat that is asked for, what somebody must agree to."""
        return self._latecomers.questions | self._admissions.questions

    def _presence(self, guest: Guest) -> Presence:
        # In a round, a guest could ask from a second tab, agree in the first, and see two hands.
        may_agree = guest.seat is not None and not self.host.record.match.in_round
        asked = self.questions if may_agree else {}
        prospect = self._latecomers.prospect(guest.digest)
        return Presence(self.guests.invitation, tuple(asked), tuple(asked.values()), prospect)

    def announce(self, message: str) -> None:
        """To everybody. Those who are away hear of it when they return."""
        self._tell(message)
        for connection in self._here:
            connection.send(Notice(message))
        for seat in self.away:
            self._untold[seat] = [*self._untold.get(seat, ()), Notice(message)][-_MOST_UNTOLD:]

    def close(self) -> None:
        self.update_guests()
        closed = _("The host has closed the table. If it opens again, you will be back at it.")
        if self.guests.is_over:
            closed = _("The host has closed the table, and the evening is over. Good night!")
        for guest in self._here.values():
            if not guest.is_program:
                guest.connection.send(Closing(closed))

    def _attend(self) -> None:
        host, guests, seats = self.host, self.guests, frozenset(self.guests.seats)
        now = host.attendance._replace(
            guests=seats,
            away=seats.difference(guest.seat for guest in self._here.values()),
            free=frozenset(self.seating.free),
            allows_help=guests.allows_help or not seats,  # then it is like any other match
            starting=False,
            is_open=True,
            played=guests.played,
            wins=tuple(guests.wins.get(at, 0) for at in range(len(host.record.seats))),
        )
        host.attend(now)

    def keep_list(self) -> None:
        self._attend()
        self.guests.pending = self.host.pending
        self.host.store.keep_guests(self.guests)

    # What the host decides.

    def allow_help(self, is_allowed: bool) -> None:
        self.guests.allows_help = is_allowed
        self.keep_list()

    def vouch(self, seat: int, yes: bool) -> None:
        asked = self._admissions if seat in self._admissions.questions else self._latecomers
        asked.vouch(seat, yes)

    def stand_in(self, seat: int) -> None:
        self.host.attend(with_stand_in(self.host.attendance, seat))

    def remove(self, seat: int) -> None:
        """Frees a guest's seat. The invitation changes, or they could walk straight back in."""
        self._dismiss(seat, Dismissed(LOSSES["removed"], keeps_seat=False))
        changed = _("The invitation has changed. To go on watching, scan the new code.")
        self._dismiss(None, Dismissed(changed, keeps_seat=False))
        self._latecomers.wishes.clear()
        self.guests.invitation = invitations.new_invitation()
        self.announce(_("The host has freed {name}'s seat.", name=self.seating.names[seat]))
        plays_on = self.seating.is_dealt and seat in self.host.attendance.stand_ins
        self.seating.vacate(seat)
        if plays_on:
            self.stand_in(seat)
        self._let_go(seat)

    def _let_go(self, seat: int) -> None:
        """Of a seat that has just become free."""
        self._admissions.refuse_knock(seat, _("The host has given that seat up."))
        self._pages.pop(seat, None)
        self._untold.pop(seat, None)
        if self.guests.grows and not self.seating.is_dealt:
            self._renumber(self.seating.drop(self.seating.unnamed))
        self.keep_list()

    def give_to_a_computer(self, seat: int) -> None:
        self._admissions.refuse_knock(seat, _("A computer has taken that seat."))
        self.seating.give_to_a_computer(seat)
        self.keep_list()

    def add_seat(self, is_computer: bool = False) -> None:
        self._renumber(self.seating.add(is_computer))

    def remove_computer(self, seat: int) -> None:
        self.seating.vacate(seat)
        self._let_go(seat)

    def start(self) -> None:
        """Deals to whoever has a seat, ready or not."""
        self._renumber(self.seating.close_up())
        self.host.make_ready(self.host.people)

    def may_end(self, conceded: int | None = None) -> bool:
        """Only with one winner, whom every table names and the tally counts."""
        record = self.host.record
        return record.winner is None and len(replace(record, conceded=conceded).leaders) == 1

    def end(self) -> None:
        self.host.end()
        self.announce(_("The host has ended the match."))

    def end_the_evening(self) -> None:
        """After a win, so that it can't be hosted again."""
        self.guests.is_over = True
        self.keep_list()

    def play_again(self, record: Record | None = None) -> None:
        """Latecomers get the computers' seats, and then new ones."""
        seating, count = self.seating, len(self.host.record.seats)
        self._admissions.refuse_knocks(_("The seats have changed. Ask again."))
        seating.begin(record)
        self._renumber({at: at for at in range(count)})
        for digest in self._latecomers.waiting(self._watching):
            if not (seating.unnamed or seating.computers) and seating.fits(len(seating.names) + 1):
                self.add_seat()
            if spare := seating.unnamed or seating.computers:
                self._seat_latecomer(digest, spare[0])
        while len(seating.names) > count and seating.is_short:
            self.add_seat(is_computer=True)
        for seat in seating.free:
            self.stand_in(seat)
        self.host.make_ready(self.host.people)

    def _renumber(self, moved: dict[int, int]) -> None:
        """Every table starts afresh."""
        if any(old != new for old, new in moved.items()):
            self._admissions.refuse_knocks(_("The seats have changed. Ask again."))
        self._pages = {}
        self._untold = {moved[at]: each for at, each in self._untold.items() if at in moved}
        for guest in self._here.values():
            guest.sit(None if guest.seat is None else moved[guest.seat], self._page_for)
        self.keep_list()

    def _page_for(self, seat: int | None) -> PageSeat:
        if seat not in self._pages:
            self._pages[seat] = PageSeat(LocalLink(self.host, seat))
        return self._pages[seat]

    # Coming and going.

    def admit(self, admission: Admission) -> None:
        connection, join, seat, token, name, notice, ousts = admission
        guest = Guest(self.host, connection, join, token, self.address)
        moved = Dismissed(_("Your seat is open somewhere else."), keeps_seat=True)
        if seat is not None:
            self._dismiss(seat, Dismissed(notice, keeps_seat=False) if ousts and notice else moved)
            if name:
                self.seating.introduce(seat, name, join.face)
        elif token:
            for other in [each for each in self.watchers if each.digest == guest.digest]:
                self._send_off(other, moved)
            self._latecomers.add(guest.digest, Wish(name or "", join.face), self._watching)
        guest.seat, self._here[connection] = seat, guest
        if seat is not None and self.guests.seats[seat] != guest.digest:
            self.guests.seats[seat] = guest.digest
            self.keep_list()
        self._attend()
        if seat is not None and seat not in self.host.attendance.resting:
            self.host.attend(without_stand_in(self.host.attendance, seat))
        self._latecomers.share_out(self._watching)
        connection.seat()
        guest.sit(seat, self._page_for)
        guest.catch_up(self._presence(guest))  # The protocol has the state follow the welcome.
        for missed in () if seat is None else self._untold.pop(seat, ()):
            connection.send(missed)
        if notice:
            self.announce(notice)

    @property
    def _watching(self) -> set[str]:
        return {guest.digest for guest in self.watchers}

    def _seat_latecomer(self, digest: str, seat: int) -> None:
        wish, before = self._latecomers.wishes.pop(digest), self.seating.names[seat]
        was_computers = seat in self.seating.computers
        self._admissions.refuse_knock(seat, _("Somebody else has been given that seat."))
        self.seating.vacate(seat)
        self.seating.introduce(seat, wish.name, wish.face)
        self.guests.seats[seat] = digest
        self._pages.pop(seat, None)
        for guest in self.watchers:
            if guest.digest == digest:
                guest.sit(seat, self._page_for)
        self.keep_list()
        slots = {"name": self.seating.names[seat], "player": before, "seat": seat + 1}
        if was_computers:
            self.announce(_("{name} has taken {player}'s seat.", **slots))
        else:
            self.announce(_("{name} has been given seat {seat}.", **slots))

    def _leave(self, guest: Guest) -> None:
        seat, keeps_seat = guest.seat, guest.seat is not None and self.seating.is_dealt
        kept = _("You have left, and a stand-in plays for you. You can come back at any time.")
        self._send_off(guest, Dismissed(kept if keeps_seat else LOSSES["left"], keeps_seat))
        if seat is None:
            self._latecomers.wishes.pop(guest.digest, None)
        elif keeps_seat:
            self.stand_in(seat)
            name = self.seating.names[seat]
            self.announce(_("{name} has left, and a stand-in plays on.", name=name))
            self._untold.pop(seat, None)
        else:
            self.seating.vacate(seat, "left")
            self._let_go(seat)

    def _rename(self, seat: int, asked: Rename) -> None:
        before, self._just_renamed[seat] = self.seating.names[seat], limits.RENAME_SECONDS
        self.seating.introduce(seat, invitations.tidy_name(asked.name), asked.face, is_new=False)
        if (name := self.seating.names[seat]) != before and self.seating.is_dealt:
            self.announce(_("{player} is now called {name}.", player=before, name=name))

    def _dismiss(self, seat: int | None, why: Dismissed) -> None:
        for guest in [each for each in self._here.values() if each.seat == seat]:
            self._send_off(guest, why)

    def _send_off(self, guest: Guest, why: Dismissed) -> None:
        del self._here[guest.connection]
        guest.connection.send(why)
        guest.connection.close()
        if guest.seat is not None:
            self._attend()

    # Messages and time.

    def tick(self, seconds: float) -> None:
        self._admissions.tick(seconds)
        waits = self._just_renamed.items()
        self._just_renamed = {seat: left - seconds for seat, left in waits if left > seconds}

    def update_guests(self) -> bool:
        """Says whether any was behind."""
        self.follow_the_table()
        if (pending := self.host.pending) != self.guests.pending:
            for seat in self.guests.pending.stand_ins - pending.stand_ins:
                self._tell_what_was_done(seat)
            self.keep_list()
        return sum(guest.catch_up(self._presence(guest)) for guest in self._here.values()) > 0

    def follow_the_table(self) -> None:
        """Does what the seats have asked for, or been promised, once its time has come."""
        host, seating = self.host, self.seating
        if host.attendance.starting:
            self._renumber(seating.close_up())
        if host.awaited == ("again", ()):
            self.play_again()
        if self._latecomers.wishes:
            self._latecomers.share_out(self._watching)
            for digest, wish in self._latecomers.waiting(self._watching).items():
                if wish.seat is not None and self._latecomers.is_due(wish):
                    self._seat_latecomer(digest, wish.seat)
        if (awaited := host.awaited).what == "deal size":
            for guest in self._here.values():
                if guest.is_program and guest.seat in awaited.seats:  # It was made ready unasked.
                    with suppress(RummyError):
                        guest.get_ready()

    def _tell_what_was_done(self, seat: int) -> None:
        voice, record = narration.Voice(self.seating.names, seat), self.host.record
        told = narration.in_ones_absence(self.host.snapshot(None).events, voice)
        if told and record.winner is None and record.seats[seat].is_person:
            if seat not in self.guests.seats:
                self._tell(told)
            for guest in self._here.values():
                if guest.seat == seat:
                    guest.connection.send(Notice(told))

    def hear(self, connection: Connection, message: FromGuest | NetworkError | None) -> None:
        """None says that the connection has ended."""
        if message is None:
            self._admissions.forget(connection)
            self._here.pop(connection, None)
            self._attend()
        elif connection.is_open:
            try:
                if guest := self._here.get(connection):
                    self._from_guest(guest, message)
                else:
                    self._admissions.hear(connection, message)
            except Exception:  # A fault of ours in one guest's request must not end the match.
                log.exception("A guest's message could not be handled.")  # not for players
                connection.send(Refused(OUR_FAULT))

    def _from_guest(self, guest: Guest, message: FromGuest | NetworkError) -> None:
        send = guest.connection.send
        match message:
            case NetworkError():
                send(Refused(str(message)))
            case Join():
                turn_away(guest.connection, _("You have joined already."))
            case Ping():
                send(Pong())
            case Leave():
                self._leave(guest)
            case _ if guest.seat is None:
                send(Refused(_("You are only watching."), message.serial))
            case Vouch() if message.seat in self._presence(guest).asked_for:
                self.vouch(message.seat, message.yes)
            case Vouch():
                reason = _("A guest can agree only between rounds, to a seat that is asked for.")
                send(Refused(reason, message.serial))
            case Rename() if guest.seat in self._just_renamed:
                send(Notice(_("Wait a moment before you change your name again.")))
            case Rename():
                self._rename(guest.seat, message)
            case _:
                guest.hear(message)
