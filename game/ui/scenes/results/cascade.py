"""A few seconds of cards that leap from the foot of the window and bounce away."""

from dataclasses import dataclass
from random import Random

from game.engine.cards import DECK, RANKS
from game.model.settings import Settings
from game.ui.art.metrics import CardSize
from game.ui.card_pictures import picture_of
from game.ui.shell.canvas import Canvas

_GRAVITY = 2.2  # window heights a second, each second
_START = 1.15  # out of sight, below the floor
_BOUNCE = 0.72
_BETWEEN_CARDS = 0.11
_TRAIL, _TRAIL_GAP = 2, 0.022


@dataclass(frozen=True)
class _Leap:
    card: str
    start: float  # seconds
    x: float  # as shares of the window
    across: float
    up: float

    def place(self, now: float) -> tuple[float, float]:
        """With the floor at a height of 1."""
        age = left = now - self.start
        y, fall = _START, -self.up
        while True:
            landing = (-fall + (fall**2 + 2 * _GRAVITY * (1 - y)) ** 0.5) / _GRAVITY
            if left < landing or landing < 0.02:
                return self.x + self.across * age, min(y + fall * left + _GRAVITY * left**2 / 2, 1)
            left, y, fall = left - landing, 1, -(fall + _GRAVITY * landing) * _BOUNCE


class Cascade:
    def __init__(self) -> None:
        chance = Random()
        self._age = 0.0
        self._leaps = [
            _Leap(
                card,
                at * _BETWEEN_CARDS,
                x=0.35 + 0.1 * (at % 4),
                across=chance.uniform(0.2, 0.45) * (1 if at % 2 else -1),
                up=chance.uniform(1.6, 1.95),  # short of the headline
            )
            for at, card in enumerate(sorted(DECK, key=lambda card: -RANKS.index(card[0])))
        ]

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether anything was still moving."""
        was_moving = bool(self._leaps)
        self._age += seconds
        self._leaps = [
            leap
            for leap in self._leaps
            if self._age < leap.start or -0.2 < leap.place(self._age)[0] < 1.2
        ]
        return was_moving

    def draw(self, canvas: Canvas, height: int, settings: Settings) -> None:
        size = CardSize.of(height)
        for leap in self._leaps:
            for behind in range(_TRAIL, -1, -1):
                if (then := self._age - behind * _TRAIL_GAP) > leap.start:
                    x, y = leap.place(then)
                    place = x * canvas.width - size.width / 2, y * (canvas.height - height)
                    canvas.blit(picture_of(leap.card, size, settings), place)
