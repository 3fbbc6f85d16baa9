import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.storage import rounds
from game.storage.errors import NewerFormatError, RecordError, StorageError
from game.storage.home import Home
from game.storage.record import dump_record, read_record
from game.storage.salvage import salvage
from tests.storage.samples import finished, history, played, step, stored

FAULTS = Path(__file__).parents[1] / "data" / "faults"


def another_window():
    return Home().profile.matches


def ids(matches):
    return [entry.id for entry in matches.entries()]


def set_aside(home):
    return [path.read_bytes() for path in (home.root / "damaged").iterdir()]


def test_a_match_resumes_exactly(matches):
    record = replace(played(), orders={0: played().match.position.hands[0][::-1]})
    with closing(matches.create(played(0))) as save:
        save.write(record)
    assert another_window().open(save.id).record == record


def test_the_list_is_newest_first_and_a_new_match_overwrites_none(matches):
    records = (played(), played(), finished())
    first, second, done = (stored(matches, record).stem for record in records)
    assert ids(matches) == [done, second, first]
    assert matches.latest_unfinished().id == second
    with closing(matches.open(first)) as save:
        save.write(step(save.record))
    assert matches.latest_unfinished().id == first


def test_the_list_replays_nothing_and_agrees_with_the_moves(matches, monkeypatch):
    path = stored(matches, finished())
    with monkeypatch.context() as patch:
        patch.delattr(rounds, "apply")
        (quick,) = another_window().entries()
    match = finished().match
    assert (quick.totals, quick.winner, quick.rounds) == (match.totals, match.winner, 2)
    assert tuple(map(sum, zip(*quick.scores, strict=True))) == match.totals

    path.write_bytes(path.read_bytes().replace(b'"rounds": 2, "scores"', b'"rounds": 9, "scores"'))
    assert b'"rounds": 9' in path.read_bytes()
    assert another_window().entries() == [quick]


def test_a_record_copied_into_the_folder_is_listed(matches):
    matches.folder.mkdir()
    (matches.folder / "mine.json").write_text(dump_record(played()).decode(), "utf-16")
    assert matches.read(matches.latest_unfinished().id) == played()


def test_renaming_keeps_the_time_last_played(matches):
    match_id = stored(matches, played()).stem
    (before,) = matches.entries()
    matches.rename(match_id, "../a\\b: 🂡")
    assert matches.entries() == another_window().entries() == [before._replace(title="../a\\b: 🂡")]


def test_export_overwrites_nothing_and_import_copies(matches, tmp_path):
    match_id = stored(matches, played()).stem
    first, second = matches.export(match_id, tmp_path), matches.export(match_id, tmp_path)
    assert first != second
    assert read_record(first) == matches.read(matches.import_file(second)) == played()
    assert len(matches.entries()) == 2
    with pytest.raises(StorageError, match="Nothing can be written"):
        matches.export(match_id, first)


def test_deleting_goes_to_the_bin_and_can_be_undone(home, matches):
    match_id = stored(matches, played()).stem
    matches.delete(match_id)
    assert ids(matches) == ids(another_window()) == []
    assert [read_record(path) for path in (home.root / "bin").iterdir()] == [played()]
    matches.restore(match_id)
    assert ids(matches) == ids(another_window()) == [match_id]


def test_a_match_in_play_is_safe_from_another_window(matches):
    save, other = matches.create(played()), another_window()
    for action in (other.open, other.delete, lambda match_id: other.rename(match_id, "x")):
        with pytest.raises(StorageError, match="another window"):
            action(save.id)
    assert other.read(save.id) == played()
    save.write(played(11))
    save.close()
    assert other.open(save.id).record == played(11)


def test_a_file_changed_meanwhile_is_not_overwritten(home, matches):
    save = matches.create(played())
    path, theirs = save.path, dump_record(played(20))
    path.write_bytes(theirs)
    save.write(played(11))
    assert path.read_bytes() == theirs
    assert read_record(save.path) == played(11)
    assert "separate match" in home.take_notices()[0]


def test_on_a_bad_disk_the_last_good_save_stays_and_saving_resumes(matches, bad_disk):
    save = matches.create(played())
    with bad_disk() as cause, pytest.raises(StorageError, match=cause):
        save.write(played(11))
    assert read_record(save.path) == played()
    assert not list(matches.folder.glob(".*"))
    save.write(played(12))
    assert read_record(save.path) == played(12)


def test_on_a_bad_disk_everything_works_in_memory_and_is_saved_later(matches, bad_disk):
    old, doomed = (stored(matches, played(steps)).stem for steps in (5, 6))
    with bad_disk():
        new, undone, gone = (stored(matches, played(steps)).stem for steps in (7, 8, 9))
        matches.rename(old, "Renamed")
        for match_id in (doomed, undone, gone):
            matches.delete(match_id)
        matches.restore(undone)
        with closing(matches.open(new)) as save:
            assert save.record == played(7)
        expected = matches.entries()
        assert [entry.id for entry in expected] == [undone, new, old]
        assert expected[-1].title == "Renamed"
    assert matches.entries() == another_window().entries() == expected


def test_two_windows_on_a_bad_disk_both_keep_their_moves(matches, bad_disk):
    match_id, other = stored(matches, played()).stem, another_window()
    with bad_disk():
        for window, steps in ((matches, 11), (other, 12)):
            with closing(window.open(match_id)) as save, pytest.raises(StorageError):
                save.write(played(steps))
    matches.entries()
    assert sorted(len(history(other.read(each))) for each in ids(other)) == [11, 12]


def test_a_damaged_match_is_set_aside_and_its_good_moves_recovered(home, matches):
    path = stored(matches, played(30))
    damaged = path.read_bytes().rpartition(b" discard")[0]
    path.write_bytes(damaged)
    assert ids(matches) == [path.stem]
    assert 26 <= len(history(read_record(path))) < 30
    assert set_aside(home) == [damaged]
    (notice,) = home.take_notices()
    assert "recovered as far as round 1" in notice


def test_a_damaged_match_outlives_a_bad_disk(home, matches, bad_disk):
    path = stored(matches, played(30))
    damaged = path.read_bytes()[:-40]
    path.write_bytes(damaged)
    with bad_disk():
        assert ids(matches) == [path.stem]
    assert ids(matches) == ids(another_window()) == [path.stem]
    assert set_aside(home) == [damaged]


def test_a_hopeless_file_is_set_aside_and_the_rest_listed(home, matches):
    good, bad = stored(matches, played()), stored(matches, played())
    bad.write_bytes(bytes(500))
    assert ids(matches) == ids(matches) == [good.stem]
    assert set_aside(home) == [bytes(500)]
    assert len(home.take_notices()) == 1


@pytest.mark.parametrize("length", [None, 900])
def test_a_newer_save_is_refused_by_name_and_untouched(home, matches, length):
    path = stored(matches, played())
    newer = path.read_bytes().replace(b'"format": 1', b'"format": 3')[:length]
    path.write_bytes(newer)
    assert ids(matches) == ids(matches) == []
    (notice,) = home.take_notices()
    assert path.name in notice
    with pytest.raises(NewerFormatError, match="format 3"):
        matches.open(path.stem)
    assert path.read_bytes() == newer


@pytest.mark.parametrize(
    ("file", "name"), [("newer-switch", "wild_twos"), ("newer-level", "oracle")]
)
def test_an_unknown_switch_or_level_is_refused_by_name_and_left(home, matches, file, name):
    path, newer = stored(matches, played()), (FAULTS / f"{file}.json").read_bytes()
    path.write_bytes(newer)
    assert ids(matches) == []
    (notice,) = home.take_notices()
    assert name in notice and path.name in notice
    assert path.read_bytes() == newer


def test_wherever_a_save_is_cut_every_whole_move_is_recovered():
    data, whole = dump_record(finished()), history(finished())
    for length in range(0, len(data), 23):
        recovered, kept = salvage(data[:length]), data[:length].decode()
        steps = history(recovered) if recovered else []
        moves = [each.partition("]")[0] for each in kept.split('"moves": [')[1:]]
        assert steps == whole[: sum(1 + each.count('"') // 2 for each in moves)]


def test_recovery_stops_at_an_illegal_move():
    written = json.loads(dump_record(played(30)))
    written["rounds"][0]["moves"][20] = "0 take 99"
    assert salvage(json.dumps(written).encode()) == played(21)


@pytest.mark.parametrize("key", [b'{\n "format"', b'"title"', b'"summary"'])
def test_damage_above_the_moves_costs_none_of_them(key):
    assert salvage(dump_record(finished()).replace(key, b"{\n\xff\0\0")) == finished()


def test_a_damaged_file_from_elsewhere_can_be_recovered(matches, tmp_path):
    path = tmp_path / "cut.json"
    path.write_bytes(dump_record(played())[:-20])
    assert matches.read(matches.recover_file(path)) == played()
    path.write_bytes(b"{")
    with pytest.raises(RecordError, match="No part"):
        matches.recover_file(path)
