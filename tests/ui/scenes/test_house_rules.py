"""The presets for four, the editor's search and list of differences, and Find our rules."""

from dataclasses import replace
from itertools import product

import pytest

from game.engine.rules import PRESETS
from game.engine.switches import SWITCHES
from game.storage.profiles.home import Home
from game.ui.scenes.setup.new_match import NewMatch
from game.ui.scenes.setup.rule_questions import QUESTIONS, rules_for
from game.ui.scenes.setup.rules_editor import RulesEditor


def listed(driver):
    keys = {switch.label: key for key, switch in SWITCHES.items()}
    return [keys[control.label] for control in driver.scene.controls if control.label in keys]


def editing(driver, rules):
    done = []
    driver.app.push(RulesEditor(driver.app, rules, 3, lambda rules, _name: done.append(rules)))
    return done


@pytest.mark.parametrize(
    ("tile", "preset"), [("Partnership 500", "partnership"), ("Persian Rummy", "persian")]
)
def test_a_preset_for_partners_sets_four_seats(driver, tile, preset):
    driver.click("New match")
    driver.choose("Players", "5 players")
    driver.click(tile)
    assert (driver.scene.rules, driver.find("Players").value) == (PRESETS[preset], 4)


def test_the_editor_opens_on_what_differs_and_a_row_stays_when_changed_back(driver):
    done = editing(driver, replace(PRESETS["family"], target=300, own_melds_only=True))
    assert listed(driver) == ["target", "own_melds_only"]
    assert {"was: 500", "was: Off"} <= set(driver.words().splitlines())
    driver.click(SWITCHES["own_melds_only"].label)
    assert listed(driver) == ["target", "own_melds_only"]
    assert "was: Off" not in driver.words()
    driver.click("What differs")
    assert listed(driver) == ["target"]
    driver.click("Use these rules")
    assert done == [replace(PRESETS["family"], target=300)]


def test_typing_searches_and_escape_ends_the_search_but_keeps_the_changes(driver):
    done = editing(driver, PRESETS["classic"])
    for letter in "Queens":
        driver.type(letter)
    assert (driver.find("Search").text, listed(driver)) == ("Queens", ["spade_queen"])
    driver.press("return")
    driver.type("40")
    driver.fill("Search", "30 points to open")
    assert listed(driver) == ["opening_points"]
    driver.fill("Search", "steal jok")
    assert listed(driver) == ["swaps"]
    assert "no effect" in driver.words()
    driver.type("x")
    assert "No rule has those words" in driver.words()
    driver.press("escape")
    assert "target" in listed(driver)
    driver.click("Use these rules")
    assert done == [replace(PRESETS["classic"], spade_queen=40)]


def test_a_number_that_may_be_left_out_can_be_cleared(driver):
    done = editing(driver, replace(PRESETS["classic"], ace_in_hand=20))
    driver.fill("Ace in the hand", "")
    driver.click("Use these rules")
    assert done == [PRESETS["classic"]]


@pytest.mark.parametrize("preset", [each for each in PRESETS if each != "partnership"])
def test_some_answers_come_to_each_preset(preset):
    rules = PRESETS[preset]
    agreeing = (
        [each for each in question.answers if replace(rules, **each.changes) == rules]
        for question in QUESTIONS
    )
    assert [rules_for(answers) for answers in product(*agreeing)] == [rules]


def test_the_answers_end_in_a_named_rule_set(driver):
    driver.click("New match")
    driver.click("Find our rules")
    driver.click("Seven: a low card scores its number")
    driver.press("escape")
    driver.click("Five, like every card from 2 to 9", times=2)
    assert "Question 2 of" in driver.words()
    for answer in ("7 cards", "At either end", "No jokers", "I may even throw it back", "Never"):
        driver.enter(answer)
    for _ in QUESTIONS[6:]:
        driver.click("Not sure")
    assert "You play Family 500, with 2 house rules" in driver.words()
    driver.click("Name and keep…")
    driver.type("Nan's")
    driver.press("return")
    ours = replace(PRESETS["family"], open_first=False, own_melds_only=True)
    assert isinstance(driver.scene, NewMatch)
    assert driver.scene.rules == Home().profile.rule_sets["Nan's"] == ours
