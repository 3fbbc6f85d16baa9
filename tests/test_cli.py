import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.cli import main
from game.storage.format import replay
from game.storage.format.record import read_record

TABLE = str(Path(__file__).parent / "data/tables/typical.json")
DUEL = str(Path(__file__).parent / "data/faults/duel.json")
ARENA = ["arena", "random", "steady", "--rules", "Classic", "--deals", "1", "--seed", "1"]


def rummy(*arguments, stdout=subprocess.PIPE, **variables):
    command = [sys.executable, "-m", "game", *arguments]
    options = {"env": os.environ | variables, "text": True, "check": False, "timeout": 60}
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, **options)


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"rummy {__version__}\n"


@pytest.mark.parametrize(
    "arguments", [["replay", TABLE], ["review", DUEL], ARENA], ids=lambda a: a[0]
)
def test_pygame_is_not_loaded(arguments):
    run = rummy(*arguments, PYTHONPROFILEIMPORTTIME="1")
    assert run.returncode == 0
    assert "game.engine.match" in run.stderr
    assert "pygame" not in run.stderr


def test_a_review_has_a_line_for_each_choice_and_goes_on_after_a_bad_file(capsys):
    assert main(["review", "missing.json", DUEL, "--json"]) == 1
    bad, *lines = map(json.loads, capsys.readouterr().out.splitlines())
    keys = ["file", "round", "move", "seat", "played", "best", "cost", "win_chance", "reason"]
    assert bad["ok"] is False and all(list(line) == keys for line in lines)
    moves = read_record(Path(DUEL)).match.rounds[0].moves
    assert [move for line in lines for move in line["played"]] == list(map(str, moves))
    missed = next(line for line in lines if line["move"] == 15)
    assert (missed["file"], missed["round"], missed["best"]) == (DUEL, 0, ["0 take 1"])
    assert missed["win_chance"] == 1
    assert missed["reason"] == "The better choice ends the round, and is sure to win the match."


def test_a_review_in_words(capsys):
    assert main(["review", DUEL]) == 0
    printed = capsys.readouterr().out
    assert "    Played: Draw from the stock.\n    Better: Take the 3♥.\n" in printed
    assert "Vesna: Play +" in printed


def test_the_arena_writes_a_record_a_round_with_seats_named_after_its_players(tmp_path, capsys):
    assert main([*ARENA, "--json", "--records", str(tmp_path / "new")]) == 0
    records = [read_record(path) for path in sorted((tmp_path / "new").iterdir())]
    seats = [[seat.name for seat in record.seats] for record in records]
    assert seats == [["random", "steady"], ["steady", "random"]]
    moves = sum(len(record.match.rounds[0].moves) for record in records)
    assert json.loads(capsys.readouterr().out)["moves"] == moves


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "invalid choice"),
        (["replay"], "required: FILE"),
        (["play", "--screenshot", "out.png"], "needs a FILE"),
        (["play", TABLE, "--screenshot", TABLE], "would overwrite"),
        (["play", TABLE, "--screenshot", "out.json"], "should end in one of .png"),
        (["play", TABLE, "--size", "800x600"], "goes with --screenshot"),
        (["play", TABLE, "--screenshot", "out.png", "--size", "big"], "like 1280x720"),
        (["play", TABLE, "--screenshot", "out.png", "--size", "0x0"], "is not from"),
        (["arena", "random", "random", "--deals", "0"], "1 or more"),
        (["arena", "random", "random", "--rules", "gin"], "classic"),
    ],
)
def test_a_wrong_command_gets_one_line(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize("name", ["a.json", "a.png", "a"])
def test_a_screenshot_overwrites_nothing_but_a_picture(tmp_path, name):
    (tmp_path / name).write_text("precious")
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--screenshot", str(tmp_path / name), TABLE])
    assert (tmp_path / name).read_text() == "precious"


def test_a_screenshot_replaces_an_earlier_one(tmp_path):
    out = tmp_path / "out.PNG"
    out.write_bytes(b"\x89PNG\r\n")
    assert main(["play", TABLE, "--screenshot", str(out), "--size", "1024x640"]) == 0
    assert out.stat().st_size > 1000


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_says_so_and_exits(monkeypatch, tmp_path):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    run = rummy(XDG_RUNTIME_DIR=str(tmp_path))
    assert run.returncode == 1
    assert run.stderr.endswith("can't open its window: there is no display.\n")


@pytest.mark.parametrize("command", [["play"], []])
def test_playing_a_missing_file_gets_one_line(capsys, command):
    assert main([*command, "missing.json"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("rummy: missing.json: The file can't be read")


def test_ctrl_c_gets_one_line(capsys, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(replay, "read_record", interrupt)
    assert main(["replay", TABLE]) == 130
    assert capsys.readouterr().err == "rummy: Interrupted.\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    run = rummy("replay", TABLE, stdout=writing)
    os.close(writing)
    assert (run.returncode, run.stderr) == (141, "")


def test_a_console_without_suit_symbols_gets_letters(tmp_path):
    record = json.loads(Path(TABLE).read_bytes())
    record["rounds"][0]["moves"] = ["0 discard 8D"]
    (tmp_path / "bad.json").write_text(json.dumps(record))
    run = rummy("replay", str(tmp_path / "bad.json"), PYTHONIOENCODING="ascii")
    assert run.stderr.endswith("before you discard the 8D.\n")
