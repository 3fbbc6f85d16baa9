import pygame
import pytest

from game.storage.format.record import dump_record, read_record
from game.storage.profiles.home import Home
from game.ui import launch
from game.ui.scenes.library.match_list import MatchList
from game.ui.scenes.results.result import Result
from game.ui.scenes.results.review import ReviewScene
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell.dialogs import Dialog
from tests.ui.samples import finished, mid_round, sample


def store(driver, *records):
    for record in records:
        driver.app.profile.matches.create(record).close()
    driver.scene.refresh()


def entries():
    return Home().profile.matches.entries()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "from Zoë.json"
    path.write_bytes(dump_record(mid_round(sample())))
    return path


def test_continue_resumes_the_last_unfinished_match(driver):
    playing = mid_round(sample(seed=2))
    store(driver, mid_round(sample(seed=1)), playing, finished())
    driver.click("Continue")
    assert driver.scene.record.match.seed == 2


def test_a_match_open_in_another_window_is_refused_with_the_reason(driver):
    store(driver, mid_round(sample()))
    elsewhere = Home().profile.matches.open(entries()[0].id)
    driver.click("Continue")
    elsewhere.close()
    assert "another window" in driver.words()


def test_the_list_is_paged_and_filtered(driver):
    store(driver, finished(), *(sample(rounds=0, seed=seed) for seed in range(8)))
    driver.click("Matches")
    assert " won" not in driver.words()
    driver.send(pygame.Event(pygame.MOUSEWHEEL, y=-1))
    assert " won" in driver.words()
    driver.choose("Show", "Unfinished")
    assert driver.words().count("Round 1") == 8
    driver.choose("Show", "Finished")
    driver.click("Result")
    assert isinstance(driver.scene, Result)
    driver.press("escape")
    driver.click("Score sheet")
    assert isinstance(driver.scene, ScoreSheet)


def test_a_double_click_deletes_one_match_and_undo_brings_it_back(driver):
    store(driver, sample(seed=1), sample(seed=2))
    driver.click("Matches")
    driver.click("Delete", times=2)
    assert [entry.seed for entry in entries()] == [1]
    driver.click("Undo delete")
    assert [entry.seed for entry in entries()] == [2, 1]


def test_a_match_is_renamed_exported_deleted_and_imported_by_keyboard(driver, tmp_path):
    store(driver, sample("family"))
    driver.enter("Matches")
    driver.enter("Rename…")
    driver.type("Boxing Day")
    driver.press("return")
    driver.enter("Export…")
    driver.tab_to("Path")
    driver.type(str(tmp_path))
    driver.enter("Export here")
    (path,) = tmp_path.glob("*.json")
    assert read_record(path).match == sample("family").match
    driver.press("delete")
    assert entries() == []
    driver.enter("Import…")
    driver.tab_to("Path")
    driver.type(str(tmp_path))
    driver.press("return")
    driver.enter(path.name)
    assert isinstance(driver.scene, MatchList)
    assert "Boxing Day" in driver.words()


def test_a_folder_that_is_not_there_is_explained(driver, tmp_path):
    driver.click("Matches")
    driver.click("Import…")
    driver.fill("Path", str(tmp_path / "gone"))
    driver.press("return")
    assert "gone can't be opened: there is no such file or folder." in driver.app.toasts.showing


def test_the_rules_of_a_match_can_be_kept_and_played_again(driver):
    store(driver, finished())
    driver.click("Matches")
    driver.click("Keep its rules…")
    driver.click("OK")
    assert Home().profile.rule_sets == {"Our rules": finished().match.rules}
    driver.click("Rematch")
    assert driver.scene.record.match.rules == finished().match.rules
    assert len(entries()) == 2


def test_a_dropped_record_opens_as_a_copy(driver, file):
    before = file.read_bytes()
    driver.drop(file)
    assert driver.scene.record.match.seed == 7
    driver.wait(1)
    driver.app.go_home()
    assert (file.read_bytes(), len(entries())) == (before, 1)


def test_a_damaged_record_is_named_and_can_be_recovered(driver, file):
    file.write_bytes(file.read_bytes()[:-700])
    driver.drop(file)
    assert isinstance(driver.scene, Dialog)
    assert file.name in driver.words()
    driver.click("Recover what is good")
    assert "good as far as round" in driver.words()
    driver.click("OK")
    assert driver.scene.record.match.rounds[0] == sample().match.rounds[0]


def test_statistics_follow_the_filters(driver):
    store(driver, finished(), finished(preset="family", level="sharp"))
    driver.click("Statistics")
    assert "\nof 2 (" in driver.words()
    driver.choose("Opponents", "Against sharp")
    assert "\nof 1 (" in driver.words()
    driver.choose("Assistance", "Assisted matches")
    assert "No finished matches" in driver.words()


def test_a_screenshot_touches_no_user_folder(file, tmp_path, rummy_home):
    launch.screenshot(file, tmp_path / "table.png", (1280, 720))
    assert pygame.image.load(tmp_path / "table.png").size == (1280, 720)
    assert not rummy_home.exists()


def test_arrows_choose_across_pages_and_one_click_only_chooses(driver):
    store(driver, *(sample(rounds=0, seed=seed) for seed in range(10)))
    driver.click("Matches")
    driver.click("Classic 500")
    assert isinstance(driver.scene, MatchList)
    driver.press(*["down"] * 8, "delete")
    assert [entry.seed for entry in entries()] == [9, 8, 7, 6, 5, 4, 3, 2, 0]


def test_the_space_that_opens_a_prompt_is_not_typed_into_it(driver):
    store(driver, sample())
    driver.click("Matches")
    driver.tab_to("Rename…")
    space = pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    driver.send(space, pygame.Event(pygame.TEXTINPUT, text=" "))
    assert driver.find("Name").text == "Classic 500"


def test_a_finished_round_opens_in_the_review(driver):
    store(driver, sample(rounds=1))
    driver.click("Matches")
    driver.click("Review")
    assert isinstance(driver.scene, ReviewScene)
    driver.press("escape")
    assert isinstance(driver.scene, MatchList)
