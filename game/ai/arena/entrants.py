"""Who a name on the command line stands for."""

from pathlib import Path
from random import Random

from game.ai.arena.bots import Bot
from game.ai.levels import computer
from game.ai.players import Player, PlayerError, RandomPlayer
from game.model.characters import CHARACTERS
from game.model.seats import LEVELS
from game.words import _

RANDOM = "random"


def player_named(name: str, chance: Random) -> Player:
    level, colon, character = name.partition(":")
    if name == RANDOM:
        return RandomPlayer(chance)
    if level in LEVELS and (not colon or character.lower() in CHARACTERS):
        return computer(level, character.lower())
    if Path(name).is_file():
        return Bot(name)
    if level in LEVELS:
        known = ", ".join(CHARACTERS)
        raise PlayerError(
            _("{name} names no character. Give one of {known}.", name=name, known=known)
        )
    known = ", ".join([*LEVELS, RANDOM])
    raise PlayerError(
        _(
            "{name} is no player. Give one of {known}, or a Python file's path.",
            name=name,
            known=known,
        )
    )
