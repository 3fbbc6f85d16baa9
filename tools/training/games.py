"""Rounds played by the engine among players of all kinds, to fit and check the small models."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from game.ai.arena.bots import Bot
from game.ai.arena.rounds import play_round
from game.ai.levels import computer
from game.ai.players import Player
from game.engine.match import Match, Round
from game.engine.rules import PRESETS

T = TypeVar("T")

_BOTS = sorted((Path(__file__).parents[1] / "bots").glob("*.py"))
_PRESETS = {"classic": 10, "600": 5, "family": 2, "joker": 2, "book": 1}
_SEATS = {2: 46, 3: 32, 4: 14, 5: 3, 6: 3, 8: 2}
_PLAYERS = {"master": 60, "expert": 6, "wily": 6, "sharp": 8, "steady": 8, "beginner": 4, "bot": 8}


class Game(NamedTuple):
    played: Round
    players: list[str]

    def steps(self) -> Iterator[Round]:
        """The round before each of its moves."""
        moves = self.played.moves
        for count, position in zip(range(len(moves)), self.played.positions(), strict=False):
            yield self.played._replace(moves=moves[:count], position=position)


def _pick(chance: Random, weights: dict[T, int]) -> T:
    return chance.choices(list(weights), list(weights.values()))[0]


def _entrant(chance: Random) -> tuple[str, Player]:
    kind = _pick(chance, _PLAYERS)
    if kind == "bot":
        return kind, Bot(str(chance.choice(_BOTS)))
    return kind, computer(kind, looks_ahead=False)


def game(seed: int) -> Game:
    chance = Random(f"games {seed}")
    preset, seats = _pick(chance, _PRESETS), _pick(chance, _SEATS)
    rules = replace(PRESETS[preset], partners=chance.random() < 0.2)
    match = Match.new(rules, seats, chance.getrandbits(40))
    start = match.deal(chance.choice(rules.deal_sizes(seats))).rounds[0]
    kinds, players = zip(*(_entrant(chance) for _ in range(seats)), strict=True)
    return Game(play_round(start, players)[0], list(kinds))
