"""What earlier versions stored must open for ever, so the files in saves/ never change."""

import json
import shutil
from datetime import date
from pathlib import Path

import msgspec
import pytest

from game.engine.match import Match
from game.model.guests import GuestList
from game.model.record import UnknownKeys
from game.progress import daily, mistakes, rating
from game.progress.tour import Progress, table_of
from game.storage.format.documents import FORMAT
from game.storage.format.record import KEYS, dump_record, read_record
from game.storage.format.rounds import WrittenRound
from game.storage.format.switches import written_rules
from game.storage.profiles.home import Geometry, Home
from game.storage.profiles.profile import written_settings

SAVES = Path(__file__).parents[3] / "saves"
RECORDS = sorted([*SAVES.glob("*/*.json"), *SAVES.glob("**/matches/*.json")])
HOMES = sorted(each.parent for each in SAVES.glob("*/*/profiles"))


def name_of(path):
    return path.relative_to(SAVES).as_posix()


def stored(path, *left_out):
    written = json.loads(path.read_bytes())
    return {key: value for key, value in written.items() if key not in left_out}


def assert_holds(read, written):
    """All that was written has been read. Later versions may have added keys."""
    read = json.loads(msgspec.json.encode(read, enc_hook=str.__str__))
    if isinstance(written, dict):
        for key, value in written.items():
            assert_holds(read[key], value)
    elif isinstance(written, list):
        for each, value in zip(read, written, strict=True):
            assert_holds(each, value)
    else:
        assert read == written


def assert_record_is_whole(path):
    record, written = read_record(path), stored(path, "format", "checksum", "last_played")
    del written["rules"]["preset"]  # a save names the nearest, and writes every switch
    assert record.match.rounds and record.unknown == UnknownKeys()
    assert_holds(json.loads(dump_record(record)), written)


def assert_profile_is_whole():
    home = Home()
    profile, matches = home.profile, home.profile.matches
    written = stored(profile.folder / "profile.json", "format", "about")
    read = {
        "settings": written_settings(profile.settings) | {"solo_name": profile.seat.name},
        "rule_sets": {name: written_rules(each) for name, each in profile.rule_sets.items()},
        "puzzles": profile.puzzles,
        "days": profile.days,
        "mistakes": {key: each or True for key, each in profile.mistakes.items()},
        "tour": profile.tour,
    }
    assert_holds(read, written)
    ids = {path.stem for path in matches.folder.glob("*.json")}
    assert {each.id for each in matches.entries()} == ids
    for path in profile.folder.glob("hosting/*.json"):
        assert_holds(matches.guest_lists.read(path.stem), stored(path))
    for path in profile.folder.glob("joined.json"):
        assert_holds(profile.ticket, stored(path))
    assert home.take_notices() == []


def test_every_format_and_every_stored_key_has_an_example():
    records = [stored(path) for path in RECORDS]
    rounds = [each for record in records for each in record["rounds"]]
    guest_lists = map(stored, SAVES.glob("**/hosting/*.json"))
    assert {record["format"] for record in records} == set(range(1, FORMAT + 1))
    assert set().union(*records) == set(KEYS)
    assert set().union(*rounds) == set(WrittenRound.__struct_fields__)
    assert set().union(*guest_lists) == set(GuestList.__struct_fields__)


@pytest.mark.parametrize("path", RECORDS, ids=name_of)
def test_a_record_opens_whole(path):
    assert_record_is_whole(path)


@pytest.mark.parametrize("folder", HOMES, ids=name_of)
def test_a_data_folder_opens_whole(folder, rummy_home):
    shutil.copytree(folder, rummy_home)
    assert_profile_is_whole()


def test_what_the_site_stored_opens_whole(rummy_home):
    folder = rummy_home / "profiles/first"
    (folder / "matches").mkdir(parents=True)
    for key, text in stored(SAVES / "format-3/browser/storage.json", "rummy", "rummy tab").items():
        (folder / key.removeprefix("rummy/")).write_text(text, "utf-8")
    assert_profile_is_whole()
    for path in folder.glob("matches/*.json"):
        assert_record_is_whole(path)


def test_the_example_of_format_2_keeps_its_rules_and_its_deal_number():
    match = read_record(SAVES / "format-2/saved-match.json").match
    assert (match.rules.out_wins, match.rules.ace_points, match.seed) == (True, 20, 2**127 + 500)


def test_the_example_of_format_2_keeps_its_levels():
    record = read_record(SAVES / "format-2/new-levels.json")
    assert [seat.player for seat in record.seats] == ["human", "wily", "master"]


def test_the_example_of_format_3_keeps_its_rules_and_its_totals():
    match = read_record(SAVES / "format-3/saved-match.json").match
    rules = match.rules
    assert (rules.jokers, rules.jokers_wild, rules.opening_points) == (4, False, 30)
    assert (rules.spade_queen, match.totals) == (40, (270, 243, 270, 243))


def test_an_old_record_is_written_in_the_current_format():
    record = read_record(SAVES / "format-1/saved-match.json")
    assert json.loads(dump_record(record))["format"] == FORMAT


def test_a_deal_number_keeps_its_cards():
    for path in SAVES.glob("format-*/saved-match.json"):
        match = read_record(path).match
        first = match.rounds[0].deal
        again = Match.new(match.rules, match.seats, match.seed).deal(first.dealt)
        assert again.rounds[0].deal == first


def test_a_data_folder_of_format_1_opens(rummy_home):
    shutil.copytree(SAVES / "format-1/home", rummy_home)
    written = json.loads((rummy_home / "profiles/first/profile.json").read_bytes())
    home = Home()
    profile = home.profile
    assert (profile.name, home.window) == ("Player", Geometry(100, 80, 1280, 720))
    assert (profile.settings.four_colour, profile.settings.rules.target) == (True, 300)
    assert profile.settings.auto_sort == written["settings"].get("auto_sort")
    assert profile.rule_sets[profile.settings.default_rule_set].partners
    unfinished, done = profile.matches.entries()
    assert (unfinished.finished, done.finished) == (False, True)
    assert profile.matches.read(done.id).match.totals == done.totals
    record = profile.matches.read(unfinished.id)
    assert sorted(record.orders[0]) == sorted(record.match.position.hands[0])
    assert home.take_notices() == []


def test_a_data_folder_keeps_its_tour_and_its_unfinished_visit(rummy_home):
    shutil.copytree(SAVES / "format-3/tour", rummy_home)
    home = Home()
    profile, progress = home.profile, Progress(home.profile)
    assert (progress.stars, progress.next_table.host, profile.settings.back) == (3, "maud", "roses")
    assert profile.rule_sets["Pip's rules"].out_bonus == 25
    (begun,) = profile.matches.entries()
    assert (begun.visit, begun.finished) == ("maud", False)
    assert table_of(profile.matches.read(begun.id)) is progress.next_table
    assert home.take_notices() == []


def test_a_data_folder_of_release_1_1_keeps_its_name_its_rating_and_its_par(rummy_home):
    shutil.copytree(SAVES / "release-1.1.0/home", rummy_home)
    profile = Home().profile
    rating.carry_over(profile)
    assert profile.name == "Ann"
    assert rating.ratings(list(profile.ratings.matches.values())) == [900, 980]
    day = profile.days[date(2026, 12, 27)]
    assert (day.score, day.par, daily.medal_of(day)) == (132, 120, None)


def test_a_data_folder_of_format_3_keeps_its_ratings_its_medal_and_its_mistakes(rummy_home):
    shutil.copytree(SAVES / "format-3/home", rummy_home)
    home = Home()
    profile, book = home.profile, home.profile.ratings
    written = stored(profile.folder / "ratings.json")
    assert home.window == Geometry(40, 30, 1280, 800, maximised=True)
    assert book.is_begun
    assert_holds(book.matches, written["matches"])
    assert_holds(book.reviews, list(written["reviews"].values()))
    (awaited,) = book.awaited
    assert book.holder_of(profile.matches.read(awaited).match.seed) == awaited
    assert daily.MEDALS[daily.medal_of(profile.days[date(2026, 12, 29)])] == "Bronze medal"
    assert len(mistakes.waiting(profile, date(2026, 12, 30))) == 1
