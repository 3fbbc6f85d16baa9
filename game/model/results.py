"""What a player has achieved, as a profile holds it."""

from datetime import datetime

import msgspec


class RatedMatch(msgspec.Struct, frozen=True):
    when: datetime
    level: str  # of the strongest opponent
    won: bool
    change: int


class DayResult(msgspec.Struct, frozen=True):
    score: int
    par: int | None = None  # None until it has been worked out
