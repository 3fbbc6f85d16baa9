"""The seats that no person fills: their moves, their calls and their choice of deal."""

from collections.abc import Sequence
from random import Random

from game.ai.levels import computer
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.view import view_of
from game.host.scripts import Script
from game.host.thinker import Thinker, Thought
from game.storage.seats import Seat


class Computers:
    def __init__(self, players: Sequence[Seat], thinker: Thinker, script: Script) -> None:
        self._players = {
            at: computer(seat.player, seat.character)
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
