"""What cards do when they are put down, and what is asked first."""

import pytest

from game.seat.gestures import DoubleTap, Tap
from game.seat.hand.targets import AREA, LANE, Target
from tests.samples import fault, set_up
from tests.seat.sitting import Sitting

MELD = Target("meld", 0)
RUN = ["4H@1 5H@1 6H@1"]


def drawn(hand, **options):
    return set_up([hand, "4S TC"], moves=["0 draw"], **{"stock": "2D 3D"} | options)


def test_the_player_says_whether_to_lay_off_or_steal():
    melds = ["AC@1 AS@1 JK@1", "QD@0 KD@0 AD@0"]
    seat = Sitting(drawn("AH 5C 5D", melds=melds, preset="600"))
    seat.drop("AH", MELD)
    assert "Lay off A♥" in seat.state.question.answers
    seat.press("Steal the joker with A♥")
    assert seat.moves[-1] == "0 swap 0 AH"
    assert seat.prompt == "West scores the A♥ now. Play the joker, then discard."


def test_a_second_card_is_never_paid_unasked():
    seat = Sitting(drawn("AH AD 5C 5D", melds=["AC@1 AS@1 JK@1"], preset="600"))
    seat.drop("AH", MELD)
    assert seat.moves == ["0 draw"]
    assert seat.prompt == "In a steal, West scores the A♦ and A♥, and you the joker."
    seat.press("Steal the joker with A♦ and A♥")
    assert seat.moves[-1] == "0 swap 0 AD AH"


def test_the_warning_before_discarding_a_playable_card():
    seat = Sitting(drawn("7H KC", melds=RUN))
    seat.drop("7H", LANE)
    seat.press("Keep it")
    assert seat.moves == ["0 draw"]
    seat.drop("7H", LANE)
    seat.press("Never ask")
    seat.press("Undo")
    seat.drop("7H", LANE)
    assert seat.moves[-1] == "0 discard 7H"


def test_a_run_of_four_and_a_lay_off_go_down_one_by_one_in_ones_own_area():
    seat = Sitting(fault("fourth-card-waits"))
    for card in ("5S", "6S", "7S", "8S", "9H"):
        seat.drop(card, AREA)
    melds = [" ".join(meld.table_cards) for meld in seat.host.record.match.position.melds]
    assert melds == ["9C 9D 9S 9H", "5S 6S 7S 8S"]


def test_a_waiting_card_is_one_click_from_its_lay_off():
    seat = Sitting(drawn("7H 7C 7D", melds=RUN))
    seat.drop("7H", AREA)
    assert seat.waiting == "7H"
    seat.press("Lay off for 7")
    assert seat.moves[-1] == "0 layoff 0 7H"


def test_a_discard_is_questioned_while_cards_wait():
    seat = Sitting(drawn("7C 7D KH"), warn_discard=False)
    seat.drop("7C", AREA)
    seat.drop("KH", LANE)
    seat.press("Keep it")
    assert (seat.moves, seat.waiting) == (["0 draw"], "7C")


def test_a_twin_keeps_its_id_when_the_other_goes():
    seat = Sitting(drawn("7H KC 7H", melds=RUN, decks=2))
    seat.drop("7H/0", MELD)
    assert [held.id for held in seat.state.cards.hand] == ["KC/0", "7H/1", "2D/0"]


def test_no_prompt_names_a_mouse_or_a_finger():
    seat = Sitting(drawn("7C 7D KH"))
    seat.act(Tap(AREA))
    assert seat.prompt == "Choose the cards first, then where they go; or drag them there."
    seat.drop("7C", AREA)
    assert seat.prompt == "The 7♣ waits for the rest of its meld. Choose it to take it back."


@pytest.mark.parametrize(
    ("hand", "rules"),
    [
        ("7C 7D 7S", {}),
        ("7H 8H 2C 2S", {}),
        ("8H JK", {"jokers": 1}),
        (" ".join(rank + suit for rank in "3456789TJQK" for suit in "CH"), {"decks": 2}),
        ("2C 2S 2H", {"must_discard": True}),
        ("2C 2S 2H", {"floating": True}),
    ],
)
def test_a_discard_that_misses_going_out_is_asked_about(hand, rules):
    seat = Sitting(drawn(hand, melds=RUN, **rules), warn_discard=False)
    seat.drop("2D", LANE)
    assert (seat.moves, seat.prompt) == (["0 draw"], "You could go out instead.")
    assert seat.state.question.answers[seat.state.question.usual] == "Keep it"
    seat.press("Go out")
    assert seat.host.record.match.position.went_out == 0


@pytest.mark.parametrize(("hand", "is_gold"), [("7H KC QS", False), ("9S KC QS", True)])
def test_discard_is_gold_only_when_nothing_can_be_played(hand, is_gold):
    seat = Sitting(drawn(hand, melds=RUN))
    seat.choose("KC")
    assert seat.buttons["Discard the K♣"].is_urged == is_gold
    seat.press("Discard the K♣")
    assert seat.moves[-1] == "0 discard KC"


def test_the_main_button_plays_each_hint():
    seat = Sitting(set_up(["8C 8D 7H", "5S 9C 2H"], discards="8S KH", melds=RUN))
    seat.press("Hint")
    assert seat.state.question.answers[seat.state.question.usual] == "No, thanks"
    seat.press("Show the hint")
    while seat.state.phase == "play":
        seat.press("Hint")
        seat.wait(0.1)
        move = seat.presenter.local.snapshot.hint.move
        assert sorted(each[:2] for each in seat.state.chosen) == sorted(move.cards)
        seat.press(next(each.label for each in seat.state.buttons if each.place == "main"))
        assert seat.moves[-1] == str(move)
    assert len(seat.moves) == 4


def test_picking_out_a_meld_brings_its_waiting_card_back_to_the_hand():
    seat = Sitting(drawn("7C 7D JK KH", jokers=2))
    seat.drop("JK", AREA)
    seat.act(DoubleTap(Target("hand", 0)))
    assert (seat.state.chosen, seat.waiting) == (("7C/0", "7D/0", "JK/0"), "")
