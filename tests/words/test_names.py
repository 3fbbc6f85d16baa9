import json

import pytest

from game.cli import main
from game.host.publishing import scoreboard_of
from game.storage.format.record import dump_record, parse_record
from game.words.names import is_same, look_of
from tests.samples import fault
from tests.storage.samples import document


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Jos\u00e9", "JOSE\u0301"),
        ("Ann", "A\u200dn\u200cn\ufe0f"),
        ("Ann", " Ann\u3164"),
        ("Ann Lee", "Ann\u00a0\u00adLee"),
        ("Ann", "\uff21nn"),
        ("Tom", "\u0422\u043em"),
    ],
)
def test_names_that_look_alike_are_the_same(name, other):
    assert is_same(name, other)


@pytest.mark.parametrize(
    ("name", "other"), [("José", "Jose"), ("Mia 🌻", "Mia"), ("प्रिया", "पिया")]
)
def test_names_that_look_different_are_not(name, other):
    assert not is_same(name, other)


@pytest.mark.parametrize("name", ["", " ", "\u3164", "\u200d\u2800", "\uffa0\u115f\u202e"])
def test_a_name_that_shows_nothing_is_blank(name):
    assert look_of(name) == ""


def test_a_record_keeps_its_names_and_the_table_tells_them_apart():
    record = fault("names")
    shown = [player.name for player in scoreboard_of(record).players]
    assert shown == ["Jos\u00e9", "Jose\u0301 2", "प्रिया", "Mia 🌻", "Player 5"]
    assert parse_record(dump_record(record)).seats == record.seats


def test_nothing_in_a_record_turns_the_terminals_text_round(tmp_path, capsys):
    seats = [{"name": "A\u202enn", "player": "human"}, {"name": "\u2067Bo", "player": "steady"}]
    good, bad = tmp_path / "a\u202e.json", tmp_path / "bad.json"
    good.write_text(json.dumps(document(seats=seats, title="T\u202ditle")))
    bad.write_text(json.dumps(document(rules={"preset": "\u202e"})))
    assert main(["replay", str(good), str(bad)]) == 1
    said = "".join(capsys.readouterr())
    assert "Ann" in said and "Title" in said and not set(said) & set("\u202d\u202e\u2067")
