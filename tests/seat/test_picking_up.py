"""Beginning a turn: what a take shows first, and what goes down with it."""

import pytest

from game.seat.gestures import DoubleTap, Take, Tap
from game.seat.hand.targets import AREA, Target
from tests.samples import fault, set_up
from tests.seat.sitting import Sitting

RUN = ["4H@1 5H@1 6H@1"]


def row(number):
    return Target("row", number)


def test_a_finger_is_shown_every_card_of_a_deep_take_first():
    seat = Sitting(set_up(["8C 8D 4C", "5S"], discards="2C 8S KH QD"), can_hover=False)
    seat.act(Tap(row(1)))
    assert seat.prompt == "Take the 8♠, K♥ and Q♦? You must play the 8♠."
    assert seat.state.question.coming == ("8S", "KH", "QD")
    seat.press("Cancel")
    assert seat.moves == []
    seat.act(Take(row(1), AREA))
    seat.press("Take 3 cards")
    assert seat.moves == ["0 take 3", "0 meld 8C 8D 8S"]


def test_a_finger_takes_the_top_card_at_once():
    seat = Sitting(set_up(["8C 8D 4C", "5S"], discards="2C 8S"), can_hover=False)
    seat.act(Tap(row(1)))
    assert seat.moves == ["0 take 1"]


def test_a_deep_call_is_safe_while_its_cards_are_shown():
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard 9C"]
    record = set_up(["QC 4D", "9C JS", "5S JC"], discards="7H", melds=RUN, moves=moves)
    seat = Sitting(record, can_hover=False, call_assist=False)
    seat.act(Tap(row(0)))
    seat.wait(10)
    seat.press("Take 3 cards")
    assert seat.moves[4:] == ["0 rummy 3"]


def test_a_take_to_the_table_leaves_a_run_whole():
    seat = Sitting(fault("take-breaks-a-run"))
    seat.act(Take(row(seat.state.cards.row.index("8C")), AREA))
    assert seat.moves[-2:] == ["0 take 1", "0 meld 8C 8D 8S"]


@pytest.mark.parametrize(
    ("hand", "melds", "expected"),
    [
        ("8D 8H 8S", [], "8C 8D 8H 8S"),
        ("8D 8H 8S 9D TD", [], "8C 8H 8S"),
        ("8D 8H 8S 9D JK", [], "8C 8H 8S"),
        ("8D 8H 8S 9H", ["5H@1 6H@1 7H@1"], "8C 8D 8S"),
        ("6C 7C 9C TC TD TH", [], "6C 7C 8C 9C"),
        ("5C 6C 7C 9C TC 5D 5H TD TH", [], "6C 7C 8C 9C"),
        ("3C 4C 5C 6C 7C", [], "3C 4C 5C 6C 7C 8C"),
    ],
)
@pytest.mark.parametrize("way", ["drag", "double tap"])
def test_a_meld_is_as_long_as_it_can_be_without_robbing_another(hand, melds, expected, way):
    seat = Sitting(set_up([f"{hand} KS", "QS"], "8C", "2D", melds, jokers=1))
    seat.act(Take(row(0), AREA if way == "drag" else None))
    if way == "double tap":
        seat.act(DoubleTap(Target("hand", seat.hand.split().index("8C"))))
    assert seat.moves == ["0 take 1", f"0 meld {expected}"]


def test_the_only_way_down_is_asked_about_if_it_breaks_a_better_meld():
    seat = Sitting(set_up(["8D 8H 9H TH KS", "QS"], "8C", "2D"))
    seat.act(Take(row(0), AREA))
    assert (seat.moves, seat.prompt) == (["0 take 1"], "That would break up your 8♥, 9♥ and 10♥.")
    seat.press("Meld for 24")
    assert seat.moves[-1] == "0 meld 8C 8D 8H"


@pytest.mark.parametrize(
    ("cards", "expected"),
    [("8D", "8C 8D 8S"), ("7C", "6C 7C 8C"), ("5C", "5C 6C 7C 8C"), ("8D 8S", "8C 8D 8S")],
)
def test_cards_dropped_on_a_row_card_take_it_and_say_which_meld(cards, expected):
    five = "5C" if cards == "5C" else "AS"
    seat = Sitting(set_up([f"8D 8S 6C 7C {five}", "QS"], "8C KH", "2D"))
    seat.drop(cards, row(0))
    assert seat.moves == ["0 take 2", f"0 meld {expected}"]


def test_a_card_dropped_on_a_row_card_that_it_has_nothing_to_do_with_takes_nothing():
    seat = Sitting(set_up(["8D 8S 2C", "QS"], "8C", preset="family"))
    seat.drop("2C", row(0))
    assert seat.moves == [] and seat.prompt.startswith("Draw from the stock")


@pytest.mark.parametrize(
    ("card", "chosen", "laid_off"),
    [
        ("7H", "", ["7H"]),
        ("7H", "KC", ["7H"]),
        ("7H", "8H", ["7H", "8H"]),
        ("2H", "", ["3H", "2H"]),
    ],
)
def test_a_row_card_dropped_on_its_meld_is_laid_off(card, chosen, laid_off):
    seat = Sitting(set_up(["3H 8H KC", "QS"], f"{card} QD", melds=RUN))
    seat.choose(chosen)
    seat.act(Take(row(0), Target("meld", 0)))
    assert seat.moves == ["0 take 2", *(f"0 layoff 0 {each}" for each in laid_off)]


@pytest.mark.parametrize(("discards", "is_asked"), [("7H KD", True), ("9C KD", False)])
def test_pass_asks_first_and_is_not_gold_while_a_take_exists(discards, is_asked):
    seat = Sitting(set_up(["3C KC", "QS"], discards, "", RUN))
    assert seat.buttons["Pass"].is_urged != is_asked
    seat.press("Pass")
    if is_asked:
        assert (seat.moves, seat.state.question.usual) == ([], 0)
        seat.press("Pass anyway")
    assert seat.moves == ["0 pass"]
