"""The round in play: whose move is made, and when. It paces the computers, and holds the calls."""

from collections.abc import Callable, Sequence
from functools import reduce

from game.engine.errors import RummyError
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.referee import apply, refusal
from game.host.calls import CallRace, CallWindow, window_length
from game.host.computers import Computers, pause
from game.host.history import History
from game.host.messages import requests as ask
from game.host.messages.requests import Refusal
from game.host.scripts import Script
from game.host.thinker import Thinker
from game.model.seats import Seat, people_in
from game.model.settings import Settings
from game.words import _


class Turns:
    def __init__(
        self, history: History, thinker: Thinker, settings: Callable[[], Settings], script: Script
    ) -> None:
        self._history, self._thinker = history, thinker
        self._settings, self._script = settings, script
        self.has_guests = self.is_hurried = False
        self.race, self.window = CallRace((), self._match), CallWindow(0)
        self.late_refusals: dict[int | None, list[Refusal]] = {}  # of plays that were held
        self._waited = 0.0
        self.computers = Computers((), thinker, script, False)
        self.seat(history.record.seats)

    @property
    def _match(self) -> Match:
        return self._history.match

    @property
    def _moves(self) -> tuple[Move, ...]:
        return self._match.rounds[-1].moves if self._match.rounds else ()

    def seat(self, players: Sequence[Seat]) -> None:
        self.computers.restart()
        self.people = people_in(players)
        # A day's par is worked out while the player waits.
        looks_ahead = self._history.record.day is None
        self.computers = Computers(players, self._thinker, self._script, looks_ahead)
        self.race.change_people(self.people)

    def restart(self) -> None:
        """After any move, undo or deal."""
        self._waited = 0
        self.computers.restart()
        self.race.restart(self._match)
        if held := self.window.held:
            seat = held.moves[0].seat
            self.late_refusals[seat] = [Refusal(held, self.too_late(seat))]
        has_window = self.has_guests and self.race.entrants and self._history.record.winner is None
        self.window = CallWindow(window_length(self._settings()) if has_window else 0)

    # A person's moves.

    @property
    def held_calls(self) -> list[Move]:
        """Among guests there is no assist, as a table that stopped would give a call away."""
        is_assisted = self._settings().call_assist and not self.has_guests
        return self.race.open_calls if is_assisted else []

    @property
    def _names(self) -> list[str]:
        return [player.name for player in self._history.record.players]

    def too_late(self, seat: int | None) -> str:
        return ask.too_late(seat, self._moves, self._names)

    def lost_race(self, seat: int | None) -> str | None:
        claimant = self.race.claimant
        return None if claimant in (None, seat) else ask.called_first(self._names[claimant or 0])

    def claim(self, seat: int) -> None:
        self.race.claimant = seat
        self.window.claim(seat)
        self._history.claim(seat)

    def play(self, seat: int, moves: tuple[Move, ...]) -> None:
        match = self._match
        if not moves or any(move.seat != seat for move in moves):
            raise RummyError(_("A seat can make only its own moves."))
        if any(move.verb in ("draw", "discard") for move in moves[:-1]):
            # Or a refusal of what follows would tell of a hidden card.
            raise RummyError(_("Nothing may follow a draw or a discard."))
        first = moves[0]
        can_wait = self._is_calling_time and first.verb != "rummy"
        if not can_wait and (reason := self.lost_race(seat)):
            raise RummyError(reason)
        if reason := refusal(match.position, first) or self._script.objection(match, moves):
            raise RummyError(reason)
        if can_wait:
            self._hold(moves)
            return
        # Taking the very card that could be called is as quick as calling it.
        as_call = first._replace(verb="rummy")
        wins_race = first.verb in ("take", "rummy") and not refusal(match.position, as_call)
        if not wins_race and (call := self.computers.call(match)):
            self._play_for_a_computer(call)
            raise RummyError(ask.called_first(self._names[call.seat]))
        if first.verb == "rummy":
            self._history.claim(seat)
        self._history.play(*moves)

    def _hold(self, moves: tuple[Move, ...]) -> None:
        if self.window.held:
            raise RummyError(_("Your move is already waiting for the time to call to pass."))
        reduce(apply, moves, self._match.position)  # so that an illegal one is refused at once
        self.window.held = ask.Play(moves)

    # Time. Each of these makes one change at most, after which the host must `restart`.

    @property
    def _is_calling_time(self) -> bool:
        return self.has_guests and (self.window.is_open or self.race.claimant is not None)

    @property
    def is_holding(self) -> bool:
        return self._is_calling_time or self.window.held is not None

    def keep_the_window(self, seconds: float) -> None:
        window, race = self.window, self.race
        window.tick(seconds, is_claimed=race.claimant is not None)
        if window.has_claim_expired:
            race.claimant = None
        if self._is_calling_time:
            return
        if call := self.computers.call(self._match):
            self._play_for_a_computer(call)
        elif held := window.held:
            window.held = None
            self._history.play(*held.moves)

    def pace_the_computers(self, seconds: float) -> None:
        self._waited += seconds
        match = self._match
        move = self.computers.move(match)
        is_due = not self._is_calling_time and (self.is_hurried or not self.is_pausing)
        if is_due and (move := self.computers.call(match) or move):
            self._play_for_a_computer(move)

    def _play_for_a_computer(self, move: Move) -> None:
        if self._history.record.seats[move.seat].is_person:
            self._history.play_as_stand_in(move)
        else:
            self._history.play(move)

    @property
    def is_pausing(self) -> bool:
        played, settings = self._match.rounds[-1], self._settings()
        by_a_person = any(move.seat in self.people for move in played.moves[-1:])
        # The assist stops for any call that a person has, so nothing else needs a window.
        has_window = self.race.entrants and not (self.has_guests or settings.call_assist)
        window = settings.call_window if has_window else 0
        return self._waited < max(pause(played, settings, by_a_person), window)
