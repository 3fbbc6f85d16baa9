"""The window's language: the system's at first, and then whichever Settings has."""

import pygame

from game.storage.profiles.home import Home
from game.ui.scenes import match_table
from game.ui.shell import text
from tests.samples import set_up
from tests.ui.driver import Driver


def pixels(driver):
    driver.app.redraw()
    driver.wait(3, frame=1)
    return pygame.image.tobytes(driver.app.window.surface, "RGB")


def test_settings_overrule_the_system_at_once_and_for_one_profile(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "da")
    with Driver() as driver:
        assert text.language() == "da"
        driver.click("Settings")
        driver.choose("Language", "English")
        assert text.language() == "en"
        driver.choose("Language", "Deutsch")
        assert (text.language(), Home().profile.settings.language) == ("de", "de")
        driver.app.home.switch(driver.app.home.create_profile("Ann").id)
        driver.send()
        assert text.language() == "da"


def test_a_table_keeps_nothing_of_the_language_before(driver):
    record = set_up(["QC QD QH AS JS", "2S 7D"], moves=["0 draw", "0 meld QC QD QH"])
    driver.app.change_settings(reduced_motion=True, talk=False)
    seen = []
    for first in ("en", "fr"):
        driver.app.change_settings(language=first)
        match_table.play_new(driver.app, record)
        driver.find("Log").press()
        seen.append(pixels(driver))
        driver.app.change_settings(language="fr")
        seen.append(pixels(driver))
    assert seen[0] != seen[1] and seen[1] == seen[3]


def test_a_rule_is_found_without_its_accent(driver):
    driver.app.change_settings(language="es")
    for label in ("New match", "Change the rules"):
        driver.find(label).press()
    driver.fill("Search", "comodin")
    assert "Stealing jokers" in driver.words()
