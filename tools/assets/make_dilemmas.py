"""Adds to assets/dilemmas.json, the puzzles of judgement, from rounds that the top level plays.

Its argument is the first deal number to try. It can be stopped at any time.
"""

import json
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import Any, NamedTuple

import msgspec

from game.ai import options
from game.ai.appraisal import Appraiser
from game.ai.levels import choose
from game.ai.memory import recall
from game.ai.plays import Candidate
from game.engine.legal import discards, plays, takes
from game.engine.match import Match, Round
from game.engine.moves import Plan, parse_move
from game.engine.rules import PRESETS
from game.engine.view import View, view_of
from game.model.seats import LEVELS
from game.progress.choice_facts import exposure
from game.resources import ASSETS
from game.storage.format.rounds import written_round
from tools.assets.make_puzzles import grade_by, write
from tools.assets.puzzle_playouts import clear_gaps, next_move

FILE = ASSETS / "dilemmas.json"
WANTED = 18  # of each kind
_PRESETS = ("classic", "family", "classic", "600")
_MOST_CARDS = 22  # in the hand and the row, so that a person can take it in
_PROMISE = 10  # points by which the network must prefer the answer, for playouts to be worth it


class Question(NamedTuple):
    theme: str
    plans: list[Plan]  # the answer first

    @property
    def kind(self) -> tuple[str, bool]:
        """Each theme has as many answers of the one sort as of the other."""
        return self.theme, self.plans[0][0].verb in ("draw", "discard")


def _best_of_each(
    values: dict[Candidate, float], sort_of: Callable[[Candidate], object]
) -> list[tuple[Plan, float]]:
    best: dict[object, tuple[Plan, float]] = {}
    for each in sorted(values, key=values.__getitem__, reverse=True):
        best.setdefault(sort_of(each), (each.moves, values[each]))
    return list(best.values())


def question_in(view: View) -> Question | None:
    position, value = view.position, Appraiser(view, recall(view)).value
    if not position.drawn:
        found = options.draws(view)
        if len(list(takes(position))) > 3 or max(each.taken for each in found) < 3:
            return None
        theme, ranked = "take", _best_of_each({c: value(c) for c in found}, lambda c: c.moves[0])
        ranked = [(plan[:1], worth) for plan, worth in ranked]
    elif position.owed:
        return None
    elif any(plays(position)):
        values = options.endings(view, options.stops(view, prompt=False), value)
        if any(each.position.over for each in values):
            return None
        theme, ranked = "hold", _best_of_each(values, lambda each: bool(each.played))
    else:
        return _safe_discard(view)
    # Holding seldom costs much, so the network is seldom as sure that melding is right.
    promise = _PROMISE * (0.6 if theme == "hold" and ranked[0][0][0].verb != "discard" else 1)
    if len(ranked) < 2 or ranked[0][1] - ranked[1][1] < promise:
        return None
    return Question(theme, [plan for plan, _ in ranked])


def _safe_discard(view: View) -> Question | None:
    """Against the two cards that look best to a player who pays no heed to the row."""
    wary, unwary = (Appraiser(view, recall(view), each).value for each in (True, False))
    found = [Candidate((), view.position).then(move) for move in sorted(discards(view.position))]
    best = max(found, key=wary)
    tempting = [each for each in found if wary(best) - wary(each) >= _PROMISE]
    tempting = sorted(tempting, key=unwary, reverse=True)[:2]
    if len(tempting) < 2 or unwary(tempting[0]) < unwary(best) - _PROMISE:
        return None
    safe, *others = (exposure(view, each.position) for each in (best, *tempting))
    if safe.certain or safe.singles or not all(each.certain or each.singles for each in others):
        return None
    return Question("safe", [each.moves for each in (best, *tempting)])


def finds(level: str, view: View, question: Question) -> bool:
    move, answer = choose(level, view), question.plans[0][0]
    if question.theme == "hold":
        return (move.verb == "discard") == (answer.verb == "discard")
    if question.theme == "safe":  # any card will do that is as safe as the answer
        open_to = exposure(view, Candidate((), view.position).then(move).position)
        return not (open_to.certain or open_to.singles)
    return move == answer


def choices_in(preset: str, seed: int) -> Iterator[Round]:
    """A round, before each move of the first seat's."""
    chance, rules = Random(seed), PRESETS[preset]
    seats = chance.choice((2, 2, 2, 3))
    size = chance.choice([each for each in rules.deal_sizes(seats) if 7 <= each <= 13])
    played = Match.new(rules, seats, seed).deal(size).rounds[0]
    while not (position := played.position).over:
        is_small = len(position.hand) + len(position.discards) <= _MOST_CARDS
        if position.turn == 0 and is_small and position.stock and len(played.moves) > 6:
            yield played
        played = played.play(next_move(played))


def mine(first_seed: int, had: Counter[tuple[str, bool]]) -> Iterator[dict[str, Any]]:
    """One at most from each round. The kinds are kept level, so that it can be stopped early."""
    for seed in count(first_seed):
        preset = _PRESETS[seed % len(_PRESETS)]
        for played in choices_in(preset, seed):
            view = view_of(played, 0)
            question = question_in(view)
            if not question or had[question.kind] >= min(WANTED, 4 + had.total() // 5):
                continue
            if question.theme == "take" and all(finds(each, view, question) for each in LEVELS):
                continue
            if clear := clear_gaps(played, question.plans):
                had[question.kind] += 1
                yield written(preset, played, question, [gap.points for gap in clear[0]], clear[1])
                break
        if had.total() >= 5 * WANTED:
            return


def written(
    preset: str, played: Round, question: Question, costs: list[float], deals: int
) -> dict[str, Any]:
    round_ = msgspec.to_builtins(written_round(played))
    puzzle = {
        "id": f"{preset}-{zlib.crc32(json.dumps(round_).encode()):08x}",
        "grade": grade_by(lambda level: finds(level, view_of(played, 0), question)),
        "theme": question.theme,
        "deals": deals,
        "options": [
            {"moves": [str(move) for move in plan], "cost": round(cost)}
            for plan, cost in zip(question.plans, [0, *costs], strict=True)
        ],
    }
    return {"format": 1, "puzzle": puzzle, "rules": {"preset": preset}, "rounds": [round_]}


def main() -> None:
    found = json.loads(FILE.read_bytes()) if FILE.exists() else []
    firsts = ((each["puzzle"]["theme"], each["puzzle"]["options"][0]["moves"][0]) for each in found)
    had = Counter(Question(theme, [(parse_move(move),)]).kind for theme, move in firsts)
    for puzzle in mine(int(sys.argv[1]), had):
        found.append(puzzle)
        write(FILE, found)


if __name__ == "__main__":
    main()
