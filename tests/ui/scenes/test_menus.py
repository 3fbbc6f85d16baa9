from dataclasses import replace

import pytest

from game.engine.rules import PRESETS, Rules
from game.engine.switches import SWITCHES, Group
from game.storage.profiles.home import Home
from game.ui.scenes.learn.tutorial import Tutorial
from game.ui.scenes.setup.rules_editor import RulesEditor
from game.ui.scenes.title import Title
from game.ui.table.scene import TableScene
from tests.ui.driver import Driver

OURS = replace(PRESETS["family"], partners=True, target=300)


def dealt(driver):
    (table,) = [scene for scene in driver.app.scenes if isinstance(scene, TableScene)]
    return table.record


def seat(driver, number, player=None, name=None, character=None):
    driver.click(f"Seat {number}")
    if player:
        driver.choose("Player", player)
    if character:
        driver.click(character)
    if name:
        driver.fill("Name", name)
    driver.click("Done")


def names_dealt(driver):
    driver.click("Deal")
    names = [seat.name for seat in dealt(driver).seats]
    driver.app.go_home()
    driver.click("New match")
    return names


def test_one_click_plays():
    with Driver(first_start=True) as driver:
        driver.click("Play")
        assert [seat.name for seat in dealt(driver).seats] == ["You", "Maud", "Rook"]


def test_solo_and_shared_set_ups_keep_their_own_names(driver):
    driver.click("New match")
    seat(driver, 2, "A person", "Bo")
    assert names_dealt(driver) == ["Player 1", "Bo", "Rook"]
    seat(driver, 1, name="Ann")
    seat(driver, 2, "Computer: sharp", character="Fenn")
    assert names_dealt(driver) == ["You", "Fenn", "Rook"]
    seat(driver, 3, "A person")
    assert names_dealt(driver) == ["Ann", "Fenn", "Bo"]


def test_two_clicks_lead_from_the_first_title_to_classic_against_two_computers():
    with Driver(first_start=True) as driver:
        driver.click("New match")
        driver.click("Deal")
        record = dealt(driver)
    assert record.match.rules == PRESETS["classic"]
    assert [seat.player for seat in record.seats] == ["human", "steady", "steady"]
    assert [seat.name for seat in record.seats] == ["You", "Maud", "Rook"]


def test_a_person_picks_a_portrait_and_a_computer_takes_its_characters_name(driver):
    driver.click("New match")
    driver.click("Seat 1")
    assert not driver.find("Maud").enabled
    driver.click("Cancel")
    seat(driver, 1, character="Vesna")
    seat(driver, 2, character="Pip")
    driver.click("Deal")
    seats = [(seat.name, seat.character) for seat in Home().profile.settings.seats]
    assert seats == [("You", "vesna"), ("Pip", "pip"), ("Rook", "rook")]


def test_the_tutorial_is_offered_once():
    with Driver(first_start=True) as driver:
        driver.click("Show me how")
        assert isinstance(driver.scene, Tutorial)
    with Driver(first_start=True) as driver:
        assert "Show me how" not in [control.label for control in driver.scene.controls]


def test_family_500_with_partners_and_to_300_by_mouse_is_remembered(driver):
    driver.click("New match")
    driver.click("Family 500")
    driver.click("Change the rules")
    driver.fill("Target", "300")
    driver.click("Partners")
    driver.click("Use these rules")
    assert driver.words().count(" · A") == driver.words().count(" · B") == 2
    seat(driver, 1, name="Zoë")
    seat(driver, 2, "Computer: beginner")
    driver.fill("Deal number", "12x34")
    driver.click("Deal")
    first = dealt(driver)
    assert (first.match.rules, first.match.seats, first.match.seed) == (OURS, 4, 1234)
    assert (first.seats[0].name, first.seats[1].player) == ("Zoë", "beginner")
    driver.app.go_home()
    assert driver.scene.focus.label == "Continue"
    driver.click("New match")
    driver.click("Deal")
    second = dealt(driver)
    assert (second.match.rules, second.seats) == (OURS, first.seats)
    assert second.match.seed.bit_length() > 90


def test_a_rule_set_is_kept_made_the_default_and_forgotten_by_keyboard(driver):
    driver.enter("New match")
    driver.enter("Change the rules")
    driver.press("right")
    driver.tab_to("Target")
    driver.type("300")
    driver.enter("Partners")
    driver.enter("Name and keep…")
    driver.type("Nan's <way>")
    driver.press("return")
    driver.enter("Default")
    driver.press("escape")
    assert Home().profile.rule_sets["Nan's <way>"] == OURS
    driver.enter("New match")
    assert driver.scene.rules == OURS
    assert driver.find("Players").value == 4
    driver.enter("Forget this set…")
    driver.enter("Forget it")
    assert not Home().profile.rule_sets


@pytest.mark.parametrize(
    ("group", "switch", "typed", "reason"),
    [
        ("The match", "Target", "0", "“Target” needs a number from 1 to 10,000"),
        ("The match", "Target", "", "“Target” needs a number"),
        ("The deal", "Cards for three or more", "16", "too small to deal 16 each to 3 seats"),
    ],
)
def test_the_editor_refuses_rules_that_cannot_be_played(driver, group, switch, typed, reason):
    driver.app.push(RulesEditor(driver.app, Rules(), 3, print))
    driver.click(group)
    driver.fill(switch, typed)
    driver.click("Card points")
    assert reason in driver.words()
    assert not driver.find("Use these rules").enabled


def test_a_match_needs_a_person(driver):
    driver.click("New match")
    seat(driver, 1, "Computer: sharp")
    assert "needs a person" in driver.words()
    assert not driver.find("Deal").enabled


@pytest.mark.parametrize("group", Group)
def test_the_editor_has_every_switch(driver, group):
    for label in ("New match", "Change the rules", group.value):
        driver.click(label)
    for switch in SWITCHES.values():
        assert (switch.explanation in driver.words()) == (switch.group is group)


@pytest.mark.parametrize(
    ("preset", "chapter", "words"),
    [
        ("Classic 500", "Melds", ["Ace low: 6 points", "Ace high: not allowed"]),
        ("Family 500", "Melds", ["Ace low: 25 points", "Ace high: 35 points"]),
        ("Rummy 600", "Jokers", ["Steal it with the Q♥", "Steal it with the A♦ and A♥"]),
    ],
)
def test_the_rules_page_judges_its_examples(driver, preset, chapter, words):
    driver.click("New match")
    driver.click(preset)
    driver.click("Read the rules")
    driver.click(chapter)
    assert set(words) <= set(driver.words().splitlines())


def test_settings_apply_at_once_and_are_remembered(driver):
    driver.click("Settings")
    green = driver.app.window.surface.get_at((5, 320))
    driver.click("Burgundy")
    assert driver.app.window.surface.get_at((5, 320)).r > green.r + 20
    driver.click("Navy")
    driver.enter("Four-colour suits")
    driver.choose("Keep my hand sorted", "By rank")
    driver.choose("Time to call “Rummy!”", "3 seconds")
    driver.tab_to("Volume")
    driver.press(*["left"] * 10)
    saved = Home().profile.settings
    assert (saved.felt, saved.back, saved.four_colour) == ("burgundy", "navy", True)
    assert (saved.auto_sort, saved.call_window, saved.volume) == ("rank", 3, 0)


def test_profiles_are_created_switched_renamed_and_deleted(driver):
    app, first = driver.app, driver.app.profile.name
    app.change_settings(felt="blue")
    driver.click(f"Profile: {first}")
    driver.click("New profile…")
    driver.type(first.upper())
    driver.press("return")
    assert "Another profile has that name" in driver.words()
    driver.fill("Name", "../漢 <b>")
    driver.click("OK")
    assert isinstance(driver.scene, Title)
    assert app.settings.felt == "green"
    driver.click("Profile: ../漢 <b>")
    driver.click("Switch to")
    assert app.settings.felt == "blue"
    driver.click(f"Profile: {first}")
    mine = [label for label in driver.words().splitlines() if label in (first, "../漢 <b>")].index(
        first
    )
    driver.click("Delete…", nth=1 - mine)
    driver.click("Delete it")
    driver.click("Rename…")
    driver.type("Ann")
    driver.press("return")
    assert not driver.find("Delete…").enabled
    assert Home().profile.name == "Ann"
