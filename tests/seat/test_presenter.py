"""Undo, calls, shared screens and the other goings-on round a turn, as both tables show them."""

import pytest

from game.seat.gestures import Press, Take, Tap
from game.seat.hand.targets import STOCK, Target
from game.seat.text.talk import COUGH
from tests.samples import fault, set_up
from tests.seat.sitting import Sitting

RUN = ["4H@1 5H@1 6H@1"]


def test_undo_and_redo_step_through_a_take_and_a_discard():
    turn = ["0 take 2", "0 meld 8C 8D 8S", "0 discard KH"]
    seat = Sitting(set_up(["8C 8D 4C", "5S 9C"], discards="8S KH"))
    seat.play(*turn)
    for _ in turn:
        seat.press("Undo")
    assert (seat.moves, seat.buttons["Undo"].is_enabled) == ([], False)
    for _ in turn:
        seat.press("Redo")
    assert seat.moves == turn
    seat.wait(2)
    assert len(seat.moves) > 3
    assert not seat.buttons["Undo"].is_enabled
    assert not seat.host.record.assisted


def after_wests_discard(card):
    moves = ["0 draw", "0 discard 2D", "1 draw", f"1 discard {card}"]
    return set_up(["QC 4D", "7H 9C JS", "5S JC", "KD 8S"], melds=RUN, moves=moves)


@pytest.mark.parametrize("window", [1.5, 5])
@pytest.mark.parametrize("card", ["7H", "9C"])
def test_the_call_window_is_the_same_with_or_without_a_call(card, window):
    seat = Sitting(after_wests_discard(card), call_assist=False, call_window=window)
    seat.wait(window - 0.5)
    button = seat.buttons["Rummy!"]
    assert (len(seat.moves), button.is_enabled, button.is_urged) == (4, True, False)
    seat.wait(0.7)
    assert seat.moves[4] == ("2 rummy 1" if card == "7H" else "2 draw")
    assert not seat.buttons["Rummy!"].is_enabled


def test_pressing_rummy_stops_play_and_a_wrong_call_costs_nothing():
    seat = Sitting(after_wests_discard("7H"), call_assist=False)
    seat.press("Rummy!")
    seat.wait(10)
    seat.act(Tap(Target("row", 0)))
    assert "K♠ can't be called" in seat.prompt
    seat.act(Tap(Target("row", 2)))
    assert seat.moves[4:] == ["0 rummy 1"]


def test_the_assist_lights_the_button_and_waits():
    seat = Sitting(after_wests_discard("7H"))
    seat.wait(10)
    assert (len(seat.moves), seat.buttons["Rummy!"].is_urged) == (4, True)
    seat.press("Let it go")
    seat.wait(2)
    assert seat.moves[4] == "2 rummy 1"


@pytest.mark.parametrize(("source", "then"), [(STOCK, "1 rummy 1"), (Target("row", 3), "0 take 1")])
def test_computers_call_just_before_a_draw_but_not_before_a_take_of_that_card(source, then):
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard 9C", "2 draw", "2 discard 7H"]
    record = set_up(["QC", "9C JS", "7H JC"], stock="2D 3D 9H TC", melds=RUN, moves=moves)
    seat = Sitting(record, call_assist=False)
    seat.act(Take(source))
    assert seat.moves[6:] == [then]


def test_two_seats_have_no_rummy_button():
    seat = Sitting(set_up(["8C", "5S"]))
    assert "Rummy!" not in seat.buttons


def test_on_ones_own_turn_reaching_for_a_card_calls_it_where_a_take_would_be_refused():
    seat = Sitting(fault("no-call-with-two-seats"))
    assert "Rummy!" not in seat.buttons
    seat.act(Take(Target("row", 1)))
    assert seat.moves[-1] == "0 rummy 1"


def test_on_ones_own_turn_a_card_that_could_be_taken_is_called_if_that_frees_it():
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard 7H"]
    record = set_up(["7C 7D QS", "7H JC"], melds=RUN, moves=moves, owed_in_new_meld=True)
    seat = Sitting(record)
    seat.act(Take(Target("row", 2), Target("meld", 0)))
    assert seat.moves[4:] == ["0 rummy 1", "0 layoff 0 7H"]


@pytest.mark.parametrize("assist", [True, False])
def test_rummy_is_never_live_on_ones_own_turn(assist):
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard 9C", "2 draw", "2 discard 7H"]
    record = set_up(["QC", "9C JS", "7H JC"], stock="2D 3D 9H TC", melds=RUN, moves=moves)
    seat = Sitting(record, call_assist=assist)
    assert not seat.buttons["Rummy!"].is_enabled and seat.buttons["Draw"].is_enabled
    assert seat.prompt.startswith("Your turn")
    assert ("can be played" in seat.prompt) == assist


def test_undo_belongs_to_the_seat_that_moved():
    seat = Sitting(set_up(["8C 4C", "5S 9C"], people=(0, 1)))
    for _ in range(2):
        seat.press("Show my hand")
        seat.play(*["0 draw", "0 discard 8C"][len(seat.moves) :])
        assert not seat.buttons["Undo"].is_enabled
        if not seat.state.version > 2:
            seat.press("Undo Ann's move")
            assert seat.moves == ["0 draw"]
    seat.press("Show my hand")
    seat.act(Press("undo"))
    assert seat.moves == ["0 draw", "0 discard 8C"]


def test_anyone_sharing_the_screen_can_call():
    moves = ["0 draw", "0 discard 7H"]
    record = set_up(["7H 4C", "5S", "9C"], melds=RUN, moves=moves, people=(0, 1, 2))
    seat = Sitting(record)
    seat.press("Rummy!")
    seat.press("North")
    seat.act(Tap(Target("row", 1)))
    assert seat.moves[-1] == "2 rummy 1"
    assert seat.prompt == "Next to play: North. Everyone else, look away."


@pytest.mark.parametrize(
    ("preset", "held", "coughs"),
    [
        ("600", "5S 9C 2C 3C JH QD", True),
        ("600", "5S", False),
        ("family", "5S 9C 2C 3C JH QD", False),
    ],
)
def test_the_modest_cough(preset, held, coughs):
    seat = Sitting(set_up(["8C 8D 8S", held], preset=preset))
    seat.play("0 draw", "0 meld 8C 8D 8S", "0 discard 2D")
    heard, said = zip(*((each.sound, each.line) for each in seat.state.effects), strict=True)
    assert ("cough" in heard) == (COUGH in said) == coughs


def test_each_thing_that_happens_is_one_numbered_effect():
    seat = Sitting(set_up(["8C 8D 4C", "5S 9C"], discards="8S KH"))
    seat.play("0 take 2")
    seat.act(Take(STOCK))
    seat.press("Undo")
    assert [(e.number, e.kind, e.sound, e.news) for e in seat.state.effects] == [
        (1, "move", "place", "You took the 8♠ and K♥."),
        (2, "signal", "refuse", ""),
        (3, "undo", "place", "A move was taken back."),
    ]


def test_the_state_is_built_once_until_something_changes():
    seat = Sitting(set_up(["8C 8D 8S", "5S 9C"]))
    before = seat.state
    seat.wait(1)
    assert seat.state is before and before.cards.tabs
    seat.change_settings(mark_melds=False)
    assert not seat.state.cards.tabs


def test_a_covered_hand_is_not_in_the_state():
    seat = Sitting(set_up(["8C 8D 8S", "5S 9C"], people=(0, 1)))
    seat.choose("8C 8D 8S")
    assert "8C" not in repr(seat.state)
    seat.press("Show my hand")
    assert seat.hand == "8C 8D 8S" and "5S" not in repr(seat.state)


def test_a_rivals_deep_take_is_never_left_out_of_its_plate_and_can_be_read_in_full():
    moves = ["0 draw", "0 discard 2D", "1 take 4", "1 meld 5C 5D 5S", "1 discard KH"]
    seat = Sitting(set_up(["8C", "5S 5C KH"], discards="5D 9H JC", stock="2D 3D", moves=moves))
    assert seat.state.plates[1].notes[1:] == (
        "Took 4, played 3, discarded K♥",
        "Took 4, played 3",
        "Took 4",
    )
    assert seat.presenter.tip_at(Target("seat", 1)).text.startswith(
        "West: took the 5♦, 9♥, J♣ and 2♦,"
    )


def test_a_remark_gives_way_to_the_prompt_in_time():
    seat = Sitting(set_up(["8C 4D", "5S"]))
    usual = seat.prompt
    seat.press("Sort")
    seat.wait(9)
    assert seat.prompt.startswith("Sorted")
    seat.wait(2)
    assert seat.prompt == usual
