"""Sorting into likely melds, and the melds that are marked in a hand."""

import pytest

from game.engine.cards import parse_cards
from game.engine.rules import Rules
from game.seat.hand.sorting import grouped, melds_side_by_side


@pytest.mark.parametrize(
    "expected",
    [
        "5C 5H 6H | KD",
        "5H 6H 8H 8S | QD",
        "5H 6H 7H 9H | 2C KD",
        "3H 5H 6H 7H | KD",
        "6H 7H 8H 9H | 8C 8D 8S | KD",
        "7D 8D 9D | 6C 6D 6S | 3C 4C 5C",
        "2C 3C | 9D 9S | KH",
        "JS QS JK | 2C 3C",
    ],
)
def test_a_card_is_sorted_beside_its_near_misses(expected):
    hand = tuple(sorted(parse_cards(expected.replace("|", ""))))
    assert " | ".join(map(" ".join, grouped(hand, "melds", Rules(jokers=1)))) == expected


def test_a_tab_never_takes_a_card_from_the_meld_beside_it():
    found = melds_side_by_side(parse_cards("8C 8D 8S 8H 9H TH"), Rules())
    assert found == [(0, ("8C", "8D", "8S")), (3, ("8H", "9H", "TH"))]
