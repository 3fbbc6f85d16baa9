"""Each count, on a round where the player does the thing and a rival does its like."""

from dataclasses import replace

import pytest

from game.progress.feats import Feat
from game.progress.tour import tour
from tests.samples import set_up

FOUR = ["7H 8H 2C", "7S 4D 4C", "KD QD", "KC QC"]
DIG = set_up(
    ["5C 5D JH QH KH AH 9S", "6C 6D JC QC KC 2S"],
    "6S 5H 8D 9D",
    moves=[
        *("0 take 3", "0 meld 5C 5D 5H", "0 meld JH QH KH", "0 discard 9S"),
        *("1 take 2", "1 meld 6C 6D 6S", "1 meld JC QC KC", "1 discard 2S"),
        *("0 draw", "0 layoff 1 AH", "0 discard 2D"),
    ],
    ace_high=True,
)
LAY_OFFS = set_up(
    FOUR,
    melds=["4H@2 5H@2 6H@2", "7C@1 7D@1 JK@1"],
    moves=["0 draw", "0 layoff 1 7H", "0 discard 2D"],
    partners=True,
    jokers=2,
)
FOR_PARTNER = set_up(
    FOUR,
    melds=["4H@2 5H@2 6H@2"],
    moves=["0 draw", "0 layoff 0 7H", "0 layoff 0 8H"],
    partners=True,
)
STEAL = set_up(
    ["5H QS KS 2C", "9C 9D"],
    "8C",
    melds=["4H@1 JK=5H@1 6H@1"],
    moves=["0 draw", "0 swap 0 5H", "0 meld JK=JS QS KS"],
    preset="600",
)
CORNER = set_up(
    ["KH AH 2H 9C", "3H 4D 5C"],
    moves=["0 draw", "0 meld KH AH 2H", "0 discard 9C", "1 draw", "1 layoff 0 3H"],
    round_the_corner=True,
)
CALLS = set_up(
    ["7H 3H 9C JD", "2C 4S 6D", "8H 5S 6C"],
    melds=["4H@1 5H@1 6H@1"],
    moves=[
        *("0 draw", "0 discard 7H", "2 rummy 1", "2 layoff 0 7H", "2 discard 8H"),
        *("0 rummy 1", "0 layoff 0 8H"),
    ],
)
BAIT = set_up(
    ["5C 5D 5H 9S JD", "2C 4S"],
    moves=["0 draw", "0 discard 5H", "1 draw", "1 discard 4S", "0 take 2", "0 meld 5C 5D 5H"],
)
OUT = set_up(["7C 7D 7H", "AS AD 4C"], moves=["0 draw", "0 meld 7C 7D 7H", "0 discard 2D"])
CAUGHT = set_up(
    ["AS AD 4C", "7C 7D 7H"],
    moves=["0 draw", "0 discard 2D", "1 draw", "1 meld 7C 7D 7H", "1 discard 3D"],
)


def fours(*moves):
    return set_up(["7C 7D 7H 7S 9C JD", "2C 4S"], moves=["0 draw", *moves])


CASES = [
    (DIG, {"dig": 3, "turn": 45, "opening": 45, "courts": 3, "aces": 1, "run": 4, "lay-offs": 1}),
    (DIG, {"round": 0, "rounds-won": 0, "caught": 0, "baits": 0, "corners": 0, "fours": 0}),
    (LAY_OFFS, {"lay-offs": 1, "lay-offs-for-partner": 0}),
    (FOR_PARTNER, {"lay-offs-for-partner": 2, "run": 0}),
    (STEAL, {"steals": 1, "jokers": 1, "courts": 2, "spade-queens": 1}),
    (CORNER, {"corners": 1, "run": 4, "lay-offs": 0}),
    (CALLS, {"calls": 1, "calls-given": 1}),
    (BAIT, {"baits": 1}),
    (OUT, {"outs": 1, "rivals-caught": 3, "round": 21, "rounds-won": 1, "aces-caught": 0}),
    (CAUGHT, {"outs": 0, "rivals-caught": 0, "rounds-won": 0, "aces-caught": 2, "caught": 34}),
    (fours("0 meld 7C 7D 7H 7S"), {"fours": 1}),
    (fours("0 meld 7C 7D 7H", "0 layoff 0 7S"), {"fours": 1}),
    (
        fours(
            "0 meld 7C 7D 7H", "0 discard 9C", "1 draw", "1 discard 2C", "0 draw", "0 layoff 0 7S"
        ),
        {"fours": 0, "opening": 21},
    ),
]


@pytest.mark.parametrize(("record", "counts"), CASES)
def test_only_the_players_own_part_is_counted(record, counts):
    assert {key: Feat(key, "", "").count(record.match) for key in counts} == counts


def test_every_count_that_the_tour_uses_has_a_case():
    used = {feat.counts for table in tour().tables for feat in table.feats}
    assert used == {key for _record, counts in CASES for key in counts if counts[key]}


def test_some_counts_add_up_over_the_rounds_and_others_take_the_best():
    (first,) = OUT.match.rounds
    match = replace(OUT.match, rounds=(first, first))
    assert [Feat(key, "", "").count(match) for key in ("outs", "round")] == [2, 21]


def test_a_limit_is_kept_only_when_the_match_is_over():
    no_aces = Feat("aces-caught", "", "", at_most=0)
    moves = ["0 draw", "0 meld 7C 7D 7H", "0 discard 2D"]
    won = set_up(["7C 7D 7H", "AS 4C"], moves=moves, rounds=1)
    assert [no_aces.is_done(each.match) for each in (OUT, won, CAUGHT)] == [False, True, False]
    assert [no_aces.is_spoilt(each.match) for each in (OUT, CAUGHT)] == [False, True]
