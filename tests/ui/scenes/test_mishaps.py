"""Damaged files, large folders, full disks and second windows, as a player meets them."""

import errno
import os
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.engine.errors import RummyError
from game.host.history import History, InMemory
from game.model import record as records
from game.storage.format import rounds
from game.storage.format.record import dump_record, read_record
from game.storage.profiles.home import Home
from game.ui.scenes import match_table, reading
from game.ui.scenes.tables.unsaved import QuitQuestion
from game.ui.scenes.title import Title
from tests.samples import set_up
from tests.storage.samples import FAULTS
from tests.ui.driver import Driver
from tests.ui.samples import finished, mid_round, sample


def copy_in(files):
    folder = Home().profile.matches.folder
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def test_fifty_refused_files_give_one_notice_once():
    copy_in({f"{number}.json": b'{"format": %d}' % (number + 3) for number in range(50)})
    with Driver() as driver:
        driver.wait_until(lambda: driver.app.toasts.showing)
        assert driver.app.toasts.showing.startswith("50 saved matches can't be read")
        driver.click("Matches")
        assert not driver.find("Recover").enabled
        driver.send(seconds=60)
        driver.press("escape")
        assert isinstance(driver.scene, Title)
        assert driver.app.toasts.showing is None


def test_an_unreadable_file_is_listed_with_its_cause_and_recovered_on_request(driver):
    folder = copy_in({"xmas.json": (FAULTS / "seats-line-broken.json").read_bytes()})
    copy_in({"other.json": b""})
    driver.click("Matches")
    driver.click_at(driver.find("xmas.json").area.center)
    assert "xmas.json\nline 6, column" in driver.words()
    driver.click("Recover")
    assert "Bo (a person)" in driver.words()
    driver.click("OK")
    assert not (folder / "xmas.json").exists()
    driver.click("Resume")
    assert [seat.is_person for seat in driver.scene.record.seats] == [True, True, False]


def test_a_double_click_sets_one_file_aside(driver, rummy_home):
    copy_in({"a.json": b"", "b.json": b"{"})
    driver.click("Matches")
    driver.choose("Show", "Unreadable")
    driver.click("Set aside", times=2)
    assert len(list(rummy_home.glob("damaged/*"))) == 1
    driver.click("Set aside")
    assert "No matches here yet" in driver.words()


def test_backspace_deletes_a_match(driver):
    folder = copy_in({"a.json": dump_record(sample())})
    driver.click("Matches")
    driver.press("backspace")
    assert not (folder / "a.json").exists()
    driver.press("z", mod=pygame.KMOD_GUI)
    assert (folder / "a.json").exists()


def test_the_title_shows_before_anything_is_replayed(monkeypatch):
    copy_in({"edited.json": dump_record(mid_round(sample())) + b" "})
    with monkeypatch.context() as patch:
        patch.delattr(rounds, "apply")
        driver = Driver()
    with driver:
        driver.wait_until(lambda: driver.scene.controls[0].label == "Continue")
        driver.press("return")
        assert driver.scene.record.match.seed == 7


@pytest.mark.parametrize(("menu", "shown"), [("Matches", " won"), ("Statistics", "\nof 1 (")])
def test_a_menu_opens_at_once_and_fills_as_the_files_are_read(driver, monkeypatch, menu, shown):
    monkeypatch.setattr(reading, "_AT_ONCE", 0)
    copy_in({"a.json": dump_record(finished())})
    driver.click(menu)
    assert "Reading 1 more file" in driver.words()
    driver.wait_until(lambda: shown in driver.words())
    assert "Reading" not in driver.words()


@pytest.fixture
def unsaved(driver, monkeypatch, rummy_home, tmp_path):
    """A card has been drawn since the data folder's disk filled up. Call it to make room."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    match_table.play_new(driver.app, set_up(["7C KH 7D 4S", "5S 9C JD"]))
    rename, full = Path.replace, [rummy_home]

    def rename_if_room(source, target):
        if any(folder in target.parents for folder in full):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", rename_if_room)
    driver.wait(0.5)
    driver.press("d")
    driver.send()
    return full.clear


def close_window(driver):
    driver.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))


def test_an_unsaved_match_shows_as_such_until_there_is_room(driver, unsaved):
    driver.wait(60, frame=6)
    assert driver.app.toasts.warning == "Not saved: the disk is full"
    driver.app.go_home()
    driver.click("Matches")
    assert "not saved" in driver.words()
    unsaved()
    driver.send(seconds=6)
    assert driver.app.toasts.warning is None
    close_window(driver)
    assert not driver.app.running


def test_quitting_asks_first_and_can_save_elsewhere(driver, unsaved, tmp_path, rummy_home):
    close_window(driver)
    driver.click("Don't quit")
    assert driver.app.running and not isinstance(driver.scene, QuitQuestion)
    close_window(driver)
    driver.click("Save elsewhere")
    driver.fill("Path", str(rummy_home))
    driver.click("Save here")
    assert "the disk is full" in driver.words()
    driver.click("Choose another folder…")
    driver.fill("Path", str(tmp_path))
    driver.click("Save here")
    driver.click("OK")
    (copy,) = tmp_path.glob("*.json")
    assert list(map(str, read_record(copy).match.rounds[0].moves)) == ["0 draw"]
    assert not driver.app.running


def test_the_tables_menu_does_not_call_it_saved_and_offers_another_place(driver, unsaved, tmp_path):
    driver.click("Menu")
    assert "is saved" not in driver.words() and "the disk is full" in driver.words()
    driver.click("Save elsewhere")
    driver.click("Save here")
    driver.click("OK")
    assert len(list(tmp_path.rglob("rummy-*.json"))) == 1
    assert driver.app.toasts.warning is None
    driver.press("x")
    driver.send()
    assert driver.app.toasts.warning, "the copy lacks the discard"


def test_the_titles_quit_asks_too_and_can_be_overruled(driver, unsaved):
    driver.app.go_home()
    driver.click("Quit")
    assert driver.app.running
    driver.click("Quit anyway")
    assert not driver.app.running


def test_an_apology_does_not_call_an_unsaved_match_saved(driver, unsaved, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "is saved" not in driver.app.report(ValueError())


def test_a_window_leaves_a_profile_that_another_has_deleted(driver):
    driver.click("Settings")
    other = Home()
    other.create_profile("Ann")
    other.delete_profile(other.profile.id)
    driver.send()
    assert driver.find("Profile: Ann")
    assert "“Player” was deleted" in driver.app.toasts.showing


def test_a_match_that_fills_its_file_is_carried_into_a_new_one(driver, monkeypatch):
    monkeypatch.setattr(records, "MOST_ROUNDS", 2)
    full = sample(rounds=2)
    full = replace(full, match=replace(full.match, rules=replace(full.match.rules, rounds=7)))
    with pytest.raises(RummyError, match="as long as a save can be"):
        History(InMemory(full), print).deal(None)
    match_table.play_new(driver.app, full)
    driver.wait(1)
    driver.click("Next round")
    driver.click("Carry the totals over")
    match = driver.scene.record.match
    assert (match.carried, match.rules.rounds) == (full.match.totals, 5)
    assert len(Home().profile.matches.entries()) == 2
