import time
from contextlib import closing

from game.ai.coach.summary import habits
from game.seat.modes import SecondTry
from game.ui.scenes.results.result import Result
from game.ui.scenes.results.review import ReviewScene
from tests.samples import fault, set_up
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


def wait_for(person, analysis):
    while not analysis.done:
        time.sleep(0.02)
        person.send()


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
        wait_for(person, review.analysis)
        person.click("Decision 1")
        assert review.step == 1
        assert "the chance of winning fell from 100%" in person.words()
        assert "The better choice ends the round, and is sure to win the match." in person.words()
        person.click("Try it again from here")
        assert isinstance(person.scene.presenter.mode, SecondTry)
        person.play_round()
        assert person.moves[:2] == ["0 draw", "0 meld AC AD AH"]
        person.click("Back to the review")
        assert person.scene is review
        assert [matches.read(entry.id) for entry in matches.entries()] == [before]


def test_a_habit_leads_to_each_instance_and_any_seat_can_be_reviewed(driver):
    record = fault("daily")
    driver.app.push(review := ReviewScene(driver.app, record, 1))
    wait_for(driver, review.analysis)
    review.focus = driver.find("Player")
    driver.press("right")
    assert review.seat == 1
    listed = habits(review.analysis.notes, 1)
    at, habit = next(each for each in enumerate(listed, 1) if len(each[1].notes) > 1)
    for note in habit.notes:
        driver.click(f"Decision {at}")
        assert review.step == note.move_index


def test_the_result_tells_play_from_luck_once_and_statistics_chart_it(driver):
    app = driver.app
    for record in (fault("duel"), fault("daily")):
        with closing(app.profile.matches.create(record)) as save:
            save.write(record)
        app.push(result := Result(app, record, None))
        wait_for(driver, result.judged.analysis)
        assert "Play gave you" in driver.words()
        app.pop()
    kept = app.profile.ratings.reviews[-1]
    own, *others = record.match.totals
    assert kept.play + kept.luck == round(own - sum(others) / 2)
    assert Result(app, record, None).judged.analysis.done
    for label in ("Statistics", "Over time", "Play and luck"):
        driver.click(label)
    assert "Points from play and luck, over all matches" in driver.words()
