"""`legal` against a plain brute-force search."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.debts import is_in_debt, way_to_pay
from game.engine.legal import calls, legal_moves, takes
from game.engine.melds import is_run
from game.engine.moves import Move, parse_move
from game.engine.referee import apply, refusal
from game.storage.format.record import read_record
from tests.engine.plain_search import plain_legal
from tests.engine.samples import dense_play, set_up

CASES = Path(__file__).parents[1] / "data/cases"
HARD = [CASES / "hard-search.json", *sorted(CASES.glob("hard/*.json"))]


def as_text(move):
    is_set = move.verb == "meld" and not is_run(move.table_cards)
    return str(move._replace(table_cards=tuple(sorted(move.table_cards))) if is_set else move)


def check_against_plain_search(position):
    assert sorted(map(as_text, legal_moves(position))) == sorted(plain_legal(position)), position


@settings(max_examples=600)
@given(st.integers(0, 2**32))
def test_legal_is_what_a_plain_search_finds(seed):
    for position in dense_play(Random(seed)):
        check_against_plain_search(position)


@pytest.mark.long
def test_opening_is_what_a_plain_search_finds():
    for seed in range(600):
        for position in dense_play(Random(seed), opening_points=5 + seed % 16 * 5):
            check_against_plain_search(position)


@pytest.mark.parametrize(
    ("hand", "card", "melds", "rules"),
    [
        pytest.param(
            "JS JH 2H 3H 4H AD", "JK", ["JD@1 QD@1 KD@1"],
            {"opening_points": 70, "owed_in_new_meld": True}, id="a joker needs a new meld",
        ),
        pytest.param(
            "5H 5S 5S 5C", "5D", ["5H@1 JK@1 JK@1"],
            {"opening_points": 100, "four_doubles": True, "owed_first": True, "decks": 2},
            id="stolen jokers make a doubled four",
        ),
        pytest.param(
            "AH 9C", "KH", [" ".join(f"{rank}H@1" for rank in "23456789TJQ")],
            {"opening_points": 35, "low_ace": 25, "open_first": False},
            id="the ace goes low before the king is laid off",
        ),
        pytest.param(
            "JK 7D QC QD", "QH", ["7C@1 7S@1 JK@1"], {"opening_points": 70},
            id="a joker laid off lowers a price",
        ),
        pytest.param(
            "JH QH KH AH 2H 9C", "3H", [],
            {"opening_points": 55, "round_the_corner": True, "low_ace": 1},
            id="one run of six, because a second would start at the ace",
        ),
    ],
)  # fmt: skip
def test_openings_that_need_one_exact_way(hand, card, melds, rules):
    position = set_up(hand, f"{card} 8S", melds, preset="600", **rules)
    assert parse_move("0 take 2") in takes(position)
    check_against_plain_search(position)
    higher = replace(position.rules, opening_points=rules["opening_points"] + 11)
    assert parse_move("0 take 2") not in takes(position._replace(rules=higher))


@pytest.mark.parametrize(("points", "may_take"), [(105, True), (106, False)])
def test_an_opening_can_need_a_long_run_of_jokers(points, may_take):
    """One card must be kept. The most is a five and all five jokers, at 20 each, in one run."""
    rules = {"decks": 2, "jokers": 4, "opening_points": points}
    position = set_up("JK JK JK JK JK", "5H 8S", [], preset="600", **rules)
    assert (parse_move("0 take 2") in takes(position)) == may_take


@settings(max_examples=200)
@given(st.integers(0, 2**32))
def test_a_way_to_pay_can_be_played_and_pays(seed):
    for position in dense_play(Random(seed)):
        for move in way_to_pay(position) if is_in_debt(position) else ():
            position = apply(position, move)
        assert not is_in_debt(position)


@pytest.mark.parametrize(
    ("hand", "card", "melds"),
    [
        pytest.param("5D 6D 7D 7H KC", "9D", ["7C@1 7S@1 JK@1"], id="a meld lowers the price"),
        pytest.param(
            "5D 6D 7D 7H KC", "9D", ["7C@1 7S@1 JK@1", "QC@0 QD@0 QH@0"], id="even after opening"
        ),
        pytest.param(
            "7D 7H KC", "9D", ["7C@1 7S@1 JK@1", "4D@0 5D@0 6D@0"], id="a lay-off lowers the price"
        ),
        pytest.param("QC QD QH 7D KC", "8D", ["4D@1 5D@1 6D@1"], id="an opening meld comes first"),
        pytest.param("7C 7D 7H QC QD QH", "8D", ["4D@1 5D@1 6D@1"], id="but not just any"),
        pytest.param("9C 9H KC", "QH", ["JH@1 JK=QH@1 KH@1"], id="the card buys a joker"),
    ],
)
def test_takes_that_need_several_steps(hand, card, melds):
    position = set_up(hand, f"{card} 2S", melds, preset="600")
    assert parse_move("0 take 2") in takes(position)
    check_against_plain_search(position)


@pytest.mark.parametrize("path", HARD, ids=lambda path: path.stem)
def test_the_largest_positions_list_just_the_takes_and_calls_that_are_accepted(path):
    for position in read_record(path).match.rounds[0].positions():
        if not position.drawn:
            seat, depths = position.turn, range(1, len(position.discards) + 1)
            tries = [Move(seat, verb, depth) for verb in ("take", "rummy") for depth in depths]
            accepted = [move for move in tries if not refusal(position, move)]
            assert [*takes(position), *calls(position, seat)] == accepted


def test_with_two_seats_a_call_outdoes_a_take_just_where_the_rules_need_calls():
    outdone = set()
    for seed in range(1500):
        for position in dense_play(Random(seed), steps=1):
            if position.seats == 2:
                depths = {take.number for take in takes(position)}
                if any(call.number not in depths for call in calls(position, position.turn)):
                    outdone.add(position.rules.needs_calls(2))
    assert outdone == {True}
