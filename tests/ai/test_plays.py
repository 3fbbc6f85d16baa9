from random import Random

import pytest

from game.ai.options import ended
from game.ai.plays import Candidate, fullest, may_go_out
from game.engine.cards import parse_cards
from game.engine.effects import advance
from game.engine.legal import plays
from game.engine.scoring import table_points
from tests.ai.samples import set_up

MELDS = ["5H@1 6H@1 7H@1", "9C@1 9D@1 9S@1", "JS@1 QS@1 KS@1"]
LOOSE = parse_cards("3H 4H 8H 9H TH JH 8C 8D 8S TC TD TS 7S 6S JD QD")


def best_by_trying_everything(position, seen):
    best = len(position.hands[0]) <= 1, table_points(position, 0)
    for move in () if position.over else plays(position):
        after = advance(position, move)
        if (state := frozenset(after.melds)) not in seen:
            seen.add(state)
            best = max(best, best_by_trying_everything(after, seen))
    return best


@pytest.mark.parametrize("preset", ["classic", "family"])
def test_no_order_of_play_does_better(preset):
    for seed in range(80):
        drawn, *hand = Random(seed).sample(LOOSE, 4 + seed % 5)
        options = {"melds": MELDS, "stock": drawn, "row": "2C", "preset": preset}
        position = set_up(" ".join(hand), "2D", moves=["0 draw"], **options).position
        after = fullest(Candidate((), position)).position
        found = len(after.hands[0]) <= 1, table_points(after, 0)
        assert found == best_by_trying_everything(position, set()), seed


def can_go_out(position, seen):
    seen.add(frozenset(position.melds))
    if len(position.hands[0]) <= 1:
        return True
    afters = (advance(position, move) for move in plays(position))
    return any(can_go_out(each, seen) for each in afters if frozenset(each.melds) not in seen)


def test_the_quick_test_passes_every_hand_that_jokers_can_take_out_and_fails_most_others():
    cards, verdicts = parse_cards("2H 3H 9H TH 8C 8D TC 7S 5S 3S 9D JD KD 4C 6C AC"), []
    for seed in range(200):
        drawn, *hand = Random(seed).sample(cards, 3 + seed % 4)
        options = {"melds": MELDS[:1], "stock": drawn, "row": "2C", "preset": "600"}
        hand += ["JK"] * (1 + (seed % 4 == 0))
        position = set_up(" ".join(hand), "2D", moves=["0 draw"], **options).position
        verdicts.append((can_go_out(position.as_if_opened(), set()), may_go_out(position)))
    assert (True, False) not in verdicts
    assert verdicts.count((True, True)) > 5
    assert verdicts.count((False, False)) > verdicts.count((False, True))


def test_a_meld_that_waits_for_the_points_to_open_is_not_broken_up():
    match = set_up("3C 3H 3S 9H", "KD", moves=["0 draw"], opening_points=30)
    assert {each.discard for each in ended(Candidate((), match.position), None)} == {"9H", "2D"}
