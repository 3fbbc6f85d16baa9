"""The desktop game hosts a second copy and a phone, through a dead network and its own death."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from game.engine.match import Match
from game.engine.rules import PRESETS
from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import Seat
from game.storage.format.record import read_record
from game.storage.profiles.home import Home
from tests.e2e.window import PATIENCE, until
from tests.net.relay import Relay
from tests.web.phones import Handset, chromium, touch

pytestmark = pytest.mark.browser


@contextmanager
def desktop(home, *link):
    command = [sys.executable, "-m", "tests.net.desktop_player", *link]
    env = os.environ | {"RUMMY_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, env=env, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def play_until(phone, path, condition):
    def step():
        """Says whether the match has moved on."""
        record = read_record(path)
        if record.version != seen:
            return True
        # Each question names the version, as somebody else may move between two of them.
        table = f".table:not(.offline)[data-version='{seen}']"
        if phone.has(f"{table}.your-turn"):
            touch(phone, record)
            until(lambda: read_record(path).version != seen, "the phone's move")
        elif phone.has(f"{table}:is(.count, .lobby) .urged.main"):
            phone.tap(".tool.main")
        return False

    while not condition(record := read_record(path)):
        seen = record.version
        until(step, f"somebody to move after version {seen}")
    return record


def test_a_whole_match(tmp_path):
    rules = replace(PRESETS["600"], rounds=2, calls=True)
    profile = Home(tmp_path / "host").profile
    save = profile.matches.create(Record(Match.new(rules, 3, 5), (Seat("Gran", "human"),) * 3))
    save.close()
    save.keep_guests(GuestList({1: None, 2: None}, port=0))

    with chromium() as browser, ExitStack() as stack:
        host = stack.enter_context(desktop(tmp_path / "host"))
        link = urlsplit(host.stdout.readline().strip())
        relay, phone = stack.enter_context(Relay(link.port)), Handset(browser)
        phone.join(f"{relay.address}#{link.fragment}")
        copy = stack.enter_context(desktop(tmp_path / "copy", f"{relay.address}#{link.fragment}"))

        play_until(phone, save.path, lambda record: record.version > 10)
        relay.cut()
        phone.wait_for(".offline")
        relay.mend()

        play_until(phone, save.path, lambda record: record.version > 30)
        host.kill()
        host.wait()
        phone.wait_for(".offline")
        shown = int(phone.page.get_attribute(".table", "data-version"))
        before = read_record(save.path)
        assert before.version >= shown
        host = stack.enter_context(desktop(tmp_path / "host"))
        assert host.stdout.readline().strip() == link.geturl()

        record = play_until(phone, save.path, lambda record: record.winner is not None)
        assert (host.wait(PATIENCE), copy.wait(PATIENCE)) == (0, 0)
        phone.wait_for(".won")
        assert not phone.errors and not phone.faults()

    played = before.match.rounds
    assert record.match.rewound(len(played) - 1, len(played[-1].moves)) == before.match
    matches = Home(tmp_path / "copy").profile.matches
    assert [matches.read(entry.id).match for entry in matches.entries()] == [record.match]
    assert [seat.name for seat in record.seats] == ["Gran", "Ann", "Bob"]
