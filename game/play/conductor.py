"""Whose input is awaited: paces the computer players and runs the race to call "Rummy!"."""

from collections.abc import Callable
from random import Random

from game.ai.levels import choose_call, pick_deal
from game.engine.cards import Card
from game.engine.legal import calls
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.referee import refusal
from game.engine.view import View, view_of
from game.play.sitting import Sitting
from game.play.thinker import Job
from game.storage.settings import Settings

PAUSE_BEFORE_DRAWING = 1.5
PAUSE_BETWEEN_PLAYS = 0.9


class Conductor:
    def __init__(
        self,
        sitting: Sitting,
        think: Callable[[str, View], Job[Move]],
        settings: Callable[[], Settings],
    ) -> None:
        self.sitting, self._think, self._settings = sitting, think, settings
        self._match: Match | None = None
        self._answer: Job[Move] | None = None
        self._let_go: set[tuple[int, int, Card]] = set()
        self._catch_up()

    def _catch_up(self) -> None:
        """Starts afresh after any move, undo or deal, so that no old answer is ever played."""
        if self.sitting.match is self._match:
            return
        self._match = self.sitting.match
        self._waited = 0.0
        self._computers_asked = False
        self._caller: int | None = None
        self._open_calls = [
            call for seat in self.may_call for call in calls(self.sitting.match.position, seat)
        ]
        self.stop_thinking()

    def stop_thinking(self) -> None:
        if self._answer:
            self._answer.cancel()
        self._answer = None

    @property
    def person_on_turn(self) -> bool:
        match = self.sitting.match
        return match.in_round and match.position.turn in self.sitting.people

    # Calls.

    @property
    def has_calls(self) -> bool:
        return self.sitting.match.rules.needs_calls(self.sitting.match.seats)

    @property
    def may_call(self) -> list[int]:
        """The people who may press the button, whether or not there is a card to call."""
        match = self.sitting.match
        if not (self.has_calls and match.in_round):
            return []
        return [seat for seat in self.sitting.people if match.position.may_call(seat)]

    @property
    def caller(self) -> int | None:
        """The person for whom play has stopped while they pick a card."""
        self._catch_up()
        return self._caller

    @caller.setter
    def caller(self, seat: int | None) -> None:
        self._catch_up()
        self._caller = seat

    @property
    def awaited_calls(self) -> list[Move]:
        """The calls that the assist is holding play for."""
        self._catch_up()
        if not self._settings().call_assist:
            return []
        return [call for call in self._open_calls if self._called_card(call) not in self._let_go]

    def let_go(self) -> None:
        """Plays on, and doesn't stop for the same cards again."""
        self._let_go.update(map(self._called_card, self.awaited_calls))
        self._caller = None

    def _called_card(self, call: Move) -> tuple[int, int, Card]:
        match = self.sitting.match
        row = match.position.discards
        return len(match.rounds), len(row) - call.number, row[-call.number]

    def _computers_call(self) -> bool:
        """Gives each its one chance, clockwise from the discarder, and says whether one took it."""
        match = self.sitting.match
        position = match.position
        if self._computers_asked or not self.has_calls or position.discarder is None:
            return False
        self._computers_asked = True
        for step in range(1, match.seats):
            seat = (position.discarder + step) % match.seats
            if seat not in self.sitting.people and (
                call := choose_call(self._level(seat), view_of(match.rounds[-1], seat))
            ):
                self.sitting.play(call)
                return True
        return False

    # Moves.

    def submit(self, *moves: Move) -> None:
        """Plays a person's legal moves, unless a computer's call gets in ahead of their draw."""
        self._catch_up()
        first, position = moves[0], self.sitting.match.position
        # Taking the very card that could be called is as quick as calling it.
        wins_race = first.verb == "take" and not refusal(position, first._replace(verb="rummy"))
        if first.verb in ("draw", "take", "pass") and not wins_race and self._computers_call():
            return
        self.sitting.play(*moves)

    def update(self, seconds: float) -> None:
        self._catch_up()
        match = self.sitting.match
        if not match.in_round or self._caller is not None or self.awaited_calls:
            return
        self._waited += seconds
        move = None if self.person_on_turn else self._thought()
        if self._waited >= self._pause and not self._computers_call() and move:
            self.sitting.play(move)

    def _thought(self) -> Move | None:
        played = self.sitting.match.rounds[-1]
        seat = played.position.turn
        self._answer = self._answer or self._think(self._level(seat), view_of(played, seat))
        return self._answer.result()

    @property
    def _pause(self) -> float:
        settings = self._settings()
        if self.sitting.match.position.drawn:
            return PAUSE_BETWEEN_PLAYS * settings.pace
        return max(PAUSE_BEFORE_DRAWING * settings.pace, settings.call_window * bool(self.may_call))

    # Deals.

    @property
    def person_picks_deal(self) -> bool:
        match = self.sitting.match
        return match.rules.dealer_picks and match.next_dealer in self.sitting.people

    def deal(self) -> None:
        """Deals the next round where no person has to choose its size."""
        match, size = self.sitting.match, None
        if match.rules.dealer_picks:
            dealer = match.next_dealer
            # The same deal number must give the same deals, without showing anyone the seed.
            chance = Random(f"{match.seed} {len(match.rounds)}")
            size = pick_deal(self._level(dealer), match.rules, match.totals, dealer, chance)
        self.sitting.deal(size)

    def _level(self, seat: int) -> str:
        return self.sitting.record.seats[seat].player
