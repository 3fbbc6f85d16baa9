"""Runs one match: checks what the seats ask for, deals, and paces the computers."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from game.engine.deals import check_deal_size
from game.engine.errors import RummyError
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.referee import apply, refusal
from game.engine.view import view_of
from game.host import publishing
from game.host.calls import CallRace, CallWindow, window_length
from game.host.computers import Computers, pause
from game.host.hints import Hints
from game.host.history import History, MatchStore
from game.host.messages import requests as ask
from game.host.messages.requests import Refusal, Request
from game.host.messages.snapshots import Attendance, Awaited, Snapshot
from game.host.scripts import Script
from game.host.thinker import Thinker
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
        self._history = History(store, tell)
        self.attendance = Attendance()
        self.revision = 0  # rises whenever a snapshot may have changed
        self._thinker, self._script = thinker, script
        self._settings: Callable[[], Settings] = lambda: script.pacing(settings())
        self._race = CallRace((), self._match)
        self._seat_the_players()
        self._witness = publishing.Witness(self._match.seats)
        self._window = CallWindow(0)
        self._late_refusals: dict[int | None, list[Refusal]] = {}
        self._ready: set[int | None] = set()
        self._picked_size: int | None = None
        self._away = self._hurrying = False
        self._waited = 0.0
        self._hints = Hints(thinker)

    @property
    def record(self) -> Record:
        return self._history.record

    @property
    def version(self) -> int:
        return self._history.version

    @property
    def _match(self) -> Match:
        return self._history.match

    def close(self) -> None:
        self._restart()
        self._history.close()

    # Who plays.

    def attend(self, attendance: Attendance) -> None:
        before, self.attendance = self.attendance, attendance
        if attendance.guests:
            self._history.keep_version()
        self.revision += attendance != before
        if attendance.stand_ins != before.stand_ins:
            self._change_players()
        if attendance.guests and not before.guests:
            self._restart()

    def reseat(self, seat: int, player: Seat) -> None:
        """Gives a seat another name, face or player, for the rest of the match."""
        self._history.reseat(seat, player)
        self._ready.discard(seat)
        self._change_players()

    def _seat_the_players(self) -> None:
        players = [
            replace(player, player=USUAL_LEVEL) if at in self.attendance.stand_ins else player
            for at, player in enumerate(self.record.seats)
        ]
        self.people = [at for at, player in enumerate(players) if player.is_person]
        looks_ahead = self.record.day is None  # a day's par is worked out while the player waits
        self._computers = Computers(players, self._thinker, self._script, looks_ahead)
        self._race.change_people(self.people)

    def _change_players(self) -> None:
        self._computers.restart()
        self._seat_the_players()
        self.revision += 1
        if self._ready:  # The others may have been waiting only for that seat.
            with suppress(RummyError):
                self._deal_if_ready()

    # What a seat is told.

    def take_refusals(self, seat: int | None) -> list[Refusal]:
        """Of plays that were held during a call window."""
        return self._late_refusals.pop(seat, [])

    def snapshot(self, seat: int | None) -> Snapshot:
        match = self._match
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
            awaited=self._awaited,
            may=self._allowed(seat),
            calls=tuple(call for call in self._held_calls if call.seat == seat),
            order=() if seat is None else self.record.orders.get(seat, ()),
            assisted=self.record.assisted,
            hint=self._hints.advice_for(seat),
            cue=self._script.cue(match),
            script_done=self._script.is_done(match),
            attendance=self.attendance,
            window=self._window.seconds if self._window.is_open else 0,
            groups=() if seat is None else self.record.groups.get(seat, ()),
        )

    @property
    def _held_calls(self) -> list[Move]:
        """Among guests there is no assist, as a table that stopped would give a call away."""
        is_assisted = self._settings().call_assist and not self.attendance.guests
        return self._race.open_calls if is_assisted else []

    @property
    def _awaited(self) -> Awaited:
        match = self._match
        if self._race.claimant is not None:
            return Awaited("claim", (self._race.claimant,))
        if calls := self._held_calls:
            return Awaited("call", tuple(sorted({call.seat for call in calls})))
        if match.in_round:
            return Awaited("move", (match.position.turn,))
        if match.winner is not None or (match.rounds and not self._script.deals_again):
            return Awaited("nothing")
        if not self._ready or not self._ready.issuperset(self.people):
            return Awaited("ready", tuple(seat for seat in self.people if seat not in self._ready))
        return Awaited("deal size", (match.next_dealer,))

    @property
    def _person_picks(self) -> bool:
        return self._match.rules.dealer_picks and self._match.next_dealer in self.people

    def _allowed(self, seat: int | None) -> frozenset[type[Request]]:
        match, history, race, awaited = self._match, self._history, self._race, self._awaited
        is_between_rounds = awaited.what in ("ready", "deal size")
        guests, allows_help = self.attendance.guests, self.attendance.allows_help
        allowed: dict[type[Request], bool] = {
            ask.Pause: True,
            ask.Ready: is_between_rounds and seat not in self._ready,
            ask.Hurry: not guests and self._awaits_a_computer,
        }
        if seat is not None and seat in self.people:
            is_on_turn = match.in_round and match.position.turn == seat
            is_calling = awaited.what in ("call", "claim") and seat in awaited.seats
            is_free = self._script.ahead(match) is None
            allowed |= {
                ask.Play: match.in_round,
                ask.Arrange: bool(match.rounds),
                ask.Undo: history.can_undo(seat),
                ask.Redo: history.can_redo(seat),
                ask.TakeBack: allows_help
                and (self.people == [seat] or bool(guests))
                and history.can_take_back(seat, self.people),
                ask.PickDeal: is_between_rounds
                and self._person_picks
                and seat == match.next_dealer
                and self._picked_size is None,
                ask.Claim: seat in race.entrants
                and race.claimant is None
                and not (guests and seat in self._window.have_claimed),
                ask.LetGo: is_calling,
                ask.AskHint: allows_help and is_free and (is_on_turn or is_calling),
            }
        return frozenset(kind for kind, is_allowed in allowed.items() if is_allowed)

    # What a seat asks for.

    def request(self, seat: int | None, version: int, request: Request) -> Refusal | None:
        if seat is not None and seat not in self.people:
            return Refusal(request, _("That seat is not yours to play."))
        if version != self.version:
            return Refusal(request, self._too_late(seat))
        if type(request) not in self._allowed(seat):
            return Refusal(request, self._lost_race(seat) or _("That can't be done just now."))
        try:
            self._grant(seat, request)
        except RummyError as error:
            return Refusal(request, str(error))
        finally:
            if self.version != version:
                self._restart()
        self.revision += not isinstance(request, ask.Arrange)
        return None

    @property
    def _names(self) -> list[str]:
        return [player.name for player in self.record.players]

    def _too_late(self, seat: int | None) -> str:
        return ask.too_late(
            seat, self._match.rounds[-1].moves if self._match.rounds else (), self._names
        )

    def _lost_race(self, seat: int | None) -> str | None:
        claimant = self._race.claimant
        return None if claimant in (None, seat) else ask.called_first(self._names[claimant or 0])

    def _grant(self, seat: int | None, request: Request) -> None:
        match request:
            case ask.Pause(away):
                self._away = away
            case ask.Hurry():
                self._hurrying = True
            case ask.Ready():
                self._get_ready(seat)
            case _ if seat is None:
                pass
            case ask.PickDeal(size):
                check_deal_size(self._match.rules, self._match.seats, size)
                self._picked_size = size
                self._get_ready(seat)
            case ask.Play(moves):
                self._play(seat, moves)
            case ask.Undo():
                self._history.undo()
            case ask.Redo():
                self._history.redo()
            case ask.TakeBack():
                self._history.take_back(seat)
            case ask.Claim():
                self._race.claimant = seat
                self._window.claim(seat)
                self._history.claim(seat)
            case ask.LetGo():
                self._race.let_go(seat)
                self._hints.forget()
            case ask.Arrange(order, groups):
                is_whole = sorted(order) == sorted(self._match.position.hands[seat])
                if not (is_whole and divides(groups, order)):
                    raise RummyError(_("Those are not the cards in your hand."))
                # No guest may keep the others waiting for the disk.
                self._history.keep_order(seat, order, groups, seat not in self.attendance.guests)
            case ask.AskHint():
                self._history.mark_assisted()
                self._computers.restart()  # The thinker has one question at a time.
                self._hints.ask(view_of(self._match.rounds[-1], seat))

    def _play(self, seat: int, moves: tuple[Move, ...]) -> None:
        match = self._match
        if not moves or any(move.seat != seat for move in moves):
            raise RummyError(_("A seat can make only its own moves."))
        if any(move.verb in ("draw", "discard") for move in moves[:-1]):
            # Or a refusal of what follows would tell of a hidden card.
            raise RummyError(_("Nothing may follow a draw or a discard."))
        first = moves[0]
        can_wait = self._is_calling_time and first.verb != "rummy"
        if not can_wait and (reason := self._lost_race(seat)):
            raise RummyError(reason)
        if reason := refusal(match.position, first) or self._script.objection(match, moves):
            raise RummyError(reason)
        if can_wait:
            self._hold(moves)
            return
        # Taking the very card that could be called is as quick as calling it.
        as_call = first._replace(verb="rummy")
        wins_race = first.verb in ("take", "rummy") and not refusal(match.position, as_call)
        if not wins_race and (call := self._computers.call(match)):
            self._history.play(call)
            raise RummyError(ask.called_first(self._names[call.seat]))
        if first.verb == "rummy":
            self._history.claim(seat)
        self._history.play(*moves)

    @property
    def _is_calling_time(self) -> bool:
        is_claimed = self._race.claimant is not None
        return bool(self.attendance.guests) and (self._window.is_open or is_claimed)

    def _hold(self, moves: tuple[Move, ...]) -> None:
        if self._window.held:
            raise RummyError(_("Your move is already waiting for the time to call to pass."))
        reduce(apply, moves, self._match.position)  # so that an illegal one is refused at once
        self._window.held = ask.Play(moves)

    def _get_ready(self, seat: int | None) -> None:
        self._ready.add(seat)
        self._deal_if_ready()

    def _deal_if_ready(self) -> None:
        match, size = self._match, self._picked_size
        if not self._ready.issuperset(self.people) or (self._person_picks and size is None):
            return
        if match.rules.dealer_picks and not self._person_picks:
            size = self._computers.deal_size(match)
        self._ready, self._picked_size = set(), None
        self._history.deal(size)
        self._restart()

    # Time.

    @property
    def is_timing(self) -> bool:
        """Whether a tick could change anything before somebody asks for something."""
        if self._hints.is_thinking or self._is_calling_time or self._window.held:
            return True
        return self._is_playing and (self._awaits_a_computer or self._waited < self._pause)

    @property
    def _is_playing(self) -> bool:
        return self._awaited.what == "move" and not (self._away and not self.attendance.guests)

    def tick(self, seconds: float) -> None:
        self.revision += self._hints.poll()
        self._hurrying &= self._awaits_a_computer
        if self._is_calling_time or self._window.held:
            self._keep_the_window(seconds)
        if not self._is_playing:
            return
        self._waited += seconds
        match = self._match
        move = self._computers.move(match)
        if self._is_calling_time:
            return
        if self._hurrying or self._waited >= self._pause:
            move = self._computers.call(match) or move
            if move:
                self._history.play(move)
                self._restart()

    def _keep_the_window(self, seconds: float) -> None:
        window, race = self._window, self._race
        was_open = window.is_open
        window.tick(seconds, is_claimed=race.claimant is not None)
        if race.claimant is not None and window.has_claim_expired:
            race.claimant = None
            self._hints.forget()
            self.revision += 1
        if was_open and not window.is_open:
            self.revision += 1
        if self._is_calling_time:
            return
        if call := self._computers.call(self._match):
            self._history.play(call)
        elif held := window.held:
            window.held = None
            self._history.play(*held.moves)
        else:
            return
        self._restart()

    @property
    def _awaits_a_computer(self) -> bool:
        awaited = self._awaited
        return awaited.what == "move" and awaited.seats[0] not in self.people

    @property
    def _pause(self) -> float:
        played, settings = self._match.rounds[-1], self._settings()
        by_a_person = any(move.seat in self.people for move in played.moves[-1:])
        # The assist stops for any call that a person has, so nothing else needs a window.
        has_window = self._race.entrants and not (self.attendance.guests or settings.call_assist)
        window = settings.call_window if has_window else 0
        return max(pause(played, settings, by_a_person), window)

    def _restart(self) -> None:
        """After any move, undo or deal."""
        self.revision += 1
        self._waited = 0
        self._computers.restart()
        self._race.restart(self._match)
        if held := self._window.held:
            seat = held.moves[0].seat
            self._late_refusals[seat] = [Refusal(held, self._too_late(seat))]
        has_window = self.attendance.guests and self._race.entrants
        self._window = CallWindow(window_length(self._settings()) if has_window else 0)
        self._hints.forget()
