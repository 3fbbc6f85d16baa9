"""Hints."""

from typing import NamedTuple

from game.ai.levels import choose
from game.engine.cards import names
from game.engine.moves import Move
from game.engine.view import View


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View, seconds: float | None = None) -> Hint:
    move = choose("expert", view, seconds)
    return Hint(
        move, f"{move.verb.title()} {names(move.words) if move.words else ''}".strip() + "."
    )
