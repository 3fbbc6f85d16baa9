"""The people's side of calling "Rummy!": who may, who has claimed, and how long guests have."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.legal import calls
from game.engine.match import Match
from game.engine.moves import Move
from game.host.messages.requests import Play
from game.model.settings import Settings

_SHORTEST, _EXTRA = 3.0, 1.5  # seconds; a phone is slower to read and to reach than a screen
CLAIM_SECONDS = 6.0


def window_length(settings: Settings) -> float:
    return max(_SHORTEST, settings.call_window + _EXTRA)


def setting_for(length: float) -> float:
    """The `call_window` that gives guests a window so long."""
    return length - _EXTRA


class CallWindow:
    """Opens with a discard. Its clock stands still while a seat that has claimed picks a card."""

    def __init__(self, seconds: float) -> None:
        self.seconds = self._left = seconds
        self.held: Play | None = None  # the draw, take or pass that waits for it to close
        self.have_claimed: set[int] = set()
        self._claim_left = 0.0

    def claim(self, seat: int) -> None:
        self.have_claimed.add(seat)
        self._claim_left = CLAIM_SECONDS

    def tick(self, seconds: float, is_claimed: bool) -> None:
        if is_claimed:
            self._claim_left -= seconds
        else:
            self._left -= seconds

    @property
    def has_claim_expired(self) -> bool:
        return self._claim_left <= 0

    @property
    def is_open(self) -> bool:
        return self._left > 0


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
