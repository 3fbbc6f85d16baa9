"""A few seconds of falling suits and spangles."""

import math
import random
from dataclasses import dataclass

import pygame

from game.ui.art.symbols import suit_symbol
from game.ui.shell import theme

_PIECES = 110


@dataclass(frozen=True)
class _Piece:
    x: float  # as a share of the window
    delay: float
    speed: float
    sway: float
    suit: str | None
    colour: tuple[int, int, int]


class Confetti:
    def __init__(self) -> None:
        chance = random.Random()
        self._age = 0.0
        self._pieces = [
            _Piece(
                x=chance.random(),
                delay=chance.uniform(-0.3, 2.2),
                speed=chance.uniform(0.3, 0.55),
                sway=chance.uniform(2, 6),
                suit=chance.choice([*"CDHS", None, None, None]),
                colour=chance.choice(theme.SEATS),
            )
            for _ in range(_PIECES)
        ]

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether anything was still falling."""
        falling = bool(self._pieces)
        self._age += seconds
        self._pieces = [piece for piece in self._pieces if self._depth(piece) < 1.05]
        return falling

    def _depth(self, piece: _Piece) -> float:
        return (self._age - piece.delay) * piece.speed - 0.05

    def draw(self, surface: pygame.Surface, side: int) -> None:
        for piece in self._pieces:
            phase = self._age * piece.sway + piece.x * 50
            x = piece.x * surface.width + math.sin(phase / 2) * side
            y = self._depth(piece) * surface.height
            if piece.suit:
                surface.blit(suit_symbol(piece.suit, side, piece.colour), (x, y))
            else:
                flutter = abs(math.cos(phase)) * side / 2 + 1
                pygame.draw.rect(surface, piece.colour, (x, y, side / 2, flutter))
