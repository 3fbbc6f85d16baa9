"""Runs a match: checks what the seats ask for, deals, and tells each seat what it may see."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from game.engine.deals import check_deal_size
from game.engine.errors import RummyError
from game.engine.match import Match
from game.engine.view import view_of
from game.host import publishing
from game.host.hints import Hints
from game.host.history import History, MatchStore
from game.host.messages import requests as ask
from game.host.messages.requests import Refusal, Request
from game.host.messages.snapshots import Attendance, Awaited, Snapshot
from game.host.roster import Roster, after_the_match
from game.host.scripts import Script
from game.host.thinker import Thinker
from game.host.turns import Turns
from game.model.guests import Pending
from game.model.record import Record, divides
from game.model.seats import USUAL_LEVEL, Seat
from game.model.settings import Settings
from game.words import _

_ORDINARY = Script()


class Host:
    def __init__(
        self,
        store: MatchStore,
        thinker: Thinker,
        settings: Callable[[], Settings],
        tell: Callable[[str], object],
        script: Script = _ORDINARY,
    ) -> None:
        """`tell` hears of trouble with saving."""
        self.attendance = Attendance()
        self.revision = 0  # rises whenever a snapshot may have changed
        self._thinker, self._script, self._tell = thinker, script, tell
        self._settings: Callable[[], Settings] = lambda: script.pacing(settings())
        self._hints, self._roster = Hints(thinker), Roster()
        self._away = False
        self._history = History(store, tell)
        self._lay_the_table()

    def _lay_the_table(self) -> None:
        self._turns = Turns(self._history, self._thinker, self._settings, self._script)
        self._witness = publishing.Witness(self._match.seats)
        self._ready: set[int | None] = set()
        self._picked_size: int | None = None
        self._change_players()

    @property
    def record(self) -> Record:
        return self._history.record

    @property
    def store(self) -> MatchStore:
        return self._history.store

    @property
    def version(self) -> int:
        return self._history.version

    @property
    def people(self) -> list[int]:
        """The seats that a person plays just now, which leaves out any with a stand-in."""
        return self._turns.people

    @property
    def _match(self) -> Match:
        return self._history.match

    def close(self) -> None:
        self._restart()
        self._history.close()

    # Who plays.

    def attend(self, attendance: Attendance) -> None:
        before, self.attendance = self.attendance, attendance
        if attendance == before:
            return
        self.revision += 1
        if attendance.guests:
            self._history.keep_version()
        if (attendance.stand_ins, attendance.guests) != (before.stand_ins, before.guests):
            self._change_players()
        if attendance.guests and not before.guests:
            self._restart()

    def reseat(self, seat: int, player: Seat, is_same_person: bool = False) -> None:
        """Gives a seat another name, face or player, for the rest of the match."""
        self._history.reseat(seat, player)
        if not is_same_person:
            self._ready.discard(seat)
        self._change_players()

    def recast(self, seats: tuple[Seat, ...], attendance: Attendance) -> None:
        """Before the first deal, for any number of seats. Nobody is then ready."""
        self._history.recast(seats)
        self.attendance, self._roster = attendance, Roster()
        self._lay_the_table()

    def begin(self, record: Record, attendance: Attendance) -> None:
        """The next match at the same table. This one stays saved."""
        self.close()
        store = self.store.following(replace(record, version=self.version + 1))
        self._history, self.attendance = History(store, self._tell), attendance
        self._lay_the_table()

    def end(self, conceded: int | None = None) -> None:
        """Now, with the totals as they stand."""
        self._history.end(conceded)
        self._restart()

    def _change_players(self) -> None:
        players = [
            replace(player, player=USUAL_LEVEL) if at in self.attendance.stand_ins else player
            for at, player in enumerate(self.record.seats)
        ]
        self._turns.has_guests = bool(self.attendance.guests)
        self._turns.seat(players)
        self.revision += 1
        self.make_ready(())  # The others may have been waiting only for that seat.

    @property
    def pending(self) -> Pending:
        """For the first deal, a person at the host's own screen is ready on sitting down there."""
        now, rounds = self.attendance, len(self._match.rounds)
        ready = frozenset(self.people if rounds else now.guests).intersection(self._ready)
        if not ready:  # so that a deal alone changes nothing
            return Pending(now.stand_ins, now.resting)
        return Pending(now.stand_ins, now.resting, rounds, ready, self._picked_size)

    def take_up(self, pending: Pending) -> None:
        """After a restart. Anything that doesn't fit the match is left out."""
        match, stand_ins = self._match, pending.stand_ins.intersection(self.people)
        resting = pending.resting & stand_ins
        self.attend(self.attendance._replace(stand_ins=stand_ins, resting=resting))
        if pending.rounds == len(match.rounds) and not match.in_round:
            if pending.deal in match.rules.deal_sizes(match.seats):
                self._picked_size = pending.deal
            self.make_ready(pending.ready.intersection(self.people) - self.attendance.free)

    # What a seat is told.

    def take_refusals(self, seat: int | None) -> list[Refusal]:
        """Of plays that were held during a call window."""
        return self._turns.late_refusals.pop(seat, [])

    def snapshot(self, seat: int | None) -> Snapshot:
        match, window = self._match, self._turns.window
        if played := match.rounds[-1] if match.rounds else None:
            self._witness.follow(played)
        return Snapshot(
            version=self.version,
            seat=seat,
            scoreboard=publishing.scoreboard_of(self.record),
            next_dealer=match.next_dealer,
            view=publishing.view_for(played, seat) if played else None,
            events=self._witness.events,
            seen_in_hands=self._witness.seen_in_hands,
            awaited=self.awaited,
            may=self._allowed(seat),
            order=() if seat is None else self.record.orders.get(seat, ()),
            assisted=self.record.assisted,
            hint=self._hints.advice_for(seat),
            cue=self._script.cue(match),
            script_done=self._script.is_done(match),
            attendance=self.attendance,
            window=window.seconds if window.is_open else 0,
            groups=() if seat is None else self.record.groups.get(seat, ()),
        )

    @property
    def awaited(self) -> Awaited:
        match, now, claimant = self._match, self.attendance, self._turns.race.claimant
        if self.record.winner is not None:
            unheard = tuple(seat for seat in self.people if seat not in now.again | now.away)
            return Awaited("again", unheard) if now.again - now.away else Awaited("nothing")
        if claimant is not None:
            return Awaited("claim", (claimant,))
        if calls := self._turns.held_calls:
            return Awaited("call", tuple(sorted({call.seat for call in calls})))
        if match.in_round:
            return Awaited("move", (match.position.turn,))
        if match.rounds and not self._script.deals_again:
            return Awaited("nothing")
        if not self._ready or not self._ready.issuperset(self.people):
            return Awaited("ready", tuple(seat for seat in self.people if seat not in self._ready))
        return Awaited("deal size", (match.next_dealer,))

    @property
    def _person_picks(self) -> bool:
        return self._match.rules.dealer_picks and self._match.next_dealer in self.people

    def _allowed(self, seat: int | None) -> frozenset[type[Request]]:
        match, history, race, awaited = self._match, self._history, self._turns.race, self.awaited
        is_between_rounds = awaited.what in ("ready", "deal size")
        now, guests = self.attendance, self.attendance.guests
        allowed: dict[type[Request], bool] = {
            ask.Pause: True,
            ask.Ready: is_between_rounds
            and seat not in self._ready
            and (seat in self.people or not guests),
            ask.Hurry: not guests and self._awaits_a_computer,
        }
        if seat is not None and guests:
            allowed |= dict.fromkeys(get_args(ask.Social), True) | {
                ask.TakeSeat: seat in now.stand_ins,
                ask.Start: not match.rounds and bool(now.free) and guests.issuperset(self.people),
                ask.Again: self.record.winner is not None and seat not in now.again,
            }
        if seat is not None and seat in self.people and not self.record.is_cut_short:
            is_on_turn = match.in_round and match.position.turn == seat
            is_calling = awaited.what in ("call", "claim") and seat in awaited.seats
            is_free = self._script.ahead(match) is None
            allowed |= {
                ask.Play: match.in_round,
                ask.Arrange: bool(match.rounds),
                ask.Undo: history.can_undo(seat),
                ask.Redo: history.can_redo(seat),
                ask.TakeBack: now.allows_help
                and (self.people == [seat] or bool(guests))
                and history.can_take_back(seat, self.people),
                ask.PickDeal: is_between_rounds
                and self._person_picks
                and seat == match.next_dealer
                and self._picked_size is None,
                ask.Claim: seat in race.entrants
                and race.claimant is None
                and not (guests and seat in self._turns.window.have_claimed),
                ask.LetGo: is_calling,
                ask.AskHint: now.allows_help and is_free and (is_on_turn or is_calling),
            }
        return frozenset(kind for kind, is_allowed in allowed.items() if is_allowed)

    # What a seat asks for.

    def request(self, seat: int | None, version: int, request: Request) -> Refusal | None:
        turns, before = self._turns, self.version
        if seat is not None and seat not in (*self.people, *self.attendance.stand_ins):
            return Refusal(request, _("That seat is not yours to play."))
        if version != before and not isinstance(request, ask.Social):
            return Refusal(request, turns.too_late(seat))
        if type(request) not in self._allowed(seat):
            return Refusal(request, turns.lost_race(seat) or _("That can't be done just now."))
        try:
            self._grant(seat, request)
        except RummyError as error:
            return Refusal(request, str(error))
        finally:
            if self.version != before:
                self._restart()
        self.revision += not isinstance(request, ask.Arrange)
        return None

    def _grant(self, seat: int | None, request: Request) -> None:
        match request:
            case ask.Pause(away):
                self._away = away
            case ask.Hurry():
                self._turns.is_hurried = True
            case ask.Ready():
                self._get_ready({seat})
            case _ if seat is None:
                pass
            case _ if isinstance(request, ask.Social):
                self.attend(self._roster.grant(self.attendance, seat, request))
            case ask.PickDeal(size):
                check_deal_size(self._match.rules, self._match.seats, size)
                self._picked_size = size
                self._get_ready({seat})
            case ask.Play(moves):
                self._turns.play(seat, moves)
            case ask.Undo():
                self._history.undo()
            case ask.Redo():
                self._history.redo()
            case ask.TakeBack():
                self._history.take_back(seat)
            case ask.Claim():
                self._turns.claim(seat)
            case ask.LetGo():
                self._turns.race.let_go(seat)
                self._hints.forget()
            case ask.Arrange(order, groups):
                is_whole = sorted(order) == sorted(self._match.position.hands[seat])
                if not (is_whole and divides(groups, order)):
                    raise RummyError(_("Those are not the cards in your hand."))
                # No guest may keep the others waiting for the disk.
                self._history.keep_order(seat, order, groups, seat not in self.attendance.guests)
            case ask.AskHint():
                self._history.mark_assisted()
                self._turns.computers.restart()  # The thinker has one question at a time.
                self._hints.ask(view_of(self._match.rounds[-1], seat))

    def make_ready(self, seats: Collection[int]) -> None:
        """Between rounds, as if each had said so."""
        with suppress(RummyError):
            self._get_ready(seats)

    def _get_ready(self, seats: Collection[int | None]) -> None:
        self._ready.update(seats)
        self.revision += 1
        match, size = self._match, self._picked_size
        if self.awaited.what != "deal size" or (self._person_picks and size is None):
            return
        if match.rules.dealer_picks and not self._person_picks:
            size = self._turns.computers.deal_size(match)
        self._ready, self._picked_size = set(), None
        self._history.deal(size)
        self._restart()

    # Time.

    @property
    def is_timing(self) -> bool:
        """Whether a tick could change the cards before somebody asks for something."""
        if self._hints.is_thinking or self._turns.is_holding:
            return True
        return self._is_playing and (self._awaits_a_computer or self._turns.is_pausing)

    @property
    def _is_playing(self) -> bool:
        return self.awaited.what == "move" and not (self._away and not self.attendance.guests)

    @property
    def _awaits_a_computer(self) -> bool:
        awaited = self.awaited
        return awaited.what == "move" and awaited.seats[0] not in self.people

    def tick(self, seconds: float) -> None:
        turns, version = self._turns, self.version
        self.revision += self._hints.poll()
        turns.is_hurried &= self._awaits_a_computer
        if self.attendance.guests:
            self.attend(self._roster.tick(self.attendance, self._keeping_us_waiting, seconds))
        if turns.is_holding:
            was_open, claimant = turns.window.is_open, turns.race.claimant
            turns.keep_the_window(seconds)
            if turns.race.claimant != claimant:
                self._hints.forget()
            self.revision += (was_open, claimant) != (turns.window.is_open, turns.race.claimant)
        if self.version == version and self._is_playing:
            turns.pace_the_computers(seconds)
        if self.version != version:
            self._restart()

    @property
    def _keeping_us_waiting(self) -> set[int]:
        """Nobody is late for a deal that nobody is ready for, nor if the host is in the lobby."""
        what, seats = self.awaited
        late = set(seats if what != "ready" or self._ready else ()).intersection(self.people)
        is_first = what == "ready" and not self._match.rounds
        return set() if is_first and late - self.attendance.guests else late

    def _restart(self) -> None:
        """After any move, undo or deal."""
        self.revision += 1
        self._turns.restart()
        self._roster.restart()
        self._hints.forget()
        if self.record.winner is not None:
            self.attend(after_the_match(self.attendance))
