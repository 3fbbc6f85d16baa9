from collections import Counter

import pytest

from game.engine.legal import takes
from game.engine.moves import parse_move
from game.engine.referee import apply
from game.progress.puzzles import read_puzzles
from game.resources import ASSETS
from tests.engine.plain_search import plain_legal, plain_scores
from tools.assets.make_puzzles import examine, greedy, is_believable

PUZZLES = read_puzzles(ASSETS / "puzzles.json")
SAMPLE = [*PUZZLES[:56:4], *[each for each in PUZZLES if each.points is None][:3]]


def test_there_are_enough_of_each_preset_and_each_has_a_believable_row_and_a_solution():
    kinds = Counter(each.preset for each in PUZZLES)
    assert len(kinds) == 3 and min(kinds.values()) >= 12
    assert len({each.id for each in PUZZLES}) == len(PUZZLES) >= 80
    for puzzle in PUZZLES:
        match = puzzle.start.match
        assert (match.position.turn, match.rounds[0].moves, puzzle.is_done(match)) == (0, (), False)
        assert is_believable(match.position)
        for move in puzzle.solution:
            assert puzzle.objection(match, (move,)) is None
            match = match.play(move)
        assert puzzle.is_done(match)


def ends_of_the_turn(position, seen):
    """By the plain search, which shares nothing with the tool that found the answers."""
    state = (
        tuple(sorted(position.hands[0])),
        tuple(sorted(position.melds)),
        position.owed,
        position.drawn,
    )
    if position.over or position.turn:
        yield position
    elif state not in seen:
        seen.add(state)
        for text in plain_legal(position) - {"0 draw"}:
            yield from ends_of_the_turn(apply(position, parse_move(text)), seen)


def on_the_table(position):
    return plain_scores(position._replace(hands=((),) * position.seats, ending=None), ())[0]


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_an_answer_is_the_best_there_is_and_the_obvious_play_falls_short(puzzle):
    start = puzzle.start.match.position
    ends = list(ends_of_the_turn(start, set()))
    if puzzle.points is None:
        assert any(end.went_out == 0 for end in ends)
    else:
        assert max(map(on_the_table, ends)) - on_the_table(start) == puzzle.points
    assert examine(puzzle.preset, puzzle.start.match.rounds[0].deal).theme == puzzle.theme


def test_none_above_the_first_grade_falls_to_the_deepest_take_and_the_biggest_plays():
    for puzzle in (each for each in PUZZLES if each.grade > 1):
        start = puzzle.start.match.position
        made = greedy(start, max(takes(start)))
        assert made.points < puzzle.points if puzzle.points else not made.goes_out
