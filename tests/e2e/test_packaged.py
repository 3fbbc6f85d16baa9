"""The Linux archive and .deb. Run with `python3 tools/run.py test -m packaged`."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from game import __version__
from game.model.seats import Seat
from game.storage.format.record import dump_record
from game.storage.profiles.home import Home
from tests.e2e.window import until, virtual_screen
from tests.samples import set_up
from tests.web.phones import Handset, at, chromium
from tools.app.build import DIST, MOST_MEBIBYTES, STEM, mebibytes
from tools.app.installers.debian import APP_ID, PACKAGE

pytestmark = [
    pytest.mark.packaged,
    pytest.mark.skipif(sys.platform != "linux", reason="checks the Linux app"),
]

# Root may write anywhere, until it gives that right up.
AS_A_PLAYER = [shutil.which("setpriv"), "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
LIMITS = AS_A_PLAYER if sys.platform == "linux" and os.geteuid() == 0 else []
WORKER_ANSWERED = "The thinking process answered (compiled: True)."


@pytest.fixture
def app(tmp_path):
    archives = list(DIST.glob(f"rummy-{__version__}-linux-*.tar.gz"))
    assert archives, "first run: python3 tools/run.py build"
    place = tmp_path / "Jeux de société"
    place.mkdir()
    subprocess.run(["tar", "-xf", archives[0], "-C", place], check=True)
    subprocess.run(["chmod", "-R", "a-w", place], check=True)
    yield place / "rummy"
    subprocess.run(["chmod", "-R", "u+w", place], check=True)


@pytest.fixture
def system(tmp_path):
    """A folder that stands for a system's root, with the .deb installed in it."""
    root = tmp_path / "system"
    (root / "var/lib/dpkg").mkdir(parents=True)
    dpkg(root, "--install", DIST / f"{STEM}.deb")
    return root


def dpkg(root, *arguments):
    options = [f"--root={root}", "--log=/dev/null", "--force-depends,not-root,bad-path"]
    subprocess.run(["dpkg", *options, *arguments], check=True)


def desktop_entry(path):
    return dict(line.split("=", 1) for line in path.read_text().splitlines()[1:])


def play_against_an_expert(tmp_path, *command):
    # No cards here make a meld, so the round lasts for as many turns as are needed.
    stock = "2D 5D 8D JD 2S 5S 8S JS 3C 6C 9C QC 3H 6H 9H QH"
    record = set_up(["4D 7D TD KD", "4S 7S TS KS"], discards="AH", stock=stock)
    file, home, log = tmp_path / "match.json", tmp_path / "données", tmp_path / "log.txt"
    file.write_bytes(dump_record(replace(record, seats=(record.seats[0], Seat("West", "expert")))))
    profile = Home(home).profile
    profile.settings = replace(profile.settings, warn_discard=False)

    def verbs(seat):
        matches = Home(home).profile.matches
        rounds = [matches.read(entry.id).match.rounds[0] for entry in matches.entries()]
        return [move.verb for played in rounds for move in played.moves if move.seat == seat]

    def press_for(key, verb, count):
        until(lambda: verbs(0).count(verb) == count or window.press(key), f"our {verb}")

    env = {"PATH": str(tmp_path / "nothing"), "RUMMY_HOME": str(home), "RUMMY_LOG": str(log)}
    with (
        virtual_screen(tmp_path) as screen,
        screen.running(*LIMITS, *command, file, **env) as window,
    ):
        window.still_picture()
        # On a busy machine the game's own process answers until the thinking process has started.
        for turn in range(1, 8):
            press_for("d", "draw", turn)
            press_for("x", "discard", turn)
            until(lambda turn=turn: verbs(1).count("discard") == turn, "the expert's turn")
            if WORKER_ANSWERED in log.read_text():
                break
    assert WORKER_ANSWERED in log.read_text()
    assert verbs(0)[:2] == ["draw", "discard"]


def test_it_plays_against_an_expert_without_python_from_a_read_only_folder(app, tmp_path):
    assert subprocess.run([*LIMITS, "touch", app / "new"], capture_output=True).returncode
    play_against_an_expert(tmp_path, app / "rummy", "play")


def test_it_hosts_a_browser(app, tmp_path):
    command = [*LIMITS, app / "rummy", "serve", "--json", "--port", "0", "--seats", "human,steady"]
    env = {"PATH": str(tmp_path / "nothing"), "RUMMY_HOME": str(tmp_path / "données")}
    with chromium() as browser, subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as host:
        try:
            phone = Handset(browser)
            phone.join(json.loads(host.stdout.readline())["url"])
            phone.press("I'm ready")
            phone.wait_for(".your-turn")
            phone.tap(at("stock"))
            phone.wait_for(".hand .mark.new")
        finally:
            host.kill()


def test_it_is_small_and_carries_its_licences(app):
    assert mebibytes(app) <= MOST_MEBIBYTES
    assert (app / "LICENSE.txt").read_text().startswith("MIT License")
    notices = (app / "NOTICES.txt").read_text()
    for words in ("Python Software Foundation", "GNU LESSER GENERAL PUBLIC", "SIL OPEN FONT"):
        assert words in notices
    network = ("ifaddr", "segno", "websockets", "OpenSSL,")
    for name in (
        "filelock",
        "msgspec",
        "platformdirs",
        "pygame-ce",
        "pygame_gui",
        "tqdm",
        *network,
    ):
        assert f"\n{name} " in notices


def test_its_menu_entry_starts_it_from_where_it_lies(app, tmp_path):
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([app / "add-to-menu.sh"], env=env, check=True)
    entry = desktop_entry(tmp_path / "applications" / "rummy-500.desktop")
    said = subprocess.check_output([*entry["Exec"].split(), "--version"], cwd=entry["Path"])
    assert said.decode().strip() == f"rummy {__version__}"
    assert (entry["Name"], entry["Icon"]) == ("Rummy 500", str(app / "icon.png"))


def test_the_deb_plays_from_its_menu_entry_and_leaves_nothing_behind(system, tmp_path):
    entry = desktop_entry(system / f"usr/share/applications/{APP_ID}.desktop")
    program, *arguments = entry["Exec"].removesuffix("%f").split()
    play_against_an_expert(tmp_path, system / program.lstrip("/"), *arguments)
    dpkg(system, "--remove", PACKAGE)
    assert [path.name for path in system.iterdir()] == ["var"]


def test_the_deb_describes_itself_to_menus_and_software_centres(system):
    entry = system / f"usr/share/applications/{APP_ID}.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert list(system.glob(f"usr/share/icons/hicolor/*/apps/{desktop_entry(entry)['Icon']}.png"))
    # The project has no home page, which AppStream 1.0 warns of.
    check = ["appstreamcli", "validate-tree", "--no-net", "--format=yaml", system]
    said = subprocess.run(check, capture_output=True, text=True).stdout
    assert f"{APP_ID}.metainfo.xml" in said
    faults = re.findall(r"tag: (\S+)\s+severity: (?:error|warning)", said)
    assert set(faults) <= {"url-homepage-missing"}
