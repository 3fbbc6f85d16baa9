"""Beginning a turn: what a take shows first, and what goes down with it."""

from game.seat.gestures import Take, Tap
from game.seat.hand.targets import AREA, Target
from tests.samples import set_up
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
