from random import Random

import pytest

from game.ai.levels import LEVELS, choose, choose_call, pick_deal
from game.ai.quick.rollout import MATCH_POINTS
from game.ai.search import Search
from game.engine.referee import refusal
from game.engine.rules import PRESETS
from tests.ai.samples import random_round, set_up, steps, view

RIVAL = "2C 4S 6S 8S TS QD"
LONG_STOCK = "2D 3D 4D 5D 6D 8D TD JD 2S 3S"
SOUND = ("steady", "sharp", "expert")


@pytest.fixture(autouse=True)
def little_work(work):
    work(200)


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_finishes_rounds_under_any_rules(level, work):
    work(1)
    is_slow = level == "expert"
    for seed in range(4 if is_slow else 15):
        table = [level, "steady", "sharp", "beginner"] if is_slow else [level]
        *_, played = steps(random_round(Random(f"{level} {seed}")), table)
        assert played.position.ending in ("out", "pass", "last draw")


@pytest.mark.parametrize("level", SOUND)
def test_digs_for_a_meld_when_the_end_is_near(level):
    match = set_up("AC AD 5H", "2C", row="AH 9C 3S 7D")
    assert str(choose(level, view(match))) == "0 take 4"


def test_a_beginner_looks_at_the_top_of_the_row_only():
    assert choose("beginner", view(set_up("AC AD 5H", "2C", row="AH 9C 3S 7D"))).verb == "draw"
    assert str(choose("beginner", view(set_up("AC AD 5H", "2C", row="AH 9C")))) == "0 take 2"


def test_only_a_beginner_completes_a_meld_in_the_row():
    match = set_up("KH 5C 9D", RIVAL, row="KS KC", stock="2H 3D", moves=["0 draw"])
    thrown = {level: choose(level, view(match)).words[0] for level in LEVELS}
    assert [level for level, card in thrown.items() if card == "KH"] == ["beginner"]


def test_sharp_remembers_what_was_taken_and_steady_does_not():
    moves = ["0 draw", "0 discard 9C", "1 take 4", "1 meld 5C 5D 5H", "1 discard 9C", "0 draw"]
    match = set_up("9C 3S", "5C 5D 8H", row="5H 2S 4S", stock="KD KH 7D 8D TD JD QD", moves=moves)
    assert choose("sharp", view(match)).words != ("3S",)
    assert choose("steady", view(match)).words == ("3S",)


@pytest.mark.parametrize("level", SOUND)
def test_steals_a_joker(level):
    melds = ["JH@1 JK=QH@1 KH@1"]
    match = set_up("QH 5C 5D", "2C", melds=melds, moves=["0 draw"], preset="600")
    assert str(choose(level, view(match))) == "0 swap 0 QH"


@pytest.mark.parametrize("level", SOUND)
def test_on_an_empty_stock_takes_what_scores_and_otherwise_passes(level):
    assert str(choose(level, view(set_up("AC AD 5H", "2C", row="AH", stock="")))) == "0 take 1"
    assert choose(level, view(set_up("AC AD 5H", "2C", row="9H", stock=""))).verb == "pass"


def test_a_free_top_card_that_cannot_go_down_is_left():
    match = set_up("7C 7D", RIVAL, row="7H", preset="family")
    assert choose("steady", view(match)).verb == "draw"


def test_calls_are_made_and_a_beginner_misses_many():
    called = dict.fromkeys(LEVELS, 0)
    hands = [rank + suit for rank in "23456" for suit in "CDS"]
    for hand in hands:
        moves = ["0 draw", "0 discard KH"]
        match = set_up("KH 9C", "8C", hand, stock="9D 8D 7D", melds=["TH@1 JH@1 QH@1"], moves=moves)
        for level in LEVELS:
            called[level] += str(choose_call(level, view(match, 2))) == "2 rummy 1"
            assert choose_call(level, view(match, 0)) is None
    assert 0 < called.pop("beginner") < len(hands) * 0.6
    assert set(called.values()) == {len(hands)}


def test_sharp_throws_what_only_its_partner_is_known_to_want():
    moves = ["0 draw", "0 discard 9C", "1 draw", "1 discard 2H", "2 take 5", "2 meld 5C 5D 5H"]
    moves += ["2 discard 9C", "3 draw", "3 discard 6H", "0 draw"]
    hands = ("9C KS", "2H 8C", "5C 5D", "6H 8S")
    options = {"row": "5H KC KH", "stock": "4D TD 3S 7D QD 2D 6D 8D 9D", "moves": moves}
    assert choose("sharp", view(set_up(*hands, partners=True, **options))).words == ("KS",)
    assert choose("sharp", view(set_up(*hands, **options))).words != ("KS",)


def test_the_search_counts_winning_and_losing_the_match():
    def worth_of_taking(carried):
        match = set_up("AC AD", "2C", row="AH", stock="", carried=carried)
        search = Search(view(match))
        passing, taking = search.options()
        return search.margin(taking, passing, 0.1)[0]

    assert worth_of_taking((0, 0)) == 45 + 30
    assert worth_of_taking((460, 0)) == 45 + 30 + MATCH_POINTS


def test_the_expert_lets_the_row_grow_while_nobody_is_near_going_out():
    match = set_up("2H 3H 9C QS 7D KC", RIVAL + " 9H 5S", row="4H", stock=LONG_STOCK)
    assert choose("expert", view(match)).verb == "draw"
    assert choose("sharp", view(match)).verb == "take"


@pytest.mark.parametrize("level", LEVELS)
def test_plays_through_the_row_being_turned_over(level):
    match = set_up("7C 9D KH", RIVAL, row="AH 5C JS", stock="2D", turn_over=True)
    *_, played = steps(match.rounds[0], [level])
    assert played.position.turned_over


@pytest.mark.parametrize("level", LEVELS)
def test_out_of_time_the_move_is_still_legal(level):
    match = set_up("7C 7D 7H JK 9S", RIVAL, stock=LONG_STOCK, moves=["0 draw"], preset="600")
    assert refusal(match.position, choose(level, view(match), seconds=0)) is None


@pytest.mark.parametrize("level", LEVELS)
def test_the_dealer_picks_a_size_that_is_allowed(level):
    for seats in range(2, 9):
        for lead in (-200, 0, 200):
            size = pick_deal(level, PRESETS["600"], (lead,) + (0,) * (seats - 1), 0, Random(seats))
            assert size in PRESETS["600"].deal_sizes(seats)


def test_the_better_levels_deal_few_to_guard_a_lead_and_many_to_catch_up():
    ahead, behind = (pick_deal("sharp", PRESETS["600"], (300, 0), s, Random(1)) for s in (0, 1))
    assert ahead < 10 < 16 < behind
