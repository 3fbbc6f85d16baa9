from contextlib import closing
from dataclasses import replace

import pygame
import pytest

from game.engine import scoring
from game.engine.match import Match
from game.engine.moves import parse_move
from game.host.publishing import scoreboard_of
from game.model.seats import Seat
from game.seat.match_end import match_end
from game.seat.text.narration import Voice
from game.ui.scenes.results.result import Result
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.scenes.title import Title
from game.ui.shell import theme
from game.ui.shell.widgets.display import Label
from game.words import number
from tests.host.tables import played
from tests.samples import set_up
from tests.ui.samples import finished, mid_round, sample


def test_the_sheet_shows_each_seats_sums_for_any_round(driver):
    record, asked = sample(rounds=3), []
    driver.app.push(ScoreSheet(driver.app, scoreboard_of(record), asked.append))
    driver.click("Round 1")
    shown = driver.words().splitlines()
    for seat in range(3):
        tally = scoring.tally(record.match.rounds[0].position, seat)
        assert number(tally.table_points, signed=True) in shown
        assert number(-tally.hand_points, signed=True) in shown
    driver.click("Review")
    driver.click("Back")
    assert asked == [0]
    assert isinstance(driver.scene, Title)


@pytest.mark.parametrize("rounds", [0, 2])
def test_a_round_in_progress_leaves_no_trace_on_the_sheet(driver, rounds):
    def picture(record):
        driver.app.push(ScoreSheet(driver.app, scoreboard_of(record)))
        driver.press("page down")
        return pygame.image.tobytes(driver.app.window.surface, "RGB")

    assert picture(mid_round(sample(rounds=rounds))) == picture(sample(rounds=rounds))


def test_the_result_names_the_winner_and_offers_the_same_cards_or_new_ones(driver):
    record, again = finished(), []
    driver.app.push(Result(driver.app, record, on_rematch=again.append))
    assert f"{record.seats[record.match.winner].name} win" in driver.words()
    assert "Deal number" not in driver.words()
    assert [each.label for each in driver.scene.controls if each.primary] == ["Play again"]
    driver.click("This deal…")
    assert "Deal number 7" in driver.words()
    driver.click("Same cards again")
    driver.enter("Play again")
    same, new = (each.match.deal().rounds[0].deal for each in again)
    assert same == record.match.rounds[0].deal != new


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_winning_is_celebrated_briefly_unless_motion_is_reduced(driver, reduced_motion):
    driver.app.change_settings(reduced_motion=reduced_motion)
    people = tuple(Seat(name, "human") for name in "ABC")
    driver.app.push(Result(driver.app, replace(finished(), seats=people), print))
    driver.send()
    assert driver.send() is not reduced_motion
    driver.send(seconds=10)
    assert not driver.send()


def test_the_winner_comes_first_even_without_the_highest_total(driver):
    record = set_up(["3D 4D", "5S"], stock="2D", out_wins=True)
    match = Match.new(record.match.rules, 2, 1, (495, 600)).start(record.match.rounds[0].deal)
    match = match.play(parse_move("0 draw")).play(parse_move("0 meld 2D 3D 4D"))
    driver.app.push(Result(driver.app, replace(record, match=match), print))
    assert "You win!" in driver.words()


def test_a_long_deal_number_is_shown_by_its_ends_and_copied_whole(driver, monkeypatch):
    seed, copied = 2**128 - 1, []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver.app.push(Result(driver.app, finished(seed=seed), print))
    driver.click("This deal…")
    assert "Deal number 34028…11455" in driver.words()
    driver.click("Copy the number")
    driver.app.go_home()
    driver.click("New match")
    driver.fill("Deal number", copied[0])
    driver.click("Deal")
    assert driver.scene.record.match.seed == seed


@pytest.mark.parametrize(
    ("carried", "rounds", "is_explained"), [(0, None, True), (9000, None, False), (0, 50, False)]
)
def test_the_result_explains_a_match_that_the_round_limit_ended(
    driver, carried, rounds, is_explained
):
    record = sample(rounds=1)
    (played,) = record.match.rounds
    rules = replace(record.match.rules, rounds=rounds)
    played = played._replace(totals_before=(carried, 0, 0))
    record = replace(record, match=Match(rules, 1, (0, 0, 0), (played,) * 50))
    driver.app.push(Result(driver.app, record, print))
    assert ("from round 50, the leader wins" in driver.words()) == is_explained


@pytest.mark.parametrize(("seats", "partners"), [(2, False), (5, False), (8, False), (6, True)])
def test_the_result_shows_all_that_the_presenter_tells(driver, seats, partners):
    record = played(seats, partners, seed=5)
    end = match_end(scoreboard_of(record), Voice.of(record.players))
    driver.app.push(Result(driver.app, record, print))
    told = [end.headline, end.line, *(each.text for each in end.tiles)]
    told += [words for each in end.standings for words in (each.name, number(each.total))]
    assert end.tiles
    assert set(told) <= set(driver.words().splitlines())


def test_a_guest_is_spoken_to_though_several_people_played(driver):
    record = replace(finished(), seats=tuple(Seat(name, "human") for name in "ABC"))
    for seat in range(3):
        driver.app.push(Result(driver.app, record, None, you=seat))
        assert ("You win!" in driver.words()) == (seat == record.winner)
        assert "Your best round" in driver.words()


def test_partners_stand_together_in_one_colour(driver):
    record = sample(seats=4, partners=True)
    gold, blue = theme.SEATS[:2]

    def names():
        labels = [each for each in driver.scene.widgets if isinstance(each, Label)]
        known = [seat.name for seat in record.seats]
        return [(each.label, each.colour) for each in labels if each.label in known]

    ours, theirs = [("You", gold), ("North", gold)], [("West", blue), ("East", blue)]
    driver.app.push(ScoreSheet(driver.app, scoreboard_of(record)))
    assert names() == [*ours, *theirs] * 2
    with closing(driver.app.profile.matches.create(record)) as save:
        save.write(record)
    driver.app.go_home()
    driver.click("Matches")
    assert names() in (ours + theirs, theirs + ours)
