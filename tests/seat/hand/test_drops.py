"""What cards become in one's own area."""

# ruff: noqa: E501  (one case a line)

from functools import reduce
from random import Random

import pytest

from game.engine.cards import parse_cards
from game.engine.legal import turn_moves
from game.engine.referee import apply
from game.seat.hand.combinations import way_out
from game.seat.hand.drops import Situation, drop
from game.seat.hand.targets import AREA
from game.seat.hand.ways_down import ways_down
from tests.engine.samples import dense_play, set_up

RUN, SEVENS = "4H@1 5H@1 6H@1", "7C@1 7D@1 7S@1"


def outcome(hand, cards, waiting="", melds=(), new_melds=0, **rules):
    position = set_up(hand, "KS", melds, ["0 draw"], stock="KD", **rules)
    found = drop(Situation(position, 0, parse_cards(waiting), new_melds), parse_cards(cards), AREA)
    plans = [", ".join(str(move)[2:] for move in plan) for plan in found.plans]
    return plans or ("waits" if found.waits else found.reason)


@pytest.mark.parametrize(
    ("hand", "cards", "options", "expected"),
    [
        ("7H", "7H", {"melds": [RUN]}, ["layoff 0 7H"]),
        ("7H", "7H", {"melds": [RUN, SEVENS]}, ["layoff 0 7H", "layoff 1 7H"]),
        ("7H", "7H", {"melds": [RUN, SEVENS], "new_melds": 1}, ["layoff 1 7H"]),
        ("7H 8H 9H", "7H", {"melds": [RUN]}, "waits"),
        ("7H 8H 9H", "7H", {"melds": [RUN], "new_melds": 1}, ["layoff 0 7H"]),
        ("7H 8H JK", "7H", {"melds": [RUN], "jokers": 1}, ["layoff 0 7H"]),
        ("5S 6S JK", "JK", {"melds": [RUN], "jokers": 1, "new_melds": 1}, "waits"),
        ("9C", "9C", {"melds": [RUN]}, "waits"),
        ("7H 7C", "7H", {"melds": [RUN], "waiting": "7C"}, "waits"),
        ("7H 9C", "7H", {"melds": [RUN], "waiting": "9C"}, ["layoff 0 7H"]),
        ("7H 8H", "7H", {"melds": [RUN], "waiting": "8H"}, ["layoff 0 7H, layoff 0 8H"]),
        ("5S 6S 7S 8S", "6S", {"waiting": "8S 5S"}, "waits"),
        ("5S 6S 7S 8S 2C", "7S", {"waiting": "8S 2C 5S 6S"}, ["meld 5S 6S 7S 8S"]),
        ("5S 6S JK", "JK", {"waiting": "5S 6S", "jokers": 1}, ["meld JK=4S 5S 6S", "meld 5S 6S JK=7S"]),
        ("3H 7D", "3H 7D", {"melds": [RUN, "7C@1 7H@1 7S@1"]}, ["layoff 0 3H, layoff 1 7D"]),
        ("5S 6S 7S 8S 8C 8D", "5S 6S 7S 8S 8C 8D", {}, ["meld 5S 6S 7S, meld 8C 8D 8S"]),
        ("7H 9C 9D 9S", "7H 9C 9D 9S", {"melds": [RUN], "open_first": True}, ["meld 9C 9D 9S, layoff 0 7H"]),
        ("9C 9D 9S 2C", "9C 9D 9S 2C", {}, ["meld 9C 9D 9S"]),
        ("9C 2D", "9C 2D", {}, "The 2♦ and 9♣ don't start a set or a run."),
    ],
)  # fmt: skip
def test_cards_become_whatever_they_can_be(hand, cards, options, expected):
    assert outcome(hand, cards, **options) == expected


def test_every_plan_offered_is_legal_and_spends_only_the_cards_put_down():
    offered = 0
    for seed in range(400):
        chance = Random(seed)
        for position in (each for each in dense_play(chance, 4) if each.drawn and not each.over):
            hand = chance.sample(position.hand, len(position.hand))
            cut = chance.randint(1, len(hand))
            cards, waiting = tuple(hand[:cut]), tuple(hand[cut : cut + 2])
            plans = drop(Situation(position, position.turn, waiting), cards, AREA).plans
            assert all(set(move.cards) <= {*cards, *waiting} for plan in plans for move in plan)
            for plan in (*plans, *ways_down(position, cards[0])):
                after, offered = position, offered + 1
                for move in plan:
                    after = apply(after, move)
    assert offered > 500


def can_go_out(position):
    if position.over or not position.drawn:
        return position.ending == "out"
    return any(can_go_out(apply(position, move)) for move in turn_moves(position))


def test_a_way_out_is_legal_and_is_found_for_a_small_hand():
    found = 0
    for seed in range(300):
        for position in dense_play(Random(seed), 4):
            if position.drawn and not position.over and len(position.hand) <= 6:
                way = way_out(position)
                assert (way is not None) == can_go_out(position), position
                if way:
                    found += 1
                    assert reduce(apply, way, position).went_out == position.turn
    assert found > 100
