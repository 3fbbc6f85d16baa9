"""What earlier versions stored must open for ever, so the files in saves/ never change."""

import json
import shutil
from pathlib import Path

from game.engine.match import Match
from game.progress.tour import Progress, table_of
from game.storage.format.documents import FORMAT
from game.storage.format.record import dump_record, read_record
from game.storage.profiles.home import Geometry, Home

SAVES = Path(__file__).parents[3] / "saves"


def test_every_format_has_examples_and_every_record_opens():
    for version in range(1, FORMAT + 1):
        paths = sorted((SAVES / f"format-{version}").glob("*.json"))
        assert paths
        assert all(read_record(path).match.rounds for path in paths)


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
