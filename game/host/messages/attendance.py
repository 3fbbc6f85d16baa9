"""Who plays from elsewhere, and how they are getting on."""

from typing import NamedTuple


class Attendance(NamedTuple):
    """Each set holds seats. With no guests, the match is played at one screen."""

    guests: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()  # not connected, or not yet come
    stand_ins: frozenset[int] = frozenset()  # played by a computer until the guest returns
    allows_help: bool = True  # hints, and taking a turn back

    def remark_on(self, seat: int) -> str:
        if seat in self.stand_ins:
            return "computer standing in"
        return "away" if seat in self.away else ""
