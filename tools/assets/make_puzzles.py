"""Mines assets/puzzles.json from played games; with --prove, proves the answers of those there."""

import json
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any, NamedTuple

import msgspec

from game.ai.levels import choose
from game.engine.cards import JOKER
from game.engine.deals import Deal, opening_position
from game.engine.effects import advance
from game.engine.legal import takes
from game.engine.match import Match
from game.engine.melds import melds_in, parse_meld
from game.engine.position import Position
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.progress.puzzles import Puzzle, Theme, read_puzzles
from game.resources import ASSETS
from game.storage.format.rounds import written_round
from tools.assets.puzzle_search import Answer, TooLargeError, answers, greedy

FILE = ASSETS / "puzzles.json"
GRADES = 5
# How many of each kind each preset gives. Only Rummy 600 has jokers to steal.
WANTED: dict[str, dict[Theme, int]] = {
    "classic": {"dig": 30, "order": 25, "split": 25},
    "family": {"dig": 30, "order": 25, "split": 25},
    "600": {"dig": 15, "order": 15, "split": 15, "steal": 35},
}
MOST_CARDS = 19  # in the hand and the row, so that a person can take it in
MOST_STATES = 1500
LEAST_GAIN = 4  # over the obvious play


class Find(NamedTuple):
    deal: Deal
    answer: Answer
    is_to_go_out: bool
    theme: Theme

    @property
    def difficulty(self) -> float:
        take, *plays = self.answer.moves
        twist = {"dig": 0, "order": 3, "split": 3, "steal": 3}[self.theme]
        twist += 3 * sum(JOKER in move.cards or move.verb == "swap" for move in plays)
        return 2 * len(plays) + take.number / 2 + twist + len(self.deal.hands[0]) / 4


def as_set_up(position: Position) -> Deal:
    """Turned round so that the seat to move is seat 0."""
    turn, seats = position.turn, position.seats
    melds = (
        meld._replace(seats=tuple((s - turn) % seats for s in meld.seats))
        for meld in position.melds
    )
    hands = position.hands[turn:] + position.hands[:turn]
    as_read = tuple(parse_meld(str(meld)) for meld in melds)
    return Deal(seats - 1, position.dealt, hands, position.discards, position.stock, as_read)


def examine(preset: str, deal: Deal) -> Find | None:
    """The obvious play is the shallowest take that scores, and then the biggest plays first."""
    start = opening_position(PRESETS[preset], deal)
    tries = {take: greedy(start, take) for take in takes(start)}
    obvious = next((each for each in tries.values() if each.points), None)
    if not obvious or obvious.goes_out:
        return None
    found = list(answers(start, most=MOST_STATES))
    out = next((each for each in found if each.goes_out), None)
    best = out or max(found, key=lambda each: each.points)

    def meets_goal(answer: Answer) -> bool:
        return answer.goes_out if out else answer.points > best.points - LEAST_GAIN

    if meets_goal(obvious):
        return None
    hand = advance(start, best.moves[0]).hand
    longer = [set(words) for words in melds_in(hand, start.rules)]
    theme: Theme = "order"
    if any(map(meets_goal, tries.values())):
        theme = "dig"
    elif not any(map(meets_goal, answers(start, lambda move: move.verb != "swap"))):
        theme = "steal"
    elif any(set(m.table_cards) < each for m in best.moves if m.verb == "meld" for each in longer):
        theme = "split"
    return Find(deal, best, bool(out), theme)


def positions(preset: str) -> Iterator[Iterator[Position]]:
    """For each game, the starts of its turns. Beginners leave the most lying in the row."""
    rules = PRESETS[preset]
    for seed in count():
        chance = Random(seed)
        seats = chance.choice((2, 2, 3, 3, 4))
        size = chance.choice([each for each in rules.deal_sizes(seats) if 6 <= each <= 13])
        match = Match.new(rules, seats, seed).deal(size)
        while match.in_round:
            match = match.play(choose("beginner", view_of(match.rounds[0], match.position.turn)))
        yield (
            each
            for each in match.rounds[0].positions()
            if not (each.drawn or each.over) and each.stock and each.melds
            if len(each.discards) > 2 and len(each.hand) + len(each.discards) <= MOST_CARDS
        )


def mine(preset: str) -> list[Find]:
    """One at most from each game, so that no two are nearly the same."""
    lacking, finds = Counter(WANTED[preset]), []
    for game in positions(preset):
        found = []
        for position in game:
            with suppress(TooLargeError):
                found.append(examine(preset, as_set_up(position)))
        if useful := [each for each in found if each and lacking[each.theme]]:
            finds.append(min(useful, key=lambda each: each.theme == "dig"))
            lacking[finds[-1].theme] -= 1
        if not +lacking:
            break
    return sorted(finds, key=lambda each: each.difficulty)


def written(preset: str, find: Find, grade: int) -> dict[str, Any]:
    match = Match.new(PRESETS[preset], len(find.deal.hands), 0).start(find.deal)
    round_ = msgspec.to_builtins(written_round(match.rounds[0]))
    goal = {"out": True} if find.is_to_go_out else {"points": find.answer.points}
    puzzle = {
        "id": f"{preset}-{zlib.crc32(json.dumps(round_).encode()):08x}",
        "grade": grade,
        **goal,
        "theme": find.theme,
        "solution": [str(move) for move in find.answer.moves],
    }
    return {"format": 1, "puzzle": puzzle, "rules": {"preset": preset}, "rounds": [round_]}


def is_proved(puzzle: Puzzle) -> bool:
    """That its solution meets its goal, and that nothing does better."""
    match = puzzle.start.match
    found = list(answers(match.position))
    for move in puzzle.solution:
        match = match.play(move)
    is_best = puzzle.points is None or puzzle.points == max(each.points for each in found)
    return is_best and puzzle.is_done(match)


def main() -> None:
    if "--prove" not in sys.argv:
        ranked = sorted(
            (at / len(finds), order, preset, find)
            for order, preset in enumerate(WANTED)
            for finds in [mine(preset)]
            for at, find in enumerate(finds)
        )
        lines = (json.dumps(written(p, find, int(at * GRADES) + 1)) for at, _, p, find in ranked)
        FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n")
    puzzles = read_puzzles(FILE)
    if wrong := [each.id for each in puzzles if not is_proved(each)]:
        sys.exit(f"Wrong answers: {', '.join(wrong)}")
    print(f"All {len(puzzles)} puzzles are proved.")


if __name__ == "__main__":
    main()
