import json
from dataclasses import replace

import pytest

from game.model.seats import Seat
from game.storage.errors import NewerFormatError, RecordError, StorageError
from game.storage.format.record import dump_record
from game.storage.recovery.salvage import salvage
from tests.storage.samples import FAULTS, finished, history, played, set_aside, stored

PEOPLE = (Seat("Ann", "human"), Seat("Bo", "human"), Seat("Cy", "expert"))
XMAS = replace(played(60, preset="family", target=300), seats=PEOPLE, title="Xmas")


@pytest.fixture
def cut(matches):
    """A save that is cut short."""
    path = stored(matches, played(30))
    path.write_bytes(path.read_bytes().rpartition(b" discard")[0])
    return path


def test_recovery_adds_the_good_moves_and_sets_the_file_aside(home, matches, cut):
    damaged = cut.read_bytes()
    match_id, recovery = matches.recover(cut.stem)
    assert [entry.id for entry in matches.entries()] == [match_id]
    assert 26 <= len(history(matches.read(match_id))) < 30
    assert (set_aside(home), cut.exists(), recovery.guesses) == ([damaged], False, ())
    assert "as far as round 1" in recovery.extent


def test_on_a_bad_disk_recovery_says_so_and_leaves_the_file(matches, cut, bad_disk):
    damaged = cut.read_bytes()
    with bad_disk() as cause, pytest.raises(StorageError, match=cause):
        matches.recover(cut.stem)
    assert (matches.entries(), cut.read_bytes()) == ([], damaged)


def test_a_file_whose_copying_has_ended_meanwhile_is_left_alone(matches, cut):
    matches.entries()
    cut.write_bytes(dump_record(played(30)))
    for action in (matches.recover, matches.set_aside):
        with pytest.raises(StorageError, match="can be read now"):
            action(cut.stem)
    assert [entry.id for entry in matches.entries()] == [cut.stem]


def test_a_hopeless_file_stays_until_it_is_set_aside(home, matches, cut):
    cut.write_bytes(bytes(500))
    with pytest.raises(RecordError, match="No part"):
        matches.recover(cut.stem)
    matches.set_aside(cut.stem)
    assert (matches.entries(), matches.listed(), set_aside(home)) == ([], [], [bytes(500)])


def test_a_damaged_file_from_elsewhere_can_be_recovered(matches, tmp_path):
    path = tmp_path / "cut.json"
    path.write_bytes(dump_record(played())[:-20])
    assert matches.read(matches.recover_file(path)[0]) == played()
    assert path.exists()


def test_wherever_a_save_is_cut_every_whole_move_is_recovered():
    data, whole = dump_record(finished()), history(finished())
    for length in range(0, len(data), 23):
        recovered, kept = salvage(data[:length]), data[:length].decode()
        steps = history(recovered.record) if recovered else []
        moves = [each.partition("]")[0] for each in kept.split('"moves": [')[1:]]
        assert steps == whole[: sum(1 + each.count('"') // 2 for each in moves)]


def test_recovery_stops_at_an_illegal_move_and_names_it():
    written = json.loads(dump_record(played(30)))
    written["rounds"][0]["moves"][20] = "0 take 99"
    recovery = salvage(json.dumps(written).encode())
    assert recovery.record == played(21)
    assert "0 take 99" in recovery.fault


@pytest.mark.parametrize("key", [b'{\n "format"', b'"title"', b'"summary"'])
def test_damage_above_the_moves_costs_none_of_them(key):
    assert salvage(dump_record(finished()).replace(key, b"{\n\xff\0\0")).record == finished()


def test_a_broken_line_of_seats_keeps_its_people():
    recovery = salvage((FAULTS / "seats-line-broken.json").read_bytes())
    assert (recovery.record.seats, len(recovery.record.match.rounds)) == (PEOPLE, 5)
    assert "Ann (a person), Bo (a person), Cy (expert)" in recovery.guesses[0]


@pytest.mark.parametrize("indent", [None, 4])
@pytest.mark.parametrize(
    ("good", "slip", "told"),
    [
        ('"expert"', '"exprt"', "“Cy” was taken to be a computer player of the level “expert”"),
        ('"human"', '"humen"', "“Bo” was taken to be a person; the file says “humen”"),
        ('"Bo"', "Bo", "Bo (a person)"),
        ('"seed": 1', '"seed": "1"', "written as text"),
        ('"family"', '"famly"', "taken to be Family 500"),
        ('"target"', '"targit"', "taken to be “target”"),
        ('"target": 300', '"target": "300"', ""),
        ('"target": 300', '"target: 300', "pieced together"),
        ('"target": 300', '"target": 300, "wild_twos": true', "“wild_twos” was left out"),
        ('"out_bonus": 0', '"out_bonus": -4', "“out_bonus” made no sense"),
        ('"carried": [', '"carried": [x', "taken to be 0"),
        ('"format": 3', '"format": "3"', ""),
        ('"dealt": 7', '"dealt": "7"', ""),
        ('"dealt": 7', '"dealt": 7.0', ""),
    ],
)
def test_a_slip_costs_nothing_and_each_guess_is_told(good, slip, told, indent):
    text = json.dumps(json.loads(dump_record(XMAS)), indent=indent)
    assert good in text
    recovery = salvage(text.replace(good, slip).encode())
    assert recovery.record == XMAS
    assert told in " ".join(recovery.guesses)


@pytest.mark.parametrize(
    ("key", "told"),
    [("seats", "players were lost"), ("rules", "rules were lost"), ("seed", "number was lost")],
)
def test_what_is_lost_outright_is_told(key, told):
    lines = dump_record(XMAS).splitlines()
    recovery = salvage(b"\n".join(b"\0" if f' "{key}"'.encode() in x[:9] else x for x in lines))
    assert history(recovery.record) == history(XMAS)
    (guess,) = recovery.guesses
    assert told in guess


def test_a_newer_format_is_not_guessed_at():
    with pytest.raises(NewerFormatError):
        salvage(dump_record(XMAS).replace(b'"format": 3', b'"format": "4"'))
