"""The tour, through the real scenes."""

from dataclasses import replace

import pytest

from game.engine.moves import parse_move
from game.engine.rules import PRESETS
from game.model.results import TableResult
from game.progress.tour import Progress, tour
from game.ui.scenes import match_table
from game.ui.scenes.tour.visit_result import VisitResult
from tests.samples import set_up
from tests.ui.table.players import Clicker

PIP, BARNABY = tour().tables[:2]
LAY_OFFS = [f"0 layoff 0 {rank}H" for rank in "56789"]


@pytest.fixture
def person():
    """At Pip's table, one lay-off from a feat and then a discard from the win."""
    hands, moves = ["5H 6H 7H 8H 9H", "KC"], ["0 draw", *LAY_OFFS[:-1]]
    record = set_up(hands, stock="2D 3D", melds=["2H@1 3H@1 4H@1"], moves=moves, rounds=1)
    with Clicker(replace(record, visit="pip"), reduced_motion=True) as person:
        yield person


def win(person):
    person.make(parse_move(LAY_OFFS[-1]))
    person.make(parse_move("0 discard 2D"))
    person.wait(1)
    person.click("See the result")


def test_a_visit_is_begun_from_the_title_and_resumed_from_the_map(driver):
    assert "Next: Pip" in driver.words()
    driver.click("The tour")
    assert PIP.greeting in driver.words()
    driver.click("Barnaby")
    assert BARNABY.feats[0].goal in driver.words()
    assert not driver.find("Beat Pip first").enabled
    driver.enter("Pip")
    driver.press("return", "return")
    begun = driver.scene.record
    assert (begun.visit, begun.seats[1].name, begun.match.rules.out_bonus) == ("pip", "Pip", 25)
    driver.click("Menu")
    assert not driver.find("Change a seat…").enabled
    assert not driver.find("Invite guests…").enabled
    driver.click("Leave the table")
    assert "A visit to Pip" in driver.words()
    driver.click("The tour")
    driver.click("Resume")
    assert driver.scene.record.match.seed == begun.match.seed
    assert len(driver.app.profile.matches.entries()) == 1
    driver.app.go_home()
    driver.click("Matches")
    driver.click("Rematch")
    assert driver.scene.record.visit == "pip"
    assert driver.scene.record.match.seed != begun.match.seed


def test_the_table_shows_how_the_stars_stand_and_tells_of_a_feat(person):
    person.click("Stars")
    assert "Lay off 5 cards" in person.words()
    assert "4 of 5" in person.words()
    person.click("Play on")
    assert person.app.toasts.showing is None
    person.make(parse_move(LAY_OFFS[-1]))
    assert "Lay off 5 cards" in person.app.toasts.showing
    assert Progress(person.app.profile).stars == 0


def test_a_win_tells_what_it_earned_and_leads_on(person):
    profile = person.app.profile
    profile.keep_visit("pip", TableResult(False, ("outs",)))
    profile.keep_rule_set("Pip's rules", PRESETS["600"])
    win(person)
    said = person.words()
    assert (said.count("A new star!"), said.count("Earned before")) == (2, 1)
    assert all(news in said for news in (BARNABY.place, "Pip's rules", "Rose garden"))
    assert profile.rule_sets == {"Pip's rules": PRESETS["600"], "Pip's rules 2": PIP.house_rules}
    assert person.scene.focus.label == "On to Barnaby"
    person.click("On to Barnaby")
    person.click("Card back: Rose garden")
    assert person.app.settings.back == "roses"
    person.click("Sit down")
    assert person.table.record.visit == "barnaby"


def test_a_hint_warns_that_it_costs_the_stars_and_does(person):
    person.click("Hint")
    assert "no stars" in person.prompt
    person.click("Show the hint")
    person.wait(0.2)
    person.press("escape")
    win(person)
    assert "earns no stars" in person.words()
    progress = Progress(person.app.profile)
    assert (progress.stars, progress.next_table) == (0, BARNABY)


def test_conceding_earns_nothing_and_offers_another_try(person):
    person.make(parse_move(LAY_OFFS[-1]))
    for label in ("Menu", "Concede…", "Concede"):
        person.click(label)
    assert isinstance(person.scene, VisitResult)
    assert Progress(person.app.profile).stars == 0
    assert person.scene.focus.label == "Try again"
    person.click("Try again")
    assert (person.table.record.visit, person.table.record.conceded) == ("pip", None)


def test_a_visit_that_was_finished_elsewhere_earns_nothing(person):
    record = person.table.record
    match = record.match.play(parse_move(LAY_OFFS[-1])).play(parse_move("0 discard 2D"))
    match_table.play_new(person.app, replace(record, match=match))
    person.wait(1)
    person.click("See the result")
    assert person.app.profile.tour == {}


def test_a_prize_can_be_chosen_in_settings_only_once_it_is_earned(driver):
    driver.click("Settings")
    driver.click("Rose garden")
    assert driver.app.settings.back == "crimson"
    assert "3 stars" in driver.app.toasts.showing
    driver.app.profile.keep_visit("pip", TableResult(True, PIP.stars))
    driver.click("Navy")
    driver.click("Rose garden")
    assert driver.app.settings.back == "roses"
