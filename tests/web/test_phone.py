"""What the page's gestures do, without a browser."""

from tests.host.test_host import CALLABLE, RUN
from tests.net.rooms import Party
from tests.samples import set_up


def seated(hand, **more):
    party = Party(set_up([hand, "5S 7D"], **{"moves": ["0 draw"]} | more))
    return party.host, party.join(table="page")


def test_the_host_says_where_the_chosen_cards_can_go():
    _, page = seated("7H 9C 9D 9S", melds=RUN)
    assert page.gesture("choose", "7H")["targets"] == ["meld 0", "area 0", "lane 0"]
    table = page.gesture("choose", "9C", "9D", "9S")
    assert (table["targets"], table["buttons"][-1]["label"]) == (["area 0"], "Meld for 27")


def test_a_question_is_answered_and_the_move_undone():
    host, page = seated("8C 9C JK KD", jokers=2)
    table = page.gesture("drop", "8C", "9C", "JK", on="area")
    assert table["answers"] == ["Joker as 7♣", "Joker as 10♣", "Cancel"]
    page.gesture("answer", number=1)
    assert host.moves[-1] == "0 meld 8C 9C JK=TC"
    page.gesture("press", button="undo")
    assert host.moves == ["0 draw"]


def test_a_gesture_sent_twice_moves_once():
    host, page = seated("7H 7H 8H KD", melds=[*RUN, "7C@1 7D@1 7S@1"], decks=2)
    page.gesture("drop", "7H", on="meld", number=0)
    assert page.gesture("drop", "7H", on="meld", number=1, version=0)["refused"]
    assert host.moves == ["0 draw", "0 layoff 0 7H"]


def test_the_order_of_the_hand_is_saved():
    host, page = seated("7H KD")
    page.gesture("drop", "KD", on="hand", number=0)
    assert host.record.orders[0] == ("KD", "2D", "7H")


def test_reaching_for_the_row_in_the_window_is_a_call():
    party = Party(set_up(["QC 4D", "7H 9C", "5S JC"], melds=RUN, moves=CALLABLE, people=(0, 2)))
    party.join(table="page").gesture("tap", on="row", number=2)
    assert party.host.moves[-1] == "0 rummy 1"
