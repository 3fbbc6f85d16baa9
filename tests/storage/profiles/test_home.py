import json
import shutil
import tempfile
from dataclasses import replace
from datetime import date

import platformdirs
import pytest

from game.engine.rules import PRESETS
from game.model.results import DayResult
from game.model.seats import Seat
from game.model.settings import Settings
from game.storage.format.record import dump_record, read_record
from game.storage.profiles.home import Geometry, Home, usual_root
from game.storage.profiles.profile import read_settings
from game.storage.reports import log_error
from tests.storage.samples import played, stored

OURS = replace(PRESETS["family"], partners=True, target=300)


def change(profile, **changes):
    profile.settings = replace(profile.settings, **changes)


def names(home):
    return [profile.name for profile in home.profiles()]


def test_the_folder_is_the_users_unless_rummy_home_is_set(monkeypatch, rummy_home):
    assert usual_root() == rummy_home
    monkeypatch.delenv("RUMMY_HOME")
    assert usual_root().parent == platformdirs.user_data_path()


def test_the_first_start_needs_no_form(home):
    assert (names(home), home.profile.settings) == (["Player"], Settings(auto_sort="melds"))
    assert (home.window, home.take_notices()) == (None, [])


def test_everything_is_remembered(home):
    seats = (Seat("Ann", "human"), Seat("Bo", "expert"))
    change(home.profile, volume=0.2, auto_sort="rank", rules=OURS, seats=seats)
    change(home.profile, auto_sort=None, default_rule_set="Nan's")
    home.profile.keep_rule_set("Nan's", OURS)
    home.window = Geometry(-5, 6, 1280, 720, True)
    again = Home()
    assert again.profile.settings == home.profile.settings
    assert again.profile.rule_sets == {"Nan's": OURS}
    assert again.window == Geometry(-5, 6, 1280, 720, True)


def test_forgetting_the_default_rule_set_leaves_no_default(home):
    home.profile.keep_rule_set("Ours", OURS)
    change(home.profile, default_rule_set="Ours")
    assert list(home.profile.rule_sets) == ["Ours"]
    home.profile.forget_rule_set("Ours")
    for profile in (home.profile, Home().profile):
        assert (profile.rule_sets, profile.settings.default_rule_set) == ({}, None)


@pytest.mark.parametrize("name", ["../../up", "CON", 'a/b\\c:*?"<>|', "祖母 🂡", ".", "x" * 500])
def test_a_name_may_hold_anything(home, name):
    profile = home.create_profile(name)
    home.switch(profile.id)
    profile.keep_rule_set(name, OURS)
    assert profile.folder.parent == home.root / "profiles"
    assert (Home().profile.name, Home().profile.rule_sets) == (name, {name: OURS})


def test_profiles_keep_their_own_things(home):
    first, ann = home.profile, home.create_profile("Ann")
    change(ann, volume=0)
    stored(ann.matches, played())
    first.name = "Zed"
    kept = [(p.name, p.settings.volume, len(p.matches.entries())) for p in Home().profiles()]
    assert kept == [("Ann", 0, 1), ("Zed", Settings().volume, 0)]


def test_a_deleted_profile_goes_to_the_bin_and_one_is_always_left(home):
    home.profile.name = "Ann"
    stored(home.profile.matches, played())
    home.delete_profile(home.profile.id)
    assert names(home) == names(Home()) == ["Player"]
    assert home.profile.matches.entries() == []
    assert [read_record(path) for path in home.root.glob("bin/*/matches/*.json")] == [played()]


def test_a_profile_at_play_in_another_window_is_not_deleted(home):
    save = Home().profile.matches.create(played())
    home.delete_profile(home.profile.id)
    assert save.path.exists()
    assert "another window" in home.take_notices()[0]


def test_two_windows_merge_their_changes(home):
    other = Home()
    for window, name, setting in ((home, "A", {"volume": 0}), (other, "B", {"felt": "blue"})):
        change(window.profile, **setting)
        window.profile.keep_rule_set(name, OURS)
        window.create_profile(name)
    again = Home()
    again.switch(home.profile.id)
    assert names(again) == ["A", "B", "Player"]
    assert again.profile.settings == Settings(volume=0, felt="blue", auto_sort="melds")
    assert list(again.profile.rule_sets) == ["A", "B"]


def test_two_windows_keep_each_others_lessons(home):
    other = Home()
    change(home.profile, lessons_done=("digging",))
    change(other.profile, lessons_done=("calling",))
    assert Home().profile.settings.lessons_done == ("digging", "calling")
    assert other.profile.settings.lessons_done == ("digging", "calling")


def test_no_window_brings_back_a_profile_that_another_deleted(home):
    ann = home.create_profile("Ann")
    home.switch(ann.id)
    Home().delete_profile(ann.id)
    change(ann, volume=0)
    ann.name = "Annie"
    ann.keep_rule_set("Ours", OURS)
    assert not ann.folder.exists()
    assert home.leave_if_deleted()
    assert names(home) == [home.profile.name] == ["Player"]


def test_a_drive_that_is_unplugged_deletes_no_profile(home, tmp_path):
    home.root.rename(tmp_path / "unplugged")
    assert not home.leave_if_deleted()


@pytest.mark.parametrize("stray", [".stversions/first/matches", "@eaDir/first", "New folder"])
def test_a_stray_folder_is_no_profile(home, stray):
    stored(home.profile.matches, played())
    (home.root / "profiles" / stray).mkdir(parents=True)
    again = Home()
    assert (names(again), len(again.profile.matches.entries())) == (["Player"], 1)


def test_a_stray_folder_that_was_once_played_in_is_kept_but_hides_nothing(home):
    (home.root / "profiles/.stversions/matches").mkdir(parents=True)
    assert (len(Home().profiles()), Home().profile.id) == (2, home.profile.id)


def test_a_bad_setting_costs_no_other():
    written = {"volume": 7, "pace": -1, "animation_speed": 0, "felt": 3, "auto_sort": "x"}
    written |= {"rules": {"jokers": 9}, "seats": [], "Four_Colour": True, "later": 1}
    expected = Settings(volume=1, pace=0, animation_speed=0.25, four_colour=True)
    assert read_settings(written) == expected


def test_a_bad_rule_set_is_named_and_stays_in_the_file(home):
    path = home.profile.folder / "profile.json"
    path.write_text(json.dumps({"format": 1, "rule_sets": {"Odd": {"jokers": 9}}}))
    again = Home()
    again.profile.keep_rule_set("Ours", OURS)
    assert list(again.profile.rule_sets) == ["Ours"]
    assert "“Odd”" in again.take_notices()[0]
    assert "Odd" in path.read_text()


@pytest.mark.parametrize("file", ["home.json", "profiles/first/profile.json"])
@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1, "sett', b"\xff\0\xfe", b'{"format":1,"settings":1,"state":1}']
)
def test_damaged_settings_are_set_aside_only_to_make_way_for_a_change(home, file, damage):
    stored(home.profile.matches, played())
    (home.root / file).write_bytes(damage)
    again = Home()
    assert len(again.profile.matches.entries()) == len(again.take_notices()) == 1
    assert (home.root / file).read_bytes() == damage
    again.switch(again.profile.id)
    change(again.profile, volume=0)
    assert [path.read_bytes() for path in home.root.glob("damaged/*")] == [damage]
    assert Home().take_notices() == []


def things_of(profile):
    return profile.name, profile.days, profile.puzzles, dict(profile.rule_sets), profile.settings


@pytest.fixture
def lived_in(home):
    profile = home.profile
    profile.name = "Ann"
    profile.keep_day(date(2026, 5, 1), DayResult(80, 70))
    profile.finish_puzzle("dig-1", True)
    profile.keep_rule_set("Ours", OURS)
    return profile


def with_a_trailing_comma(text):
    return text.replace('"auto_sort": "melds"', '"auto_sort": "melds",')


def with_a_bad_section(text):
    return json.dumps(json.loads(text) | {"rule_sets": []})


@pytest.mark.parametrize("damage", [with_a_trailing_comma, with_a_bad_section, lambda _: ""])
def test_a_damaged_profile_goes_on_from_its_last_good_copy(lived_in, damage):
    path = lived_in.folder / "profile.json"
    path.write_text(damage(path.read_text()))
    again = Home()
    (notice,) = again.take_notices()
    assert str(path) in notice and "last good copy" in notice and "settings" not in notice
    assert things_of(again.profile) == things_of(lived_in)
    change(again.profile, volume=0)
    assert things_of(Home().profile)[:-1] == things_of(lived_in)[:-1]


@pytest.mark.parametrize(
    ("damage", "rule_sets"), [(with_a_trailing_comma, {"Ours": OURS}), (with_a_bad_section, {})]
)
def test_with_no_copy_a_fault_costs_only_its_own_section(lived_in, damage, rule_sets):
    path = lived_in.folder / "profile.json"
    path.write_text(damage(path.read_text()))
    shutil.rmtree(lived_in.folder / "backup")
    change(Home().profile, volume=0)
    assert things_of(Home().profile)[:-1] == (*things_of(lived_in)[:3], rule_sets)


def test_a_profile_from_an_earlier_release_gets_its_copy_on_being_read(lived_in):
    shutil.rmtree(lived_in.folder / "backup")
    Home()
    (lived_in.folder / "profile.json").write_text("")
    assert things_of(Home().profile) == things_of(lived_in)


def test_newer_settings_are_refused_by_name_and_untouched(home):
    path, newer = home.profile.folder / "profile.json", '{"format": 99, "settings": []}'
    path.write_text(newer)
    again = Home()
    change(again.profile, volume=0)
    (notice,) = again.take_notices()
    assert f"{path}: This file is in format 99" in notice
    assert (again.profile.settings.volume, path.read_text()) == (0, newer)


def test_a_first_start_on_a_bad_disk_works_says_so_once_and_saves_later(bad_disk):
    with bad_disk() as cause:
        home = Home()
        ann, gone = home.create_profile("Ann"), home.create_profile("Gone")
        home.switch(ann.id)
        home.delete_profile(gone.id)
        change(ann, volume=0)
        ann.keep_rule_set("Ours", OURS)
        assert (names(home), ann.rule_sets) == (["Ann", "Player"], {"Ours": OURS})
        (notice,) = home.take_notices()
        assert cause in notice
    stored(ann.matches, played())
    again = Home()
    assert (names(again), again.profile.name) == (["Ann", "Player"], "Ann")
    assert (again.profile.settings.volume, again.profile.rule_sets) == (0, {"Ours": OURS})


def test_the_game_starts_even_if_its_folder_is_a_file(rummy_home):
    rummy_home.write_text("not a folder")
    home = Home()
    stored(home.profile.matches, played())
    assert len(home.profile.matches.entries()) == len(home.take_notices()) == 1


def test_an_error_log_holds_the_record(home):
    log = log_error(home.root, "Traceback: boom", played())
    assert b"Traceback: boom" in log.read_bytes()
    assert dump_record(played()) in log.read_bytes()
    assert read_record(log.with_suffix(".json")) == played()


def test_an_error_log_goes_wherever_it_can(home, bad_disk, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (home.root / "logs").write_text("in the way")
    assert log_error(home.root, "boom", None).parent == tmp_path
    with bad_disk():
        assert log_error(home.root, "boom", None) is None


def test_the_name_and_face_that_an_earlier_release_played_under_are_the_profiles(home):
    file = home.profile.folder / "profile.json"
    stored = json.loads(file.read_text("utf-8"))
    seats = [
        {"name": "Ann", "player": "human", "character": "vesna"},
        {"name": "Bo", "player": "wily"},
    ]
    stored["settings"] |= {"solo_name": "Ann", "seats": seats}
    file.write_text(json.dumps(stored), "utf-8")
    assert Home(home.root).profile.seat == Seat("Ann", "human", "vesna")
