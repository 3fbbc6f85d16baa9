"""`rummy serve`."""

import errno
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import main
from game.engine.moves import parse_move
from game.engine.rules import Rules
from game.host.calls import window_length
from game.host.messages.requests import Play
from game.model.guests import GuestList
from game.net.server import serve
from game.net.server.invitations import digest
from game.storage.format.record import parse_record, read_record
from game.storage.matches import save as saves
from game.storage.profiles.home import Home
from tests.net.served import Caller
from tests.samples import set_up


@contextmanager
def serving(*options, typed=subprocess.DEVNULL):
    command = [sys.executable, "-X", "importtime", "-m", "game", "serve", "--json", *options]
    imports = Path(os.environ["RUMMY_HOME"]).with_name("imports.txt")
    with (
        imports.open("w") as errors,
        subprocess.Popen(command, stdin=typed, stdout=subprocess.PIPE, stderr=errors) as process,
    ):
        try:
            yield json.loads(process.stdout.readline())
        finally:
            process.kill()
    assert "websockets" in imports.read_text() and "pygame" not in imports.read_text()


def test_a_killed_host_resumes_with_the_same_invitation_tokens_and_version():
    with serving("--port", "0") as said, Caller(said["url"]) as ann, Caller(said["url"]) as bob:
        guests = ann, bob
        tokens = [each.join()["token"] for each in guests]
        for each in guests:
            each.next("state"), each.send("ready")
        (turn,) = {each.next("state")["turn"] for each in guests}
        guests[turn].send("play", version=1, moves=[f"{turn} draw"])
        before = guests[turn].next("state")
    assert not any(token in Path(said["save"]).read_text() for token in tokens)
    assert len(read_record(Path(said["save"])).match.rounds[0].moves) == 1
    with serving("--resume") as again, Caller(said["url"]) as back:
        assert (again, back.join(token=tokens[turn])["seat"]) == (said, turn)
        assert back.next("state") == before


def test_the_terminal_gives_a_seat_back_when_no_guest_is_there_to_agree():
    heard, typing = os.pipe()
    with (
        os.fdopen(heard) as typed,
        os.fdopen(typing, "w", buffering=1) as keys,
        serving("--port", "0", typed=typed) as said,
    ):
        with Caller(said["url"]) as ann:
            ann.join()
        with Caller(said["url"]) as back:
            assert back.join(invite=back.invite, name="Ann", seat=0)["type"] == "knocking"
            keys.write("yes\n2\n")
            back.send("ping")
            assert back.next()["type"] == "pong"
            keys.write("1\r\n")
            assert back.next("welcome")["seat"] == 0


@pytest.mark.long
def test_the_terminal_removes_a_guest_and_starts_with_the_rest():
    heard, typing = os.pipe()
    with (
        os.fdopen(heard) as typed,
        os.fdopen(typing, "w", buffering=1) as keys,
        serving("--port", "0", typed=typed) as said,
        Caller(said["url"]) as ann,
        Caller(said["url"]) as bob,
    ):
        ann.join(), bob.join(invite=bob.invite, name="Bob")
        keys.write("end\nremove nobody\nremove ann\ncomputer\nstart\n")
        assert ann.next("dismissed")["keeps_seat"] is False
        assert bob.next("welcome")["seat"] == 0
        while not (view := bob.next("state")["view"]):
            pass
        assert len(view["hand"]) == 13


def test_serve_explains_what_it_cannot_do(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert main(["serve", "--resume"]) == main(["serve", "--port", port]) == 1
    assert main(["serve", "--resume"]) == main(["serve", "--seats", "human"]) == 1
    lines = capsys.readouterr().err.splitlines()
    assert [line.split()[1] for line in lines] == ["No", "The", "No", "The"]


def hosted_at_the_window():
    """Ann played seat 0 there, and West holds a token."""
    save = Home().profile.matches.create(replace(set_up(["8C", "5S"], people=(0, 1)), version=0))
    save.keep_guests(GuestList({1: digest("token")}, "AAA-AAA-AAA", port=0))
    save.close()
    return save.path


@pytest.mark.long
def test_again_under_serve_keeps_the_old_match_and_the_new_one_resumes():
    record = set_up(["8C 9C TC", "5S"], moves=["0 draw"], rounds=1)
    save = Home().profile.matches.create(record)
    save.keep_guests(GuestList({0: digest("token")}, port=0))
    save.close()
    with serving("--resume") as said, Caller(said["url"]) as ann:
        ann.join(token="token"), ann.next("state")
        ann.send("play", version=0, moves=["0 meld 8C 9C TC", "0 discard 2D"])
        assert ann.next("state")["winner"] == 0
    with serving("--resume") as won, Caller(said["url"]) as ann:
        assert (won, ann.join(token="token")["seat"], ann.next("state")["winner"]) == (said, 0, 0)
        ann.send("again")
        dealt = ann.next("state")
        assert dealt["version"] > 1 and len(dealt["view"]["hand"]) == 13
    with serving("--resume") as again, Caller(said["url"]) as ann:
        assert ann.join(token="token")["seat"] == 0 and again["url"] == said["url"]
        assert ann.next("state")["version"] >= dealt["version"]
    assert read_record(save.path).winner == 0 and again["save"] != said["save"]


def test_the_first_to_join_does_not_get_the_hosts_seat():
    hosted_at_the_window()
    with serving("--resume") as said, Caller(said["url"]) as west, Caller(said["url"]) as eve:
        assert west.join(token="token")["seat"] == 1
        eve.send("join", protocol=1, invite=eve.invite, name="Eve")
        assert eve.next()["type"] == "knocking"
        west.send("vouch", seat=0, yes=True)
        assert "between rounds" in west.next("refused")["reason"]
    (entry,) = Home().profile.matches.entries()
    assert Home().profile.matches.guest_lists.read(entry.id).lent == [0]


@pytest.fixture
def interrupted(monkeypatch, tmp_path):
    """Runs `serve` in this process, does something at its table, and presses Ctrl+C."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def run(*options, first=lambda host: None):
        def keep_going(home, hosting, is_quiet):
            first(hosting.room.host)
            raise KeyboardInterrupt

        monkeypatch.setattr(serve, "_keep_going", keep_going)
        return main(["serve", "--port", "0", *options])

    return run


def test_serve_takes_a_kept_rule_set_hints_and_a_call_window(interrupted, capsys):
    def look(host):
        seen.extend((host.record.match.rules, host.attendance, window_length(host._settings())))

    seen, ours = [], Rules(jokers=2, target=250)
    Home().profile.keep_rule_set("Gran's", ours)
    interrupted("--rules", "gran's", "--hints", "--call-window", "7.5", first=look)
    rules, attendance, window = seen
    assert (rules, attendance.rules_name, attendance.allows_help, window) == (
        ours,
        "Gran's",
        True,
        7.5,
    )
    for options in (["--rules", "nobody's"], ["--call-window", "1"]):
        with pytest.raises(SystemExit, match="2"):
            interrupted(*options)
    assert "Gran's (see" in capsys.readouterr().err


def test_an_empty_match_is_skipped_and_an_unfinished_one_is_mentioned(interrupted, capsys):
    path = hosted_at_the_window()
    interrupted()
    assert "The match of Ann and West is unfinished: --resume" in capsys.readouterr().err
    interrupted("--resume", "--json")
    assert json.loads(capsys.readouterr().out)["save"] == str(path)


@pytest.mark.parametrize("has_an_older_one", [False, True])
def test_an_unreadable_save_is_named_with_its_cause(interrupted, capsys, has_an_older_one):
    if has_an_older_one:
        hosted_at_the_window()
    path = hosted_at_the_window()
    path.write_bytes(path.read_bytes()[:200])
    os.utime(path, (time.time(),) * 2)
    assert interrupted("--resume") == 1
    said = capsys.readouterr().err
    assert f"{path} can't be resumed" in said and "cut short" in said


@pytest.mark.parametrize("is_all_full", [False, True])
def test_ctrl_c_on_a_full_disk_loses_no_move(
    interrupted, monkeypatch, capsys, tmp_path, is_all_full
):
    path, write_whole = hosted_at_the_window(), saves.write_whole

    def full(target, data):
        if is_all_full or target == path:
            raise OSError(errno.ENOSPC, "")
        write_whole(target, data)

    def draw(host):
        monkeypatch.setattr(saves, "write_whole", full)
        assert host.request(0, host.version, Play((parse_move("0 draw"),))) is None

    assert interrupted("--resume", first=draw) == 130
    out, said = capsys.readouterr()
    if is_all_full:
        record = parse_record(out.splitlines()[-1].encode())
    else:
        (copy,) = tmp_path.glob("rummy-*.json")
        record = read_record(copy)
        assert f"The whole match is in {copy}" in said
    assert len(record.match.rounds[0].moves) == 1 and "the disk is full" in said
