"""The call window of a table with guests: as long for everybody, be there a call or not."""

from game.host.messages.requests import Play
from game.storage.settings import Settings

_SHORTEST, _EXTRA = 3.0, 1.5  # seconds; a phone is slower to read and to reach than a screen
CLAIM_SECONDS = 6.0


def length(settings: Settings) -> float:
    return max(_SHORTEST, settings.call_window + _EXTRA)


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
