import json
import os
import sys
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from types import SimpleNamespace

import pytest

from game.storage.errors import NewerFormatError, RecordError, StorageError
from game.storage.format import record as records
from game.storage.format import rounds
from game.storage.format.record import dump_record, read_record
from game.storage.matches.entries import Unreadable
from game.storage.profiles.home import Home
from tests.storage.samples import FAULTS, finished, history, played, step, stored


def another_window():
    return Home().profile.matches


def ids(matches):
    return [entry.id for entry in matches.entries()]


def unreadable(matches):
    matches.entries()
    return [each for each in matches.listed() if isinstance(each, Unreadable)]


def test_a_match_resumes_exactly(matches):
    record = replace(played(), orders={0: played().match.position.hands[0][::-1]})
    with closing(matches.create(played(0))) as save:
        save.write(record)
    assert another_window().open(save.id).record == record


def test_the_list_is_newest_first_and_a_new_match_overwrites_none(matches):
    first, second, done = (stored(matches, r).stem for r in (played(), played(), finished()))
    assert ids(matches) == [done, second, first]
    with closing(matches.open(first)) as save:
        save.write(step(save.record))
    assert ids(matches) == [first, done, second]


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
    assert matches.read(*ids(matches)) == played()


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
    matches.undo_delete()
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
        for match_id in (doomed, gone, undone):
            matches.delete(match_id)
        matches.undo_delete()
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


def test_looking_at_a_half_copied_save_changes_nothing(home, matches):
    good, path = stored(matches, played()), stored(matches, played(30))
    whole = path.read_bytes()
    with path.open("wb", buffering=0) as copying:
        for part in (b"", whole[:300], whole[300:-40]):
            copying.write(part)
            (file,) = unreadable(matches)
            assert (file.name, ids(matches)) == (path.name, [good.stem])
            with pytest.raises(RecordError):
                matches.open(path.stem)
        assert "cut short" in file.fault
        copying.write(whole[-40:])
    assert (unreadable(matches), matches.read(path.stem)) == ([], played(30))
    assert not (home.root / "damaged").exists()


@pytest.mark.parametrize("length", [None, 900])
def test_a_newer_save_is_refused_by_name_and_untouched(matches, length):
    path = stored(matches, played())
    newer = path.read_bytes().replace(b'"format": 3', b'"format": 4')[:length]
    path.write_bytes(newer)
    assert ids(matches) == []
    assert [file.name for file in unreadable(matches)] == [path.name]
    with pytest.raises(NewerFormatError, match="format 4"):
        matches.recover(path.stem)
    assert path.read_bytes() == newer


@pytest.mark.parametrize(
    ("file", "name"), [("newer-switch", "wild_twos"), ("newer-level", "oracle")]
)
def test_an_unknown_switch_or_level_is_refused_by_name_and_left(matches, file, name):
    path, newer = stored(matches, played()), (FAULTS / f"{file}.json").read_bytes()
    path.write_bytes(newer)
    assert ids(matches) == []
    (listed,) = unreadable(matches)
    assert name in listed.fault and listed.name == path.name
    assert path.read_bytes() == newer


def test_changed_line_ends_cost_no_replay_and_other_changes_only_one(home, matches, monkeypatch):
    windows, edited, illegal = (stored(matches, finished(seed)) for seed in (1, 2, 3))
    edited.write_text(edited.read_text(), "utf-16")
    illegal.write_bytes(illegal.read_bytes().replace(b"0 draw", b"0 take 99"))
    expected = matches.entries(), unreadable(matches)
    windows.write_bytes(windows.read_bytes().replace(b"\n", b"\r\n"))
    with monkeypatch.context() as patch:
        patch.delattr(rounds, "apply")
        assert (another_window().entries(), unreadable(another_window())) == expected
    (cache,) = home.root.glob("cache/*")
    cache.write_bytes(cache.read_bytes()[:50])
    assert (another_window().entries(), unreadable(another_window())) == expected


@pytest.mark.skipif(sys.platform == "win32", reason="it has no named pipes among its files")
def test_what_is_no_file_is_not_opened(matches):
    good = stored(matches, played())
    os.mkfifo(matches.folder / "pipe.json")
    (matches.folder / "folder.json").mkdir()
    assert (ids(matches), unreadable(matches)) == ([good.stem], [])


def test_files_of_one_name_all_stay_in_the_bin_and_all_come_back(home, matches):
    matches.folder.mkdir()
    for steps in (5, 6):
        (matches.folder / "mine.json").write_bytes(dump_record(played(steps)))
        assert ids(matches) == ["mine"]
        matches.delete("mine")
    assert len(list(home.root.glob("bin/*"))) == 2
    assert [matches.read(matches.undo_delete()) for _ in range(2)] == [played(6), played(5)]
    assert len(ids(matches)) == 2


@pytest.mark.parametrize(("limit", "most"), [("MOST_ROUNDS", 1), ("MOST_MOVES", 12)])
def test_nothing_is_written_that_could_not_be_read(matches, monkeypatch, tmp_path, limit, most):
    monkeypatch.setattr(records, limit, most)
    save = matches.create(played())
    with pytest.raises(StorageError, match="longer than a file may be"):
        save.write(finished())
    with pytest.raises(StorageError, match="longer than a file may be"):
        save.export(tmp_path)
    assert read_record(save.path) == played()


def test_on_a_mac_a_save_is_flushed_through_the_drives_cache(matches, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    save = matches.create(played())
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    save.write(played(11))
    assert asked == [51]


@pytest.mark.parametrize(
    "resaved",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.decode().encode("utf-8-sig"),
        lambda data: json.dumps(json.loads(data), indent=4, sort_keys=True).encode("utf-16"),
    ],
    ids=["line ends", "byte-order mark", "layout"],
)
def test_a_file_that_was_only_saved_again_is_still_the_same_match(home, matches, resaved):
    save = matches.create(played())
    path = save.path
    path.write_bytes(resaved(path.read_bytes()))
    save.write(played(11))
    assert (save.path, read_record(path), home.take_notices()) == (path, played(11), [])


def dated(matches, record, when):
    path = matches.folder / f"{when:%Y}.json"
    path.write_bytes(dump_record(replace(record, last_played=when.astimezone())))
    return path.stem


def test_a_match_dated_in_the_future_goes_last_unless_it_was_played_last(matches):
    latest = stored(matches, played())
    future = dated(matches, played(seed=2), datetime(2999, 1, 1))
    past = dated(matches, played(seed=3), datetime(2001, 1, 1))
    assert [entry.id for entry in matches.entries()] == [latest.stem, past, future]
    # As if the clock had been set back since.
    latest.write_bytes(
        dump_record(replace(played(), last_played=datetime(2990, 1, 1).astimezone()))
    )
    assert [entry.id for entry in Home().profile.matches.entries()] == [latest.stem, past, future]
