"""Points on their way to a seat's score: they fly there, and it counts up."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from pygame import Vector2

from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.sound import NOTES
from game.ui.table.draw import pictures
from game.words import number

_FLIGHT = 0.7  # seconds, of which it hovers for the first half
_BEAT = 0.075
_POINTS_A_NOTE = 6
# At a round's end, the second at which each column of the count starts, and how long it takes.
COLUMNS = {"table": (0.5, 0.5), "hand": (1.1, 0.5), "round": (1.7, 0.3), "total": (2.2, 0.9)}
_WHOLE_COUNT = sum(COLUMNS["total"])


@dataclass
class Counter:
    """A figure that shows late, and in steps."""

    shown: int = 0
    goal: int = 0
    wait: float = 0
    beats: int = 0
    left: int = 0

    def set(self, value: int) -> None:
        self.shown, self.goal, self.left = value, value, 0

    def count_to(self, goal: int, after: float) -> None:
        self.goal, self.wait = goal, after
        self.beats = self.left = min(abs(goal - self.shown) // _POINTS_A_NOTE + 1, len(NOTES))

    @property
    def is_counting(self) -> bool:
        return 0 < self.left < self.beats

    def update(self, seconds: float) -> str | None:
        """Gives the note to sound, if it has just stepped up."""
        self.wait -= seconds
        note = None
        while self.left and self.wait <= 0:
            step = round((self.goal - self.shown) / self.left)
            note = NOTES[self.beats - self.left] if step > 0 else None
            self.shown, self.left, self.wait = self.shown + step, self.left - 1, self.wait + _BEAT
        return note


@dataclass
class Flight:
    points: int
    start: Vector2
    end: Vector2
    age: float = 0


class ScoreAnimation:
    def __init__(self, seats: int, sound: Callable[[str, int | None], object]) -> None:
        """`sound` is given a note, and the seat that it comes from."""
        self.gains = [Counter() for _ in range(seats)]
        self._counted = _WHOLE_COUNT  # seconds
        self.flights: list[Flight] = []
        self._sound = sound

    @property
    def is_counting(self) -> bool:
        return self._counted < _WHOLE_COUNT

    def start_the_count(self) -> None:
        self._counted = 0

    def share(self, column: str) -> float:
        """How much of it has been counted, in as many steps as there are notes."""
        start, length = COLUMNS[column]
        steps = min(max(self._counted - start, 0) / length, 1) * len(NOTES)
        return ceil(steps) / len(NOTES) if self.is_counting else 1

    def fly(self, seat: int, gain: int, start: Vector2, end: Vector2) -> None:
        """Brings the seat's gain in this round to a new figure."""
        if points := gain - self.gains[seat].goal:
            self.flights.append(Flight(points, start, end))
            self.gains[seat].count_to(gain, _FLIGHT)

    def settle(self) -> None:
        self.flights.clear()
        self._counted = _WHOLE_COUNT
        for each in self.gains:
            each.set(each.goal)

    def update(self, seconds: float) -> bool:
        was_busy = self.is_counting or bool(self.flights) or any(each.left for each in self.gains)
        before = self.share("total")
        self._counted += seconds
        if (share := self.share("total")) != before:
            self._sound(NOTES[round(share * len(NOTES)) - 1], None)
        for flight in self.flights:
            flight.age += seconds
        self.flights = [flight for flight in self.flights if flight.age < _FLIGHT]
        for seat, gain in enumerate(self.gains):
            if note := gain.update(seconds):
                self._sound(note, seat)
        return was_busy

    def draw(self, canvas: Canvas, size: int) -> None:
        for flight in self.flights:
            share = flight.age / _FLIGHT
            above = flight.start - (0, size * 0.6 * min(share * 2, 1))
            place = above.lerp(flight.end, max(share * 2 - 1, 0) ** 2)
            ink = theme.GOLD if flight.points > 0 else theme.BAD
            label = text.render(number(flight.points, signed=True), size, ink, bold=True)
            ground = pictures.plate((label.width + size // 2, label.height), size // 2, theme.PANEL)
            canvas.blit(ground, ground.get_rect(center=place))
            canvas.blit(label, label.get_rect(center=place))
