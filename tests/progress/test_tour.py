"""The tour's data, and what a visit adds to a profile."""

import errno
import json
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

from game.engine.cards import parse_cards
from game.engine.rules import PRESETS, nearest_preset
from game.model.characters import CHARACTERS
from game.model.results import TableResult
from game.model.seats import PERSON, Seat
from game.progress.tour import Gains, Progress, settle, table_of, tour
from game.storage.format.record import dump_record, parse_record
from game.storage.profiles.home import Home
from game.ui.art.cards import BACKS
from game.ui.art.felt import FELTS
from game.words import Message
from tests.samples import set_up

TABLES = tour().tables
PIP, BARNABY, MAUD = TABLES[:3]
FIRST_PRIZE = tour().prizes[0]
ANN = Seat("Ann", PERSON)
# Seat 0 lays off six cards. It goes out, or else West does.
LAID_OFF = ["0 draw", *(f"0 layoff 0 {rank}H" for rank in "56789T")]
PLAY = {"stock": "2D 3D 4D", "melds": ["2H@1 3H@1 4H@1"], "rounds": 1}
WON = set_up(["5H 6H 7H 8H 9H TH", "KC"], moves=[*LAID_OFF, "0 discard 2D"], **PLAY)
LOST = set_up(
    ["5H 6H 7H 8H 9H TH AS", "KC QC JC"],
    moves=[*LAID_OFF, "0 discard 2D", "1 draw", "1 meld JC QC KC", "1 discard 3D"],
    **PLAY,
)


@pytest.fixture
def profile():
    return Home().profile


def test_each_character_hosts_a_table_from_the_gentlest_up():
    assert [table.host for table in TABLES] == list(CHARACTERS)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.host)
def test_a_table_is_sound(table):
    record = table.visit(ANN)
    match, host = record.match.deal(), 1 + table.seats.index(table.host)
    assert match.position.team(host) != match.position.team(0)
    assert len(set(table.seats)) == len(table.seats)
    assert match.rules.partners == match.rules.has_teams(match.seats)
    assert match.rules.rounds in range(2, 7)
    assert table.house_rules not in PRESETS.values()
    assert nearest_preset(match.rules) == table.rules["preset"]
    assert table.felt in FELTS
    assert parse_cards(" ".join(table.cards)) == table.cards
    assert len(set(table.stars)) == 3
    for feat in table.feats:
        assert bool(feat.at_least) == (feat.at_most is None)
        assert not feat.is_done(match)
        assert not feat.is_spoilt(match)
        figure = feat.at_most or feat.at_least
        assert figure < 2 or f" {figure} " in feat.goal.replace("twice", "2 times")
    texts = [table.place, table.greeting, *(each for f in table.feats for each in (f.goal, f.tip))]
    assert all(isinstance(text, Message) for text in texts)


def test_the_tables_have_every_preset_and_every_size_and_a_partner():
    assert {table.rules["preset"] for table in TABLES} == set(PRESETS)
    sizes = {(len(table.seats) + 1, table.house_rules.partners) for table in TABLES}
    assert sizes == {(2, False), (3, False), (4, False), (4, True)}


def test_the_prizes_are_all_that_is_new_and_can_be_reached():
    prizes = tour().prizes
    prices = [prize.stars for prize in prizes]
    assert prices == sorted(set(prices))
    assert prices[-1] <= 3 * len(TABLES)
    free = {
        "felt": {"green", "blue", "burgundy", "slate"},
        "back": {"crimson", "navy", "emerald", "onyx"},
    }
    for setting, names in (("felt", FELTS), ("back", BACKS)):
        assert {p.value for p in prizes if p.setting == setting} == set(names) - free[setting]


def test_a_visit_is_stored_with_its_host_and_a_title_that_can_be_translated():
    read = parse_record(dump_record(MAUD.visit(ANN)))
    assert table_of(read) is MAUD
    assert read.title == "A visit to Maud"
    assert isinstance(read.title, Message)


@pytest.mark.parametrize("visit", ["zed", 7, ["pip"]])
def test_a_visit_to_a_stranger_is_an_ordinary_match(visit):
    written = json.loads(dump_record(PIP.visit(ANN))) | {"visit": visit}
    assert table_of(parse_record(json.dumps(written).encode())) is None


def test_a_feat_needs_no_win_and_stars_add_up_over_visits(profile):
    assert settle(profile, PIP, LOST) == Gains(("lay-offs",))
    assert not Progress(profile).is_open(BARNABY)
    assert settle(profile, PIP, WON) == Gains(("win", "outs"), True, (FIRST_PRIZE,))
    assert settle(profile, PIP, LOST) == settle(profile, PIP, WON) == Gains()
    progress = Progress(Home().profile)
    assert (progress.stars, progress.next_table) == (3, BARNABY)
    assert [progress.is_open(table) for table in TABLES] == [True] * 2 + [False] * 10


def test_an_assisted_win_opens_a_table_but_earns_no_star(profile):
    assert settle(profile, PIP, replace(WON, assisted=True)) == Gains(is_first_win=True)
    assert Progress(profile).is_open(BARNABY)
    assert settle(profile, PIP, WON) == Gains(PIP.stars, False, (FIRST_PRIZE,))


def test_a_conceded_visit_and_one_to_a_closed_table_earn_nothing(profile):
    assert settle(profile, PIP, replace(LOST, conceded=0)) == Gains()
    assert settle(profile, MAUD, WON) == Gains()
    assert not Progress(profile).has_won(MAUD)


def test_a_prize_comes_once_with_the_star_that_pays_for_it(profile):
    profile.keep_visit("pip", TableResult(True, PIP.stars[:2]))
    assert Progress(profile).prizes == []
    assert settle(profile, BARNABY, WON).prizes == (FIRST_PRIZE,)
    assert settle(profile, MAUD, WON).prizes == ()


def test_when_every_table_is_won_the_next_is_one_with_a_star_left(profile):
    for table in TABLES:
        profile.keep_visit(table.host, TableResult(True, table.stars[: 2 if table is MAUD else 3]))
    assert Progress(profile).next_table is MAUD
    profile.keep_visit("maud", TableResult(stars=MAUD.stars))
    assert (Progress(profile).next_table, Progress(profile).stars) == (None, 36)


def test_no_star_is_lost_to_another_window_or_a_full_disk(profile):
    Home().profile.keep_visit("pip", TableResult(False, ("outs",)))
    with patch.object(Path, "replace", side_effect=OSError(errno.ENOSPC, "")):
        profile.keep_visit("pip", TableResult(True, ("win",)))
    profile.keep_visit("pip", TableResult(False, ("lay-offs",)))
    progress = Progress(Home().profile)
    assert (progress.has_won(PIP), progress.stars) == (True, 3)


def test_senseless_progress_is_ignored_and_the_rest_is_kept(profile):
    path = profile.folder / "profile.json"
    kept = {"pip": {"won": True, "stars": ["win", "win", "juggling"]}, "barnaby": 7, "zed": {}}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"tour": kept}))
    progress = Progress(Home().profile)
    assert (progress.stars, progress.next_table) == (1, BARNABY)
