"""Plays a level against the first release's `expert`, which searched by rollouts.

    python tools/bench/play_release.py RELEASES_PYTHON LEVEL --rules PRESET --seats N --deals N

RELEASES_PYTHON is that of an environment in which the first release is installed, compiled.
"""

import argparse
import pickle
import subprocess
from random import Random

from game.ai.arena import standings
from game.ai.arena.entrants import player_named
from game.ai.arena.rounds import Contest, play_deals
from game.ai.players import Player
from game.engine.moves import Move
from game.engine.rules import PRESETS
from game.engine.view import View

RELEASE = "first release"
SERVER = """
import pickle, sys
from game.ai import levels
from game.ai.quick.rollout import COMPILED

assert COMPILED
while sys.stdin.buffer.peek():
    question, view = pickle.load(sys.stdin.buffer)
    pickle.dump(getattr(levels, question)("expert", view), sys.stdout.buffer)
    sys.stdout.flush()
"""


class Release:
    """Its views and moves have the same shape as today's, so they can be sent as they are."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        self._questions, self._answers = process.stdin, process.stdout

    def move(self, view: View) -> Move:
        move = self._ask("choose", view)
        assert move
        return move

    def call(self, view: View) -> Move | None:
        return self._ask("choose_call", view)

    def _ask(self, question: str, view: View) -> Move | None:
        pickle.dump((question, view), self._questions)
        self._questions.flush()
        answer: Move | None = pickle.load(self._answers)
        return answer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("level")
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    players = (options.level, *[RELEASE] * (options.seats - 1))
    contest = Contest(players, PRESETS[options.rules], options.seed)
    command = [options.python, "-I", "-c", SERVER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def named(name: str, chance: Random) -> Player:
            return Release(process) if name == RELEASE else player_named(name, chance)

        outcomes = play_deals(contest, range(options.deals), named)
    print(standings.as_table(standings.summary(players, outcomes), options.rules))


if __name__ == "__main__":
    main()
