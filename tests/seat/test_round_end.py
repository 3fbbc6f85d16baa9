import pytest

from tests.samples import set_up
from tests.seat.sitting import Sitting

OUT = ["0 draw", "0 meld 8C 8D 8S", "0 discard 2D"]


def ended(*others, moves=OUT, **rules):
    melds = ["4H@1 5H@1 6H@1 7H@0"]
    return Sitting(set_up(["8C 8D 8S", *others], melds=melds, moves=moves, **rules)).state.round_end


def test_each_line_has_the_table_the_cards_caught_and_the_sum():
    end = ended("5S KC", "9C", out_bonus=25)
    assert end.title == "You went out"
    assert [
        (line.seat, line.table, line.caught, line.hand, line.note, line.score, side.total)
        for side in end.sides
        for line in side.lines
    ] == [
        (0, 31, (), 0, "Went out +25", 56, 56),
        (1, 15, ("KC", "5S"), -15, "", 0, 0),
        (2, 0, ("9C",), -9, "", -9, -9),
    ]


def test_partners_stand_together_with_one_total():
    end = ended("5S", "KC", "2C", partners=True)
    assert [([line.seat for line in side.lines], side.total) for side in end.sides] == [
        ([0, 2], 21),
        ([1, 3], 8),
    ]
    assert end.race == "You & North lead, and need 479 more."


@pytest.mark.parametrize(
    ("rules", "race"),
    [
        ({}, "You lead, and need 469 more."),
        ({"must_pass_target": True}, "You lead, and need 470 more."),
        ({"rounds": 3}, "You lead. There are 2 rounds to go."),
        ({"target": 30}, "You win!"),
    ],
)
def test_the_race_says_what_is_left(rules, race):
    assert ended("5S", **rules).race == race


def test_there_is_none_while_the_round_goes_on():
    assert ended("5S", moves=OUT[:2]) is None
