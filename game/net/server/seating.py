"""Who has which seat. The record and the list of guests change together, and only here."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.engine.errors import RulesError
from game.engine.rules import SEATS
from game.host.host import Host
from game.host.messages.snapshots import Attendance
from game.host.roster import without_stand_in
from game.model.casting import for_a_new_match, with_faces
from game.model.characters import FACES
from game.model.guests import GuestList, Loss
from game.model.record import Record
from game.model.seats import PERSON, USUAL_LEVEL, Seat, free_seats_name
from game.words.names import unlike

_COMPUTER = Seat("", USUAL_LEVEL)


def unname(host: Host, seat: int) -> None:
    host.reseat(seat, _free(seat))


def _free(seat: int) -> Seat:
    return Seat(free_seats_name(seat), PERSON)


class Seating:
    def __init__(self, host: Host, guests: GuestList) -> None:
        self.host, self.guests = host, guests

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.host.record.players)

    @property
    def free(self) -> tuple[int, ...]:
        return tuple(sorted(seat for seat, taken in self.guests.seats.items() if not taken))

    @property
    def unnamed(self) -> list[int]:
        """The free seats that have been nobody's."""
        return [at for at in self.free if self.names[at] == free_seats_name(at)]

    @property
    def computers(self) -> list[int]:
        return [at for at, seat in enumerate(self.host.record.seats) if not seat.is_person]

    @property
    def is_dealt(self) -> bool:
        """Or ended, so that its seats are as fixed."""
        return bool(self.host.record.match.rounds) or self.host.record.is_cut_short

    @property
    def can_grow(self) -> bool:
        count = len(self.host.record.seats) + 1
        return self.guests.grows and not self.is_dealt and self.fits(count)

    @property
    def is_short(self) -> bool:
        """Of a player for the teams."""
        return self._enough(len(self.names)) > len(self.names)

    def fits(self, count: int) -> bool:
        """Whether the rules can deal to so many, with any computer that makes up a team."""
        try:
            self.host.record.match.rules.check_seats(self._enough(count))
        except RulesError:
            return False
        return True

    def _enough(self, count: int) -> int:
        return self.host.record.match.rules.seats_for(count)

    # One seat.

    def introduce(self, seat: int, name: str, face: str | None, is_new: bool = True) -> None:
        """A guest gets the face that they ask for, unless somebody else at the table has it."""
        own, seats = self.host.record.seats, with_faces(self.host.record.seats)
        worn = {each.character for at, each in enumerate(seats) if at not in self.free}
        worn |= {each.character for each in own}
        face = face if face in FACES and face not in worn else seats[seat].character
        others = (each for at, each in enumerate(self.names) if at != seat)
        self.host.reseat(seat, Seat(unlike(name, others), PERSON, face), not is_new)

    def vacate(self, seat: int, how: Loss = "removed") -> None:
        """Whoever had it, a computer too, it is now a free seat. Its tokens are void."""
        guests = self.guests
        digests = [guests.seats.get(seat), *guests.earlier.pop(seat, ())]
        guests.note_lost(list(filter(None, digests)), how)
        guests.seats[seat] = None
        guests.wins.pop(seat, None)
        unname(self.host, seat)
        self.host.attend(without_stand_in(self.host.attendance, seat))

    def give_to_a_computer(self, seat: int) -> None:
        """A free seat, for the rest of the match."""
        players = list(self.host.record.seats)
        players[seat] = _COMPUTER
        del self.guests.seats[seat]
        self.host.reseat(seat, for_a_new_match(players)[seat])
        self.host.attend(without_stand_in(self.host.attendance, seat))

    # The number of seats, before the first deal. Each of these gives the seats' new numbers.

    def add(self, is_computer: bool = False) -> dict[int, int]:
        count = len(self.host.record.seats)
        return self._recast(range(count), [_COMPUTER if is_computer else _free(count)])

    def drop(self, seats: Collection[int]) -> dict[int, int]:
        """As many of them as leave a table for two."""
        kept = list(range(len(self.host.record.seats)))
        for seat in sorted(seats, reverse=True)[: len(kept) - SEATS[0]]:
            kept.remove(seat)
        return self._recast(kept, [])

    def close_up(self) -> dict[int, int]:
        """The free seats go, and computers make up a table for two, or the teams."""
        match = self.host.record.match
        is_arranged = any(match.carried) or match.rules.has_teams(match.seats)
        if is_arranged and not self.guests.grows:
            for seat in self.free:
                self.give_to_a_computer(seat)
        kept = [at for at in range(match.seats) if at not in self.free]
        is_changed = self.guests.grows or len(kept) < match.seats
        return self._recast(kept, [_COMPUTER] * (self._enough(len(kept)) - len(kept)) * is_changed)

    def _recast(self, kept: Sequence[int], added: list[Seat]) -> dict[int, int]:
        host, guests = self.host, self.guests
        moved, pending = {old: new for new, old in enumerate(kept)}, host.pending
        if len(kept) == len(host.record.seats) and not added:
            return moved

        def now(seats: frozenset[int]) -> frozenset[int]:
            return frozenset(moved[at] for at in seats if at in moved)

        unnamed = self.unnamed
        seats = [_free(moved[at]) if at in unnamed else host.record.seats[at] for at in kept]
        guests.renumber(moved)
        guests.seats |= {at: None for at, each in enumerate(added, len(kept)) if each.is_person}
        attendance = self._attendance(now(pending.stand_ins), now(pending.resting))
        host.recast(for_a_new_match([*seats, *added]), attendance)
        host.make_ready(now(pending.ready))
        return moved

    def _attendance(self, stand_ins: frozenset[int], resting: frozenset[int]) -> Attendance:
        guests, name = frozenset(self.guests.seats), self.host.attendance.rules_name
        return Attendance(guests, stand_ins=stand_ins, resting=resting, rules_name=name)

    # The next match.

    def begin(self, record: Record | None = None) -> None:
        """With the same seats, and by default the same rules and new cards."""
        host, guests, last = self.host, self.guests, self.host.record
        guests.played += 1
        for seat in range(len(last.seats)):
            if last.match.rules.team(seat, len(last.seats)) == last.winner:
                guests.wins[seat] = guests.wins.get(seat, 0) + 1
        record = record or Record.shuffled(last.match.rules, last.seats)
        attendance = self._attendance(host.attendance.stand_ins, host.attendance.resting)
        host.begin(replace(record, seats=last.seats), attendance)
