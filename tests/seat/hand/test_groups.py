"""The gaps in a hand: how they open and close, and what they outlast."""

import pytest

from game.seat.gestures import Take, ToggleGap
from game.seat.hand.targets import AREA, STOCK, Target
from game.storage.format.record import dump_record, parse_record
from tests.samples import set_up
from tests.seat.sitting import Sitting

HAND = "9C 9D 9H 4S 5S KD QC"
SORTED = "9C 9D 9H | 4S 5S | QC KD"


def sitting(hand=HAND, auto_sort="melds", **options):
    return Sitting(set_up([hand, "7S TC"], stock="2D 3D", **options), auto_sort=auto_sort)


@pytest.mark.parametrize(
    ("cards", "place", "expected"),
    [
        ("KD", ("hand", 3), "9C 9D 9H | KD 4S 5S | QC"),
        ("KD", ("tail", 3), "9C 9D 9H KD | 4S 5S | QC"),
        ("KD", ("gap", 3), "9C 9D 9H | KD | 4S 5S | QC"),
        ("KD", ("gap", 4), "9C 9D 9H | 4S | KD | 5S | QC"),
        ("KD", ("gap", 7), "9C 9D 9H | 4S 5S | QC | KD"),
        ("KD", ("tail", 0), "KD 9C 9D 9H | 4S 5S | QC"),
        ("4S", ("hand", 99), "9C 9D 9H | 5S | QC KD 4S"),
        ("4S 5S", ("tail", 3), "9C 9D 9H 4S 5S | QC KD"),
        ("9C QC", ("gap", 0), "9C QC | 9D 9H | 4S 5S | KD"),
    ],
)
def test_moving_cards_leaves_the_other_gaps(cards, place, expected):
    seat = sitting()
    assert seat.groups == SORTED
    seat.drop(cards, Target(*place))
    assert (seat.groups, seat.state.is_sorted) == (expected, False)


def test_a_card_put_back_where_it_was_leaves_the_hand_sorted():
    seat = sitting()
    seat.drop("5S", Target("tail", 5))
    assert (seat.groups, seat.state.is_sorted) == (SORTED, True)


def test_the_gaps_round_a_ready_meld_stay_when_another_card_moves():
    seat = sitting(auto_sort="rank")
    seat.drop("KD", Target("hand", 0))
    assert seat.groups == "KD 4S 5S | 9C 9D 9H | QC"


def test_a_gap_is_opened_and_closed_at_a_card():
    seat = sitting()
    seat.act(ToggleGap("KD/0"))
    seat.act(ToggleGap("4S/0"))
    seat.act(ToggleGap("9C/0"))
    assert seat.groups == "9C | 9D 9H 4S 5S | QC | KD"


def test_group_takes_the_place_of_sort_while_it_would_do_something():
    seat = sitting()
    seat.choose("4S 5S")
    assert "Sort" in seat.buttons
    seat.choose("5S KD")
    seat.press("Group")
    assert (seat.groups, seat.state.chosen) == ("9C 9D 9H | 5S KD | 4S | QC", ())
    seat.press("Sort")
    assert seat.groups == SORTED


@pytest.mark.parametrize(
    ("moved", "to", "expected"),
    [
        ("QC KD", None, "9C 9D 9H | 4S 5S | KD QC 2D"),
        ("9C 9D 9H", None, "4S 5S | QC KD | 9H 9D 9C | 2D"),
        ("QC KD", Target("tail", 5), "9C 9D 9H | 4S 5S 2D | KD QC"),
    ],
)
def test_gaps_outlast_a_draw(moved, to, expected):
    seat = sitting()
    seat.drop(" ".join(moved.split()[::-1]), Target("gap", 7))
    seat.act(Take(STOCK, to))
    assert seat.groups == expected


def test_an_undo_brings_a_group_back_and_keeps_the_gaps_made_since():
    seat = sitting(moves=["0 draw"])
    seat.drop("9C 9D 9H", Target("gap", 5))
    seat.drop("9C 9D 9H", AREA)
    seat.act(ToggleGap("KD/0"))
    seat.press("Undo")
    assert seat.groups == "4S 5S | 9C 9D 9H | 2D QC | KD"


def test_a_card_that_waited_returns_to_its_group():
    seat = sitting(moves=["0 draw"])
    seat.drop("9D", AREA)
    seat.drop("KD", Target("gap", 0))
    seat.press("Undo")
    assert seat.groups == "KD | 9C 9D 9H | 4S 5S | 2D QC"


@pytest.mark.parametrize("cards", [["KD/0"], ["4S/0", "QC/0"]])
def test_gaps_outlast_a_restart_though_the_order_is_the_sorted_one(cards):
    seat = sitting()
    for card in cards:
        seat.act(ToggleGap(card))
    again = Sitting(parse_record(dump_record(seat.host.store.record)), auto_sort="melds")
    assert again.groups == seat.groups != SORTED


@pytest.mark.parametrize("sizes", [b"[3, 2, 9]", b"[8, -1]", b'"x"'])
def test_stored_groups_that_make_no_sense_are_ignored(sizes):
    seat = sitting()
    seat.act(ToggleGap("KD/0"))
    data = dump_record(seat.host.record)
    assert parse_record(data).groups == {0: (3, 2, 1, 1)}
    assert parse_record(data.replace(b"[3, 2, 1, 1]", sizes)).groups == {}
