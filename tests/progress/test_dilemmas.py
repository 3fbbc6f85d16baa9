from collections import Counter
from functools import reduce
from itertools import combinations, pairwise
from random import Random

import pytest

from game.ai.memory import recall
from game.engine.legal import discards
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.referee import apply, refusal
from game.engine.view import view_of
from game.progress.choice_facts import exposure
from game.progress.dilemmas import read_dilemmas
from game.progress.puzzles import all_puzzles
from game.resources import ASSETS
from tools.assets.puzzle_playouts import LEAST_GAP, gaps, redealt, summed_up

DILEMMAS = read_dilemmas(ASSETS / "dilemmas.json")
SAFE = [each for each in DILEMMAS if each.theme == "safe"]


def test_each_theme_has_answers_of_both_sorts_and_every_grade_has_puzzles():
    kinds = Counter((d.theme, d.solution[0].verb in ("draw", "discard")) for d in DILEMMAS)
    assert len(kinds) == 5 and min(kinds.values()) >= 5
    grades = Counter(each.grade for each in all_puzzles())
    assert sorted(grades) == [1, 2, 3, 4, 5] and min(grades.values()) >= 10
    assert len({each.id for each in all_puzzles()}) == len(all_puzzles())


def test_only_the_answer_is_right_and_the_rest_are_clearly_worse():
    for dilemma in DILEMMAS:
        start = dilemma.start.match
        assert not dilemma.is_done(start)
        for at, (plan, cost) in enumerate(dilemma.options):
            reduce(Match.play, plan, start)
            assert dilemma.objection(start, plan[:1]) is None
            verdict = dilemma.verdict(start.play(plan[0]))
            assert verdict.is_right == (at == 0) == (cost < LEAST_GAP)
            assert all(line.facts for line in verdict.lines)


def test_a_new_deal_of_the_unseen_cards_changes_nothing_that_the_seat_knows():
    for dilemma in DILEMMAS[::5]:
        played = dilemma.start.match.rounds[0]
        other = redealt(played, Random(1))
        assert view_of(other, 0) == view_of(played, 0) and other.position != played.position
        for hand, shown in zip(other.position.hands, recall(dilemma.view).shown, strict=True):
            assert not Counter(shown) - Counter(hand)


@pytest.mark.long
def test_the_clearest_answer_wins_on_fresh_deals_too():
    dilemma = max(DILEMMAS, key=lambda each: min(option.cost for option in each.options[1:]))
    plans = [option.plan for option in dilemma.options]
    found = summed_up(gaps(dilemma.start.match.rounds[0], plans, range(1000, 1008)))
    assert all(gap.points > LEAST_GAP for gap in found)


def depths(position):
    every = range(1, len(position.discards) + 1)
    return {at for at in every if not refusal(position, Move(position.turn, "take", at))}


@pytest.mark.parametrize("dilemma", SAFE[:2], ids=lambda each: each.id)
def test_what_is_said_to_punish_a_discard_is_what_the_referee_allows(dilemma):
    memory = recall(dilemma.view)
    for (move,), _ in dilemma.options:
        after = apply(dilemma.view.position, move)._replace(stock=())
        seat, found = after.turn, exposure(dilemma.view, after)

        def opened(*cards, after=after, seat=seat):
            shown = (*memory.shown[seat], *cards)
            if len(shown) > len(after.hand):
                return 0
            held = after._replace(hands=after.hands_with(seat, shown + after.hand[len(shown) :]))
            now = depths(held)
            had = {depth + 1 for depth in depths(held._replace(discards=held.discards[:-1]))}
            return max(now - had, default=0)

        assert found.certain == opened()
        assert found.singles == {c: opened(c) for c in memory.unseen if opened(c) > found.certain}
        if not (found.certain or found.singles):
            pairs = set(combinations(sorted(memory.unseen), 2))
            assert found.pairs == sum(opened(*two) > 0 for two in pairs)


def test_the_order_of_a_kind_gives_no_answer_away():
    for theme in ("take", "hold"):
        alike = [each for each in all_puzzles() if each.theme == theme]
        waits = [each.solution[0].verb in ("draw", "discard") for each in alike]
        assert sum(a != b for a, b in pairwise(waits)) > len(waits) / 4


def test_a_verdict_on_holding_calls_no_discard_ones_own_that_was_not_made():
    dilemma = next(d for d in DILEMMAS if (d.theme, d.solution[0].verb) == ("hold", "discard"))
    start = dilemma.start.match
    other = next(move for move in discards(start.position) if move != dilemma.solution[0])
    own = next(line for line in dilemma.verdict(start.play(other)).lines if line.is_chosen)
    assert own.title == "Hold your cards back" and "At best: Play nothing" in own.facts


def test_most_answers_about_digging_and_holding_come_with_the_coachs_reason():
    asked = [each for each in DILEMMAS if each.theme != "safe"]
    told = [each for each in asked if each._why(each.solution, each.options[1].plan)]
    assert len(told) > 0.8 * len(asked)
