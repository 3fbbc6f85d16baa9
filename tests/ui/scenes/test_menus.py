from contextlib import closing
from dataclasses import replace
from datetime import datetime

import pytest

from game.engine.rules import PRESETS, Rules
from game.engine.switch import Group
from game.engine.switches import SWITCHES
from game.menus.title import standing
from game.model.seats import Seat
from game.storage.format.record import read_record
from game.storage.matches.entries import entry_of
from game.storage.profiles.home import Home
from game.ui.scenes.learn.tutorial import Tutorial
from game.ui.scenes.setup.new_match import NewMatch
from game.ui.scenes.setup.rules_editor import RulesEditor
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.scenes.title import Title
from game.ui.table.scene import TableScene
from tests.ui.driver import Driver
from tests.ui.samples import finished, sample
from tests.ui.scenes.every_scene import EVERYTHING

OURS = replace(PRESETS["family"], partners=True, target=300)


def dealt(driver):
    (table,) = [scene for scene in driver.app.scenes if isinstance(scene, TableScene)]
    return table.record


def seat(driver, number, *choices, name=None):
    for label in (f"Seat {number}", *choices):
        driver.click(label)
    if name:
        driver.fill("Name", name)
    driver.click("Done")


def names_dealt(driver):
    driver.click("Deal")
    names = [seat.name for seat in dealt(driver).seats]
    driver.app.go_home()
    driver.click("New match")
    return names


def test_the_first_match_offers_a_name_and_a_face_which_are_kept():
    with Driver(first_start=True) as driver:
        driver.click("Play")
        driver.type("Ann")
        driver.click("Face 6")
        driver.click("Go on")
        assert dealt(driver).seats[0] == Seat("Ann", "human", "waves")
    assert Home().profile.seat == Seat("Ann", "human", "waves")


def test_the_offer_can_be_skipped_and_is_then_not_made_again():
    with Driver(first_start=True) as driver:
        for label in ("New match", "Skip", "Deal"):
            driver.click(label)
        record = dealt(driver)
    assert record.match.rules == PRESETS["classic"]
    assert [seat.player for seat in record.seats] == ["human", "steady", "steady"]
    assert [seat.name for seat in record.seats] == ["You", "Maud", "Rook"]
    with Driver(first_start=True) as driver:
        driver.click("New match")
        assert isinstance(driver.scene, NewMatch)


def test_one_click_plays(driver):
    driver.click("Play")
    assert [seat.name for seat in dealt(driver).seats] == ["You", "Maud", "Rook"]


def test_a_name_and_face_from_the_title_reach_an_earlier_match_and_its_export(driver, tmp_path):
    driver.click("Play")
    driver.app.go_home()
    driver.click("Profile: Player")
    driver.type("Ann")
    driver.click("Face 10")
    driver.click("Done")
    own, matches = Seat("Ann", "human", "bun"), driver.app.profile.matches
    exported = matches.export(matches.entries()[0].id, tmp_path, driver.app.profile.seat)
    assert read_record(exported).seats[0] == own
    driver.click("Continue")
    assert dealt(driver).seats[0] == own


def test_the_set_up_follows_a_profile_that_is_renamed(driver):
    driver.app.profile.name = "Ann"
    driver.click("New match")
    assert names_dealt(driver) == ["Ann", "Maud", "Rook"]
    driver.app.profile.name = "Anna"
    assert names_dealt(driver) == ["Anna", "Maud", "Rook"]


def test_nobody_is_you_at_a_shared_screen_and_the_others_names_are_kept(driver):
    driver.click("New match")
    seat(driver, 2, "A person here", name="Bo")
    assert names_dealt(driver) == ["Player 1", "Bo", "Rook"]
    seat(driver, 2, "A computer", "Fenn")
    assert names_dealt(driver) == ["You", "Fenn", "Rook"]
    seat(driver, 1, name="Ann")
    seat(driver, 3, "A person here")
    assert names_dealt(driver) == ["Ann", "Fenn", "Bo"]
    seat(driver, 1, name="Cy")
    assert (names_dealt(driver)[0], driver.app.profile.name) == ("Cy", "Ann")


def test_a_person_picks_a_portrait_and_a_computer_takes_its_characters_name(driver):
    driver.click("New match")
    driver.click("Seat 3")
    assert not driver.find("Maud").enabled
    driver.click("A person here")
    assert not driver.find("Face 1").enabled
    driver.click("Cancel")
    seat(driver, 1, "Face 2")
    seat(driver, 2, "Pip")
    driver.click("Deal")
    seats = [(seat.name, seat.character) for seat in Home().profile.settings.seats]
    assert seats == [("You", "curls"), ("Pip", "pip"), ("Rook", "rook")]


def test_a_character_brings_its_usual_level_unless_one_is_chosen(driver):
    driver.click("New match")
    seat(driver, 2, "Vesna")
    seat(driver, 3, "Wily", "Pip")
    driver.click("Deal")
    assert [seat.player for seat in dealt(driver).seats] == ["human", "master", "wily"]


def test_the_title_offers_the_lessons_until_a_match_is_finished(driver):
    assert "New to rummy?" in driver.words()
    with closing(driver.app.profile.matches.create(finished())) as save:
        save.write(save.record)
    driver.scene.refresh()
    assert "New to rummy?" not in driver.words()
    driver.click("Learn to play")
    assert isinstance(driver.scene, Tutorial)


@pytest.mark.parametrize(
    ("names", "totals", "words"),
    [
        (("Bo", "Ann", "Cy"), (200, 75, 90), "You are 125 behind"),
        (("Bo", "Ann", "Cy"), (10, 75, 70), "You are 5 ahead"),
        (("Bo", "Ann", "Cy"), (75, 75, 0), "Nobody is ahead"),
        (("Bo", "Di", "Cy"), (10, 20, 70), "In the lead: Cy"),
    ],
)
def test_the_title_says_how_the_match_stands(names, totals, words):
    entry = entry_of("1", sample(seats=3), datetime.now().astimezone())
    entry = entry._replace(seats=tuple(Seat(name, "human") for name in names), totals=totals)
    assert standing(entry, Seat("Ann", "human")) == words


def test_family_500_with_partners_and_to_300_by_mouse_is_remembered(driver):
    driver.click("New match")
    driver.click("Family 500")
    driver.click("Change the rules")
    driver.fill("Target", "300")
    driver.click("Partners")
    driver.click("Use these rules")
    assert driver.words().count(" · A\n") == driver.words().count(" · B\n") == 2
    seat(driver, 1, name="Zoë")
    seat(driver, 2, "Beginner")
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
    driver.tab_to("Start from")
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
    seat(driver, 1, "A computer")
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


def test_a_chapter_that_runs_on_with_larger_text_loses_nothing(driver):
    driver.app.change_settings(large_text=True)
    page = RulesPage(driver.app, EVERYTHING, 8)
    driver.app.push(page)
    read = []
    for at in driver.find("Page").choices:
        page.turn_to(at)
        read += driver.words().splitlines()
    assert at >= len(page.chapters)
    assert {line for chapter in page.chapters for line in chapter.paragraphs} <= set(read)
    driver.click("Scoring")
    assert page.chapters[-1].paragraphs[0] in driver.words()


def test_settings_apply_at_once_and_are_remembered(driver):
    driver.click("Settings")
    green = driver.app.window.surface.get_at((5, 320))
    driver.click("Burgundy")
    assert driver.app.window.surface.get_at((5, 320)).r > green.r + 20
    driver.click("Navy")
    driver.enter("Four-colour suits")
    driver.click("Help at the table")
    driver.choose("Keep my hand sorted", "By rank")
    driver.choose("Time to call “Rummy!”", "3 seconds")
    driver.click("Sound and pace")
    driver.tab_to("Volume")
    driver.press(*["left"] * 10)
    saved = Home().profile.settings
    assert (saved.felt, saved.back, saved.four_colour) == ("burgundy", "navy", True)
    assert (saved.auto_sort, saved.call_window, saved.volume) == ("rank", 3, 0)


def test_settings_turn_full_screen_on_and_off(driver):
    driver.click("Settings")
    for wanted in (True, False):
        driver.click("Full screen")
        driver.send()  # in which the window's new size is noticed
        assert driver.app.window.full_screen is driver.find("Full screen").value is wanted


def test_profiles_are_created_switched_renamed_and_deleted(driver):
    app, first = driver.app, driver.app.profile.name
    app.change_settings(felt="blue")
    driver.click(f"Profile: {first}")
    driver.click("Profiles…")
    driver.click("New profile…")
    driver.type(first.upper())
    driver.press("return")
    assert "Another profile has that name" in driver.words()
    driver.fill("Name", "../漢 <b>")
    driver.click("Done")
    assert isinstance(driver.scene, Title)
    assert app.settings.felt == "green"
    driver.click("Profile: ../漢 <b>")
    driver.click("Profiles…")
    driver.click("Switch to")
    assert app.settings.felt == "blue"
    driver.click(f"Profile: {first}")
    driver.click("Profiles…")
    mine = [label for label in driver.words().splitlines() if label in (first, "../漢 <b>")].index(
        first
    )
    driver.click("Delete…", nth=1 - mine)
    driver.click("Delete it")
    driver.click("Change…")
    driver.type("Ann")
    driver.press("return")
    assert not driver.find("Delete…").enabled
    assert Home().profile.name == "Ann"


def test_a_name_can_be_typed_straight_after_picking_a_face():
    with Driver(first_start=True) as driver:
        driver.click("Play")
        driver.click("Face 3")
        driver.type("Margaret")
        driver.click("Go on")
        assert driver.app.profile.name == "Margaret"
