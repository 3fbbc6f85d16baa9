"""The result of one day's deal, as a profile holds it."""

import msgspec


class DayResult(msgspec.Struct, frozen=True):
    score: int
    par: int | None = None  # None until it has been worked out
