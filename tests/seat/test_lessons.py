"""What a lesson accepts, and how one is offered in a match."""

from game.progress.lessons import read_lessons
from game.seat.gestures import Take
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.modes import LessonMode, LessonOffer, MatchMode
from tests.samples import set_up
from tests.seat.sitting import Sitting

MY_WAY = "Nothing wrong with that in a match, but try it my way first."


def begun(key):
    lesson = next(each for each in read_lessons() if each.key == key)
    mode = LessonMode("", lesson.text.goal, True, [("Finish", print)])
    seat = Sitting(lesson.start, mode=mode, script=lesson)
    seat.press("Begin")
    return seat


def usable(seat):
    return [label for label, button in seat.buttons.items() if button.is_enabled]


def test_only_the_cards_that_are_taught_can_wait_or_light_a_place():
    seat = begun("sets-and-runs")
    seat.press("Draw")
    for card in ("4H", "KS"):
        seat.choose(card)
        assert (seat.state.targets, usable(seat)) == ((), ["Skip"])
        seat.drop(card, AREA)
        assert (seat.waiting, seat.prompt) == ("", MY_WAY)
    seat.drop("7C", LANE)
    assert (seat.state.question, seat.prompt) == (None, MY_WAY)
    seat.choose("7C")
    assert seat.state.targets == (AREA,)
    seat.choose("7C 7D 7S")
    seat.press("Meld for 21")
    assert seat.moves == ["0 draw", "0 meld 7C 7D 7S"]


def test_a_lesson_on_taking_has_no_draw():
    seat = begun("digging")
    assert usable(seat) == ["Skip"]
    seat.act(Take(STOCK))
    assert (seat.moves, seat.prompt) == ([], MY_WAY)


def test_a_call_can_be_made_neither_early_nor_let_go():
    seat = begun("calling")
    assert usable(seat) == ["Skip"]
    seat.wait(20)
    assert usable(seat) == ["Skip", "Rummy!"]
    seat.press("Rummy!")
    seat.act(Take(Target("row", 1)))
    assert seat.moves[-1] == "0 rummy 1"


def test_an_offer_waits_for_ones_own_turn_stops_nothing_and_goes_with_the_draw():
    heard = []
    offer = LessonOffer("News.", lambda: heard.append("begun"), lambda: heard.append("noted"))
    record = set_up(["8C", "5S", "JC"], stock="2D 4S 9H TC 6D", moves=["0 draw", "0 discard 2D"])
    seat = Sitting(record, mode=MatchMode("", offer))
    assert "A quick lesson" not in seat.buttons
    seat.wait(20)
    assert (len(seat.moves), heard, seat.state.question) == (6, ["noted"], None)
    assert seat.prompt.startswith("Your turn") and seat.prompt.endswith("News.")
    assert not seat.buttons["A quick lesson"].is_urged
    seat.press("Draw")
    assert "A quick lesson" not in seat.buttons and "News" not in seat.prompt


def test_a_name_takes_the_place_of_the_rules_but_not_of_the_round():
    heading = Sitting(set_up(["8C", "5S"]), mode=MatchMode("Ours", None)).state.heading
    assert (heading.title, heading.round, heading.length) == ("Ours", "round 1", 500)
