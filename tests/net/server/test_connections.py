"""The real port: what it serves, and whom it turns away."""

import struct
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from socket import SO_LINGER, SO_RCVBUF, SO_SNDBUF, SOL_SOCKET, create_connection, socket

import pytest
import wakepy
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.model.guests import GuestList
from game.net.addresses import LOOPBACK
from game.net.protocol import limits
from game.net.server.hosting import AWAKE_SECONDS, Hosting
from game.net.server.http import HttpHandler
from game.net.server.invitations import digest
from game.web import PAGE
from tests.e2e.window import until
from tests.host.tables import BareHost
from tests.net.served import Caller, fetch, served
from tests.net.server.test_room import undealt
from tests.samples import set_up


@pytest.fixture
def hosting():
    record = set_up(["8C 9C", "5S 7D"], people=(0, 1))
    with served(record, public_url="https://cards.example/") as hosting:
        hosting.addresses = [f"http://127.0.0.1:{hosting.server.port}/"]
        yield hosting


def test_only_the_pages_own_files_are_served(hosting):
    assert fetch(hosting, "/") == (200, (PAGE / "index.html").read_bytes())
    for path in ("/../gate.py", "/%2e%2e/gate.py", "//gate.py", "/page/main.js", "/main.js/"):
        assert fetch(hosting, path)[0] == 404


def test_a_slow_network_gets_the_whole_of_a_file(hosting):
    hosting.server._listener.setsockopt(SOL_SOCKET, SO_SNDBUF, 2048)
    with socket() as slow, slow.makefile("rb") as answer:
        slow.setsockopt(SOL_SOCKET, SO_RCVBUF, 2048)
        slow.connect(("127.0.0.1", hosting.server.port))
        slow.sendall(b"GET /art/icon.png HTTP/1.1\r\nHost: localhost\r\n\r\n")
        time.sleep(1.5)  # longer than a closing WebSocket is waited for
        assert answer.read().endswith((PAGE / "art" / "icon.png").read_bytes())


def test_host_and_origin_are_checked(hosting):
    statuses = {"localhost:1": 200, "cards.example": 200, "evil.example": 403, "[": 403}
    statuses |= {"den.tail1234.ts.net:5500": 200, "ts.net.evil.example": 403, "elsewhere": 403}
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
        connection = list(hosting.room._here)[1]
        for _ in range(60):
            connection.send("x" * 2**19)
            ann.send("ping")
            assert ann.next("pong")
        until(lambda: hosting.room.away == (1,), "the guest to be dropped")


def test_a_silent_page_is_away_though_its_socket_is_open_but_a_program_is_not(hosting, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.3)
    with Caller(hosting.link()) as program, Caller(hosting.link()) as page:
        program.join()
        hosting.room.guests.seats[1] = digest("its own")
        assert page.join(token="its own", table="page")["seat"] == 1
        until(lambda: hosting.room.away == (1,), "the page to be away")
        program.send("ping")
        assert program.next("pong")


def test_a_peer_that_is_not_heard_gets_nothing_and_the_port_stays_open(hosting, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ConnectionError):
        patch.setattr(HttpHandler, "hears", lambda *_: False)
        fetch(hosting, "/")
    assert fetch(hosting, "/")[0] == 200


def test_connections_that_are_reset_at_once_leave_the_port_open(hosting, capfd):
    for _ in range(50):
        with create_connection(("127.0.0.1", hosting.server.port)) as brief:
            brief.setsockopt(SOL_SOCKET, SO_LINGER, struct.pack("ii", 1, 0))
    assert fetch(hosting, "/")[0] == 200 and capfd.readouterr().err == ""


def test_the_computer_stays_awake_while_guests_may_be_playing():
    others = set(wakepy.global_modes())

    def is_kept_awake():
        return any(mode.active for mode in set(wakepy.global_modes()) - others)

    host = BareHost(undealt().host.record)
    with closing(Hosting(host, GuestList({0: None}), print, LOOPBACK, 0)) as hosting:
        hosting.tick(1)
        until(is_kept_awake, "sleep to be blocked")
        hosting.tick(AWAKE_SECONDS)
        until(lambda: not is_kept_awake(), "sleep to be allowed")
        with Caller(hosting.link()) as ann:
            ann.send("join", protocol=1, invite=ann.invite)
            until(lambda: (hosting.tick(AWAKE_SECONDS), is_kept_awake())[1], "the guest")
    until(lambda: not is_kept_awake(), "the end of hosting")


def test_solo_play_loads_nothing_of_the_network():
    script = "import sys, game.cli, game.ui.launch, game.ui.scenes.onward; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "game.ui.scenes.title" in loaded
    assert not loaded & {"game.net", "websockets", "segno", "ifaddr", "truststore", "wakepy"}
