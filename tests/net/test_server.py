"""The real port: what it serves, whom it turns away, and `rummy serve`."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from socket import SO_RCVBUF, SO_SNDBUF, SOL_SOCKET, create_connection, socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.cli import main
from game.net import limits
from game.net.gate import PAGE
from game.storage.record import read_record
from tests.e2e.window import PATIENCE, until
from tests.net.served import Caller, served
from tests.samples import set_up


@pytest.fixture
def hosting():
    record = set_up(["8C 9C", "5S 7D"], people=(0, 1))
    with served(record, public_url="https://cards.example/") as hosting:
        hosting.addresses = [f"http://127.0.0.1:{hosting.server.port}/"]
        yield hosting


def fetch(hosting, path, **headers):
    with closing(HTTPConnection("127.0.0.1", hosting.server.port, PATIENCE)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_only_the_pages_own_files_are_served(hosting):
    assert fetch(hosting, "/") == (200, (PAGE / "index.html").read_bytes())
    for path in ("/../gate.py", "/%2e%2e/gate.py", "//gate.py", "/page/main.js", "/main.js/"):
        assert fetch(hosting, path)[0] == 404


def test_a_slow_network_gets_the_whole_of_a_file(hosting):
    hosting.server._listener.setsockopt(SOL_SOCKET, SO_SNDBUF, 2048)
    with socket() as slow, slow.makefile("rb") as answer:
        slow.setsockopt(SOL_SOCKET, SO_RCVBUF, 2048)
        slow.connect(("127.0.0.1", hosting.server.port))
        slow.sendall(b"GET /icon.png HTTP/1.1\r\nHost: localhost\r\n\r\n")
        time.sleep(1.5)  # longer than a closing WebSocket is waited for
        assert answer.read().endswith((PAGE / "icon.png").read_bytes())


def test_host_and_origin_are_checked(hosting):
    statuses = {"localhost:1": 200, "cards.example": 200, "evil.example": 403, "[": 403}
    assert {host: fetch(hosting, "/", Host=host)[0] for host in statuses} == statuses
    for origin in ("https://cards.example", hosting.addresses[0].rstrip("/")):
        Caller(hosting.link(), origin=origin).socket.close()
    for origin in ("https://evil.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus):
            Caller(hosting.link(), origin=origin)


@pytest.mark.parametrize(
    "flood",
    [["x" * (limits.MESSAGE_BYTES + 1)], ['{"type": "ping"}'] * limits.MESSAGE_BURST * 10],
    ids=["size", "rate"],
)
def test_a_guest_past_a_limit_is_closed_and_the_others_play_on(hosting, flood):
    with Caller(hosting.link()) as ann, Caller(hosting.link()) as bob:
        ann.join(), bob.join()
        with pytest.raises(ConnectionClosed) as closed:
            for text in flood:
                bob.socket.send(text)
            bob.next("nothing")
        assert closed.value.rcvd.code in (1008, 1009)
        ann.send("play", version=0, moves=["0 draw"])
        assert [ann.next("state")["version"] for _ in range(2)] == [0, 1]


def test_a_crowd_of_strangers_pushes_out_only_strangers(hosting):
    with Caller(hosting.link()) as ann, ExitStack() as stack:
        ann.join()
        address = "127.0.0.1", hosting.server.port
        crowd = [
            stack.enter_context(create_connection(address, limits.JOIN_SECONDS / 2))
            for _ in range(limits.STRANGERS + 5)
        ]
        assert crowd[0].recv(1) == b""
        assert stack.enter_context(Caller(hosting.link())).join()["seat"] == 1
        ann.send("ping")
        assert ann.next("pong")


def test_a_guest_who_stops_reading_is_dropped_and_holds_nobody_up(hosting, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**9)
    monkeypatch.setattr(limits, "UNREAD_MESSAGES", 20)
    with Caller(hosting.link()) as ann, Caller(hosting.link(), max_queue=1) as deaf:
        ann.join(), deaf.join(invite=deaf.invite, table="page")
        wire = until(lambda: hosting.room._here.get(1), "the second guest").wire
        for _ in range(60):
            wire.send("x" * 2**19)
            ann.send("ping")
            assert ann.next("pong")
        until(lambda: hosting.room.presence.away == (1,), "the guest to be dropped")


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


def test_serve_explains_what_it_cannot_do(hosting, capsys):
    assert main(["serve", "--resume"]) == main(["serve", "--port", str(hosting.server.port)]) == 1
    assert main(["serve", "--resume"]) == main(["serve", "--seats", "human"]) == 1
    lines = capsys.readouterr().err.splitlines()
    assert [line.split()[1] for line in lines] == ["No", "The", "No", "The"]


def test_solo_play_loads_nothing_of_the_network():
    script = "import sys, game.cli, game.ui.launch; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "game.ui.scenes.title" in loaded
    assert not loaded & {"game.net", "websockets", "segno", "ifaddr"}
