"""Whoever can sit in the arena: a level, `random`, or an outside bot."""

import importlib.util
import sys
import traceback
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

from game.ai import levels
from game.engine.errors import RummyError
from game.engine.legal import turn_moves
from game.engine.match import Round
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.referee import refusal
from game.engine.view import View, view_of

RANDOM = "random"

# Given the position, the seat's calls if it is asked for one, and a way to get the round so far.
Player = Callable[[Position, list[Move], Callable[[], Round]], Move | None]


class PlayerError(RummyError):
    """A player that can't be seated, or that broke off a round."""


def player_named(name: str, chance: Random) -> Player:
    if name == RANDOM:
        return lambda position, calls, _: chance.choice(calls or list(turn_moves(position)))
    if name in levels.LEVELS:
        return partial(_ask_level, name)
    return partial(_ask_bot, name)


def check_name(name: str) -> None:
    if name != RANDOM and name not in levels.LEVELS and not Path(name).is_file():
        known = ", ".join([*levels.LEVELS, RANDOM])
        raise PlayerError(f"{name} is no player. Give one of {known}, or a Python file's path.")


def bot_view(view: View) -> dict[str, Any]:
    """The view as outside bots get it. It is built afresh, so a bot can't spoil another's."""
    position = view.position
    return {
        "seat": view.seat,
        "dealer": position.dealer,
        "dealt": position.dealt,
        "stock_size": len(position.stock),
        "rules": asdict(position.rules),
        "hand": list(view.hand),
        "discards": list(position.discards),
        "owed": list(position.owed),
        "hand_sizes": [len(hand) for hand in position.hands],
        "totals": list(view.totals),
        "melds": [str(meld) for meld in position.melds],
        "upcard": view.first_discards[0],
        "moves": [str(move) for move in view.moves],
    }


def _ask_level(
    level: str, position: Position, calls: list[Move], so_far: Callable[[], Round]
) -> Move | None:
    if calls:
        return levels.choose_call(level, view_of(so_far(), calls[0].seat))
    move = levels.choose(level, view_of(so_far(), position.turn))
    if reason := refusal(position, move):
        raise PlayerError(f"{level} chose {str(move)!r}, which is not legal. {reason}")
    return move


def _ask_bot(
    path: str, position: Position, calls: list[Move], so_far: Callable[[], Round]
) -> Move | None:
    legal = {str(move): move for move in calls or turn_moves(position)}
    view = bot_view(view_of(so_far(), calls[0].seat if calls else position.turn))
    choose = _load(path)
    try:
        answer = choose(view, list(legal))
    except (Exception, SystemExit) as error:
        raise PlayerError(f"{path} raised {_describe(error, path)}.") from None
    if answer is None and calls:
        return None
    if not isinstance(answer, str) or answer not in legal:
        raise PlayerError(f"{path} returned {answer!r:.80}, which is not one of its legal moves.")
    return legal[answer]


@cache
def _load(path: str) -> Callable[[dict[str, Any], list[str]], object]:
    spec = importlib.util.spec_from_file_location(f"bot_{_load.cache_info().currsize}", path)
    if not (spec and spec.loader):
        raise PlayerError(f"{path} is not a Python file.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(Path(path).resolve().parent))  # as for a script, its neighbours import
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise PlayerError(f"{path} can't be loaded: {_describe(error, path)}.") from None
    choose: Callable[[dict[str, Any], list[str]], object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise PlayerError(f"{path} defines no choose(view, legal).")
    return choose


def _describe(error: BaseException, path: str) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [each.lineno for each in frames if Path(each.filename).name == Path(path).name]
    what = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":.")[:300]
    return f"{what} (line {lines[-1]})" if lines else what
