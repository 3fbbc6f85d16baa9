import time

from game.seat.modes import SecondTry
from game.ui.scenes.results.review import ReviewScene
from tests.samples import set_up
from tests.ui.table.players import Dragger

# Seat 0 could go out and win, but throws away an ace, with which West goes out.
BLUNDER = ["0 draw", "0 discard AC", "1 take 1", "1 meld AC 2C 3C"]


def reviewing():
    hands = ["AC AD AH", "2C 3C"]
    person = Dragger(set_up(hands, stock="KD 5H 7D JS 4H", moves=BLUNDER, target=40))
    person.wait(3)
    person.click("Review")
    assert isinstance(person.scene, ReviewScene)
    return person


def cards(person, kind):
    return [spot.card for spot in person.scene.board.layout.spots_of(kind)]


def test_stepping_through_a_round_with_all_hands_face_up():
    with reviewing() as person:
        assert cards(person, "seat") == ["2C", "3C"]
        person.click("Next")
        assert "KD" in cards(person, "hand")
        person.press("right")
        assert cards(person, "row") == ["KS", "AC"]
        slider = person.find("Move").area
        person.drag(slider.center, slider.midright)
        assert cards(person, "meld") == ["AC", "2C", "3C"]
        assert not person.find("Try it again from here").enabled
        person.press("home")
        assert person.scene.step == 0


def test_a_blunder_is_listed_and_can_be_tried_again_without_touching_the_match():
    with reviewing() as person:
        review, matches = person.scene, person.app.profile.matches
        before = matches.read(matches.entries()[0].id)
        while not review.analysis.done:
            time.sleep(0.02)
            person.send()
        person.click("Decision 1")
        assert review.step == 1
        assert (
            "Going out wins the match.\n"
            "The round ended with the A♦ and A♥ in your hand, costing 30 points."
        ) in person.words()
        person.click("Try it again from here")
        assert isinstance(person.scene.presenter.mode, SecondTry)
        person.play_round()
        assert person.moves[:2] == ["0 draw", "0 meld AC AD AH"]
        person.click("Back to the review")
        assert person.scene is review
        assert [matches.read(entry.id) for entry in matches.entries()] == [before]
