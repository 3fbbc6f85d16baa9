"""Points on their way to a seat's score: they fly there, and it counts up."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Vector2

from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.sound import NOTES
from game.ui.table.draw import pictures
from game.words import number

_FLIGHT = 0.7  # seconds, of which it hovers for the first half
_BEAT = 0.075
_POINTS_A_NOTE = 6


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
    age: float  # below nought until it sets off


class ScoreAnimation:
    def __init__(self, seats: int, sound: Callable[[str, int], object]) -> None:
        """`sound` is given a note, and the seat that it comes from."""
        self.gains, self.totals = ([Counter() for _ in range(seats)] for _ in range(2))
        self.flights: list[Flight] = []
        self._sound = sound

    @property
    def is_busy(self) -> bool:
        return bool(self.flights) or any(each.left for each in (*self.gains, *self.totals))

    def fly(self, seat: int, gain: int, start: Vector2, end: Vector2, after: float = 0) -> None:
        """Brings the seat's gain in this round to a new figure."""
        if points := gain - self.gains[seat].goal:
            self.flights.append(Flight(points, start, end, -after))
            self.gains[seat].count_to(gain, after + _FLIGHT)

    def settle(self) -> None:
        self.flights.clear()
        for each in (*self.gains, *self.totals):
            each.set(each.goal)

    def update(self, seconds: float) -> bool:
        was_busy = self.is_busy
        for flight in self.flights:
            flight.age += seconds
        self.flights = [flight for flight in self.flights if flight.age < _FLIGHT]
        for seat, (gain, total) in enumerate(zip(self.gains, self.totals, strict=True)):
            total.update(seconds)
            if note := gain.update(seconds):
                self._sound(note, seat)
        return was_busy

    def draw(self, canvas: Canvas, size: int) -> None:
        for flight in self.flights:
            if flight.age >= 0:
                share = flight.age / _FLIGHT
                above = flight.start - (0, size * 0.6 * min(share * 2, 1))
                place = above.lerp(flight.end, max(share * 2 - 1, 0) ** 2)
                figure = number(flight.points, signed=True)
                ink = theme.GOLD if flight.points > 0 else theme.BAD
                label = text.render(figure, size, ink, bold=True)
                ground = pictures.plate(
                    (label.width + size // 2, label.height), size // 2, theme.PANEL
                )
                canvas.blit(ground, ground.get_rect(center=place))
                canvas.blit(label, label.get_rect(center=place))
