"""What every kind of player answers to. Each is given one seat's view, and nothing else."""

from random import Random
from typing import Protocol

from game.engine.errors import RummyError
from game.engine.legal import calls, turn_moves
from game.engine.moves import Move
from game.engine.view import View


class PlayerError(RummyError):
    """A player that can't be seated, or that broke off a round."""


class Player(Protocol):
    def move(self, view: View) -> Move:
        """On its turn."""

    def call(self, view: View) -> Move | None:
        """After another seat's discard."""


class RandomPlayer:
    """Any legal move, all equally likely."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def move(self, view: View) -> Move:
        return self._chance.choice(list(turn_moves(view.position)))

    def call(self, view: View) -> Move | None:
        return self._chance.choice(list(calls(view.position, view.seat)) or [None])
