"""The people's side of the race to call "Rummy!": who may, who has claimed, who is waited for."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.legal import calls
from game.engine.match import Match
from game.engine.moves import Move


class CallRace:
    def __init__(self, people: Sequence[int], match: Match) -> None:
        self._people = people
        self._let_go: set[tuple[int, int, int, Card]] = set()
        self.restart(match)

    def restart(self, match: Match) -> None:
        """After any move, undo or deal."""
        self._match = match
        self.claimant: int | None = None
        self._enter()

    def change_people(self, people: Sequence[int]) -> None:
        """A claim stands while its seat is a person's."""
        self._people = people
        if self.claimant not in people:
            self.claimant = None
        self._enter()

    def _enter(self) -> None:
        match = self._match
        is_on = match.in_round and match.rules.needs_calls(match.seats)
        # Whether or not there is a card to call.
        self.entrants = [seat for seat in self._people if is_on and match.position.may_call(seat)]
        self._calls = [call for seat in self.entrants for call in calls(match.position, seat)]

    @property
    def open_calls(self) -> list[Move]:
        """Those that nobody has let go."""
        return [call for call in self._calls if self._called_card(call) not in self._let_go]

    def let_go(self, seat: int) -> None:
        """Play won't stop for the same cards again."""
        self._let_go.update(self._called_card(call) for call in self._calls if call.seat == seat)
        if self.claimant == seat:
            self.claimant = None

    def _called_card(self, call: Move) -> tuple[int, int, int, Card]:
        row = self._match.position.discards
        return call.seat, len(self._match.rounds), len(row) - call.number, row[-call.number]
