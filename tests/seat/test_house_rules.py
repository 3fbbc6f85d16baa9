"""What both tables say and do under opening points, closed melds and jokers that are not wild."""

import pytest

from game.seat.gestures import Take
from game.seat.hand.targets import AREA, LANE, Target
from tests.samples import set_up
from tests.seat.sitting import Sitting

RIVAL = "KD 5S"


def drawn(hand, **more):
    return Sitting(set_up([hand, RIVAL], moves=["0 draw"], **more))


def test_the_prompt_counts_down_the_points_to_open_and_the_discard_waits():
    sitting = drawn("7C 7D 7H 3S 4S 5H 5D 5C 9C", opening_points=30)
    assert sitting.prompt == "Open with 30 points or more if you like, then discard."
    sitting.play("0 meld 7C 7D 7H")
    assert sitting.prompt == "You still need 9 points to open. Play on before you discard."
    sitting.drop("9C", LANE)
    assert sitting.prompt == "You need 9 more points on the table to open, before you discard."
    sitting.play("0 meld 5C 5D 5H")
    assert sitting.prompt == "Meld or lay off if you like, then discard."
    sitting.play("0 discard 9C")


def test_a_meld_that_cannot_open_is_refused_with_the_points_needed():
    sitting = drawn("7C 7D 7H 9C", opening_points=30)
    sitting.drop("7C 7D 7H", AREA)
    assert sitting.prompt.startswith("You need 30 points to open, and with the 7♣, 7♦ and 7♥")
    assert sitting.moves == ["0 draw"]


def test_a_take_says_that_it_commits_the_seat_to_opening():
    record = set_up(["QC QD 9C", RIVAL], discards="QH 2S", opening_points=30)
    sitting = Sitting(record, can_hover=False)
    sitting.act(Take(Target("row", 0)))
    assert sitting.prompt.endswith("You must play the Q♥, and open with 30.")
    sitting.press("Take 2 cards")
    assert sitting.prompt == "Play the Q♥ that you took. You still need 30 points to open."


def test_a_rivals_meld_is_closed():
    sitting = drawn("7S 9C", melds=["7C@1 7D@1 7H@1"], own_melds_only=True)
    assert sitting.prompt == "Meld if you like, then discard."
    sitting.drop("7S", Target("meld", 0))
    assert sitting.prompt == "The 7♠ can't go on an opponent's meld in this game."


def test_jokers_that_are_not_wild_go_down_only_together():
    sitting = drawn("JK JK JK JK 7C 7D 7H 9C", preset="persian")
    sitting.drop("7C 7D JK", AREA)
    assert "jokers meld only with each other" in sitting.prompt
    sitting.choose("JK/0 JK/1 JK/2 JK/3 7C 7D 7H")
    sitting.press("Meld for 181")
    assert sorted(sitting.moves[1:]) == ["0 meld 7C 7D 7H", "0 meld JK JK JK JK"]


@pytest.mark.parametrize(
    ("rule", "moves", "lines"),
    [
        (
            "out_collects",
            ["0 take 1", "0 meld QC QD QH"],
            [(45, "Collected +15"), (0, "Hand collected")],
        ),
        ("forgive_hands", ["0 pass"], [(0, "Hand forgiven")] * 2),
    ],
)
def test_the_end_of_a_round_says_why_a_hand_cost_nothing(rule, moves, lines):
    record = set_up(["QC QD", RIVAL], "QH", "", moves=moves, **{rule: True})
    sides = Sitting(record).state.round_end.sides
    assert [(line.score, line.note) for side in sides for line in side.lines] == lines


def test_only_a_four_that_went_down_in_one_turn_is_shown_as_doubled():
    sitting = drawn("7C 7D 7H 7S 9C 9D 8S", melds=["8C@1 8D@1 8H@1"], preset="persian")
    sitting.play("0 layoff 0 8S")
    sitting.play("0 meld 7C 7D 7H")
    assert [meld.is_doubled for meld in sitting.state.cards.melds] == [False, False]
    sitting.play("0 layoff 1 7S")
    assert [meld.is_doubled for meld in sitting.state.cards.melds] == [False, True]
