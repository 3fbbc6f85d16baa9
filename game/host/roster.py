"""The people at a table with guests: who keeps it waiting, who is stood in for, and their signs.

Each function here gives the attendance as it is afterwards.
"""

from collections.abc import Collection
from itertools import count

from game.engine.errors import RummyError
from game.host.messages import requests as ask
from game.host.messages.snapshots import Attendance, Signal
from game.words import _

AWAY_SECONDS, SLOW_SECONDS = 30, 60  # before the others may call a stand-in
NUDGE_SECONDS = 15  # before a first nudge, and between one and the next
SIGNAL_SECONDS = 3


def with_stand_in(now: Attendance, seat: int) -> Attendance:
    """One that begins while its guest is away ends when they return."""
    resting = now.resting - {seat} if seat in now.away else now.resting | {seat}
    return now._replace(
        stand_ins=now.stand_ins | {seat},
        resting=resting,
        slow=now.slow - {seat},
        overdue=now.overdue - {seat},
    )


def without_stand_in(now: Attendance, seat: int) -> Attendance:
    return now._replace(stand_ins=now.stand_ins - {seat}, resting=now.resting - {seat})


def after_the_match(now: Attendance) -> Attendance:
    """Whoever is here has their seat back, to be asked about the next. Others get it on return."""
    return now._replace(stand_ins=now.stand_ins & now.away, resting=frozenset())


class Roster:
    def __init__(self) -> None:
        self._now = 0.0
        # Since when, by seat.
        self._away: dict[int, float] = {}
        self._awaited: dict[int, float] = {}
        self._nudged: dict[int, float] = {}
        self._signalled: dict[int, float] = {}
        self._numbers = count(1)

    def restart(self) -> None:
        """After any move, undo or deal."""
        self._awaited = {}

    def tick(self, now: Attendance, awaited: Collection[int], seconds: float) -> Attendance:
        """`awaited` are the people whom the table waits for."""
        absent, here = now.away - now.stand_ins, set(awaited) - now.away
        self._away = {seat: self._away.get(seat, self._now) for seat in absent}
        self._awaited = {seat: self._awaited.get(seat, self._now) for seat in here}
        self._now += seconds
        just_nudged = self._nudged.keys() - self._past(self._nudged, NUDGE_SECONDS)
        faded = self._past(self._signalled, SIGNAL_SECONDS)
        return now._replace(
            slow=self._past(self._awaited, NUDGE_SECONDS) - just_nudged,
            overdue=self._past(self._away, AWAY_SECONDS) | self._past(self._awaited, SLOW_SECONDS),
            signals=tuple(each for each in now.signals if each.seat not in faded),
        )

    def _past(self, since: dict[int, float], seconds: float) -> frozenset[int]:
        return frozenset(seat for seat, then in since.items() if self._now - then >= seconds)

    def grant(self, now: Attendance, seat: int, request: ask.Social) -> Attendance:
        match request:
            case ask.React(kind) if all(each.seat != seat for each in now.signals):
                return self._signal(now, Signal(next(self._numbers), seat, kind))
            case ask.React():
                raise RummyError(_("One at a time: your last is still showing."))
            case ask.Nudge(other) if other in now.slow - {seat}:
                self._nudged[other] = self._now
                nudge = Signal(next(self._numbers), seat, "nudge", other)
                return self._signal(now._replace(slow=now.slow - {other}), nudge)
            case ask.Nudge():
                raise RummyError(_("Give them a moment."))
            case ask.StandIn(other) if other in now.overdue | {seat}:
                return with_stand_in(now, other)
            case ask.StandIn():
                raise RummyError(_("No computer can stand in there now."))
            case ask.Start():
                return now._replace(starting=True)
            case ask.Again():
                now = now._replace(again=now.again | {seat})
        self._awaited.pop(seat, None)
        return without_stand_in(now, seat)

    def _signal(self, now: Attendance, signal: Signal) -> Attendance:
        self._signalled[signal.seat] = self._now
        others = (each for each in now.signals if each.seat != signal.seat)
        return now._replace(signals=(*others, signal))
