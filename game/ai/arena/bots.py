"""An outside bot: a Python file that defines `choose(view, legal)`."""

import importlib.util
import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from game.ai.arena.watchdog import watched
from game.ai.players import PlayerError
from game.engine.legal import calls, turn_moves
from game.engine.moves import Move
from game.engine.view import View


class Bot:
    def __init__(self, path: str) -> None:
        self._path = path

    def move(self, view: View) -> Move:
        move = self._ask(view, turn_moves(view.position), may_decline=False)
        assert move
        return move

    def call(self, view: View) -> Move | None:
        return self._ask(view, calls(view.position, view.seat), may_decline=True)

    def _ask(self, view: View, moves: Iterable[Move], may_decline: bool) -> Move | None:
        path, legal = self._path, {str(move): move for move in moves}
        if not legal:
            return None
        with watched(path):
            choose = _load(path)
            try:
                answer = choose(bot_view(view), list(legal))
            except (Exception, SystemExit) as error:
                raise PlayerError(f"{path} raised {_describe(error, path)}.") from None
        if answer is None and may_decline:
            return None
        if not isinstance(answer, str) or answer not in legal:
            raise PlayerError(
                f"{path} returned {answer!r:.80}, which is not one of its legal moves."
            )
        return legal[answer]


def bot_view(view: View) -> dict[str, Any]:
    """The view as outside bots get it. It is built afresh, so a bot can't spoil another's."""
    position = view.position
    return {
        "seat": view.seat,
        "round": view.round_number,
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
        "upcard": next(iter(view.first_discards), None),  # a set-up position may have none
        "moves": [str(move) for move in view.moves],
    }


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
