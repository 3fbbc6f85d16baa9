"""The seats that no person fills: their moves, calls and deals, and the pauses between them."""

from collections.abc import Sequence
from random import Random

from game.ai.levels import computer
from game.engine.match import Match, Round
from game.engine.moves import Move
from game.engine.view import view_of
from game.host.scripts import Script
from game.host.thinker import Thinker, Thought
from game.model.seats import Seat
from game.model.settings import Settings


class Computers:
    def __init__(
        self, players: Sequence[Seat], thinker: Thinker, script: Script, looks_ahead: bool
    ) -> None:
        self._players = {
            at: computer(seat.player, seat.character, looks_ahead, thinker.foresight)
            for at, seat in enumerate(players)
            if not seat.is_person
        }
        self._thinker, self._script = thinker, script
        self._thought: Thought[Move] | None = None
        self._had_their_chance = False

    def restart(self) -> None:
        """After any move, undo or deal, so that no old answer is ever played."""
        if self._thought:
            self._thought.cancel()
        self._thought, self._had_their_chance = None, False

    def move(self, match: Match) -> Move | None:
        """None until it is thought out, and on a person's turn."""
        if (ahead := self._script.ahead(match)) is not None:
            return next((move for move in ahead[:1] if move.seat in self._players), None)
        seat = match.position.turn
        if seat not in self._players:
            return None
        if not self._thought:
            self._thought = self._thinker.move(self._players[seat], view_of(match.rounds[-1], seat))
        return self._thought.result()

    def call(self, match: Match) -> Move | None:
        """Gives each its one chance, clockwise from the discarder."""
        discarder = match.position.discarder
        if self._had_their_chance or discarder is None or self._script.ahead(match) is not None:
            return None
        self._had_their_chance = True
        seats = sorted(self._players, key=lambda seat: (seat - discarder) % match.seats)
        found = (self._players[seat].call(view_of(match.rounds[-1], seat)) for seat in seats)
        return next(filter(None, found), None)

    def deal_size(self, match: Match) -> int:
        # The same deal number must give the same deals, without showing anyone the seed.
        chance, dealer = Random(f"{match.seed} {len(match.rounds)}"), match.next_dealer
        return self._players[dealer].deal_size(match.rules, match.totals, dealer, chance)


# Seconds at the usual pace, by the move just made.
_AFTER = {"discard": 0.5, "draw": 0.6, "meld": 1.0, "layoff": 0.8, "swap": 1.6}
_AFTER_A_PERSON = 0.9  # long enough to undo a slip
_AFTER_A_TAKE, _A_CARD_TAKEN, _LONGEST_TAKE = 1.2, 0.2, 3.0
_DEALING = 1.8


def pause(played: Round, settings: Settings, after_a_person: bool) -> float:
    if not played.moves:
        in_the_air = 0 if settings.reduced_motion else _DEALING / settings.animation_speed
        return in_the_air + _AFTER_A_PERSON * settings.pace
    move = played.moves[-1]
    if after_a_person:
        return _AFTER_A_PERSON * settings.pace
    to_read_a_take = min(_AFTER_A_TAKE + _A_CARD_TAKEN * move.number, _LONGEST_TAKE)
    return _AFTER.get(move.verb, to_read_a_take) * settings.pace
