"""Tops up assets/puzzles.json from played games, grades them all, and proves their answers.

With --prove, it only proves them.
"""

import json
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import chain, count
from pathlib import Path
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
from game.engine.routes import lay_offs
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.model.seats import LEVELS
from game.progress.puzzles import Puzzle, Theme, read_puzzles
from game.resources import ASSETS
from game.storage.format.rounds import written_round
from tools.assets.puzzle_search import Answer, TooLargeError, answers, greedy

FILE = ASSETS / "puzzles.json"
GRADES = 5
# How many of each kind each preset gives. Only Rummy 600 has jokers to steal.
WANTED: dict[str, dict[Theme, int]] = {
    "classic": {"dig": 8, "order": 8, "split": 8},
    "family": {"dig": 8, "order": 8, "split": 8},
    "600": {"dig": 5, "order": 5, "split": 5, "steal": 20},
}
MOST_CARDS = 19  # in the hand and the row, so that a person can take it in
MOST_STATES = 1500
_FIRST_SEED = 100_000
LEAST_GAIN = 4  # over the obvious play


class Find(NamedTuple):
    deal: Deal
    answer: Answer
    is_to_go_out: bool
    theme: Theme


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


def is_believable(position: Position) -> bool:
    """Nobody would leave a joker in the row, or cards that can be played just as they lie."""
    row = position.discards
    holding_it = position._replace(hands=position.hands_with(position.turn, row)).as_if_opened()
    return not (JOKER in row or lay_offs(holding_it) or any(melds_in(row, position.rules)))


def grade_by(finds: Callable[[str], bool]) -> int:
    """The place of the lowest level that finds an answer. The two highest share the last grade."""
    return min(next((at for at, level in enumerate(LEVELS, 1) if finds(level)), GRADES), GRADES)


def grade_of(puzzle: Puzzle) -> int:
    """One that falls to taking all that one can, and playing the most first, is of the lowest."""

    def finds(level: str) -> bool:
        match = puzzle.start.match
        while match.in_round and match.position.turn == 0 and not puzzle.is_done(match):
            move = choose(level, view_of(match.rounds[0], 0))
            if puzzle.objection(match, (move,)):
                return False
            match = match.play(move)
        return puzzle.is_done(match)

    start = puzzle.start.match
    greediest = greedy(start.position, max(takes(start.position))).moves
    return 1 if puzzle.is_done(reduce(Match.play, greediest, start)) else grade_by(finds)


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
    """For each game, the starts of its turns. Those of the lower levels leave more in the row."""
    rules = PRESETS[preset]
    for seed in count(_FIRST_SEED):
        chance = Random(seed)
        seats = chance.choice((2, 2, 3, 3, 4))
        size = chance.choice([each for each in rules.deal_sizes(seats) if 6 <= each <= 13])
        match = Match.new(rules, seats, seed).deal(size)
        while match.in_round:
            match = match.play(choose("sharp", view_of(match.rounds[0], match.position.turn)))
        yield (
            each
            for each in match.rounds[0].positions()
            if not (each.drawn or each.over) and each.stock and each.melds
            if len(each.discards) > 2 and len(each.hand) + len(each.discards) <= MOST_CARDS
            if is_believable(each)
        )


def mine(preset: str, kept: list[Puzzle]) -> Iterator[dict[str, Any]]:
    """One at most from each game, so that no two are nearly the same."""
    lacking, games = Counter(WANTED[preset]), positions(preset)
    lacking.subtract(each.theme for each in kept if each.preset == preset)
    while +lacking:
        found = []
        for position in next(games):
            with suppress(TooLargeError):
                found.append(examine(preset, as_set_up(position)))
        useful = [each for each in found if each and lacking[each.theme] > 0]
        entry = written(preset, useful[0]) if useful else None
        if entry and all(each.id != entry["puzzle"]["id"] for each in kept):
            lacking[useful[0].theme] -= 1
            yield entry


def write(path: Path, puzzles: list[dict[str, Any]]) -> None:
    path.write_text("[\n" + ",\n".join(map(json.dumps, puzzles)) + "\n]\n")


def written(preset: str, find: Find) -> dict[str, Any]:
    match = Match.new(PRESETS[preset], len(find.deal.hands), 0).start(find.deal)
    round_ = msgspec.to_builtins(written_round(match.rounds[0]))
    goal = {"out": True} if find.is_to_go_out else {"points": find.answer.points}
    puzzle = {
        "id": f"{preset}-{zlib.crc32(json.dumps(round_).encode()):08x}",
        "grade": GRADES,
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
        entries, kept = json.loads(FILE.read_bytes()), read_puzzles(FILE)
        for entry in chain.from_iterable(mine(preset, kept) for preset in WANTED):
            write(FILE, entries := [*entries, entry])
        for entry, puzzle in zip(entries, read_puzzles(FILE), strict=True):
            entry["puzzle"]["grade"] = grade_of(puzzle)
        write(FILE, entries)
    puzzles = read_puzzles(FILE)
    if wrong := [each.id for each in puzzles if not is_proved(each)]:
        sys.exit(f"Wrong answers: {', '.join(wrong)}")
    print(f"All {len(puzzles)} puzzles are proved.")


if __name__ == "__main__":
    main()
