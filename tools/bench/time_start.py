"""Compares a command's start and memory with Aisleriot's, on a virtual screen (Linux).

python tools/bench/time_start.py dist/rummy/rummy
"""

import mmap
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from operator import truediv
from pathlib import Path
from statistics import median
from typing import NamedTuple

RUNS = 11
SCREEN = "1400x900x24"
STILL_SECONDS, LONGEST_SECONDS = 0.4, 30
SAMPLE_STEP = 4 * 97 + 1  # bytes, so that the samples cover every part and colour of the screen
START_AIM, MEMORY_AIM = 1.3, 1.25
UNITS = ("s", "s", "s", "MiB")
PEER = "/usr/games/sol"  # Aisleriot
PRACTISED = Path(__file__).parents[2] / "saves/format-3/home"  # a player with matches and results
# The example's is maximised, and SDL would wait 0.1 s for a window manager that isn't there.
LAST_WINDOW = '{"format": 3, "window": {"x": 140, "y": 90, "width": 1120, "height": 720}}'
# The least that any game made with pygame can do, in a window as large as ours is on this screen.
BARE_PYGAME = """
import os, time, pygame
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.display.init()
window = pygame.Window(size=(1120, 720))
window.get_surface().fill("darkgreen")
window.flip()
time.sleep(60)
"""


class Start(NamedTuple):
    first: float  # seconds until anything shows
    whole: float  # and until the picture stops changing
    cpu: float  # by the time that it has been still for a while
    mebibytes: float


@contextmanager
def virtual_screen(folder: Path) -> Iterator[tuple[str, mmap.mmap]]:
    """Its name, and its pixels, which Xvfb keeps in a file."""
    xvfb = ["Xvfb", "-displayfd", "1", "-fbdir", str(folder), "-nocursor", "-screen", "0", SCREEN]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            name = f":{int(server.stdout.readline())}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield name, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        finally:
            server.terminate()


def changes(screen: mmap.mmap, program: subprocess.Popen[bytes], started: float) -> list[float]:
    """When the picture changed, until it has been still for a while."""
    found: list[float] = []
    shown, now = screen[::SAMPLE_STEP], 0.0
    while not found or now - found[-1] < STILL_SECONDS:
        time.sleep(0.003)
        picture, now = screen[::SAMPLE_STEP], time.perf_counter() - started
        if program.poll() is not None or now > LONGEST_SECONDS:
            sys.exit(f"{program.args!s} showed no steady picture.")
        if picture != shown:
            shown = picture
            found.append(now)
    return found


def family(pid: int) -> Iterator[Path]:
    """A process and its descendants, as folders of /proc."""
    yield Path(f"/proc/{pid}")
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            yield from family(int(child))


def usage(pid: int) -> tuple[float, float]:
    """Seconds of CPU time so far, and resident mebibytes now."""
    nanoseconds = pages = 0
    for process in family(pid):
        pages += int((process / "statm").read_text().split()[1])
        for thread in process.glob("task/*/schedstat"):
            with suppress(OSError):  # it has just ended
                nanoseconds += int(thread.read_text().split()[0])
    return nanoseconds / 1e9, pages * mmap.PAGESIZE / 2**20


def measure(command: list[str], folder: Path, env: dict[str, str]) -> Start:
    with virtual_screen(folder) as (display, screen):
        started = time.perf_counter()
        with subprocess.Popen(
            command,
            env=env | {"DISPLAY": display},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as program:
            try:
                times = changes(screen, program, started)
                return Start(times[0], times[-1], *usage(program.pid))
            finally:
                program.kill()


def side_by_side(commands: dict[str, list[str]]) -> dict[str, list[Start]]:
    """They take turns, so that other work on the machine slows them alike."""
    with tempfile.TemporaryDirectory() as folder:
        env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": folder}
        env |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
        env |= {"GDK_GL": "disable"}  # Without a graphics card, OpenGL would double its memory.
        rounds = [
            {name: measure(command, Path(folder), env) for name, command in commands.items()}
            for _ in range(RUNS + 1)
        ]
    return {
        name: [each[name] for each in rounds[1:]] for name in commands
    }  # the first fills caches


def ratios(starts: list[Start], peers: list[Start]) -> Start:
    """The medians of the ratios within each turn."""
    turns = [map(truediv, own, peer) for own, peer in zip(starts, peers, strict=True)]
    return Start(*map(median, zip(*turns, strict=True)))


def main() -> int:
    if len(sys.argv) < 2 or not shutil.which(PEER):
        sys.exit(f"{__doc__}\nIt needs Xvfb and Aisleriot: apt install xvfb aisleriot")
    bare = [sys.executable, "-c", BARE_PYGAME]
    commands = {"Aisleriot": [PEER], "bare pygame": bare, "new player": sys.argv[1:]}
    with tempfile.TemporaryDirectory() as folder:
        home = shutil.copytree(PRACTISED, Path(folder, "home"))
        (home / "home.json").write_text(LAST_WINDOW)
        runs = side_by_side(commands | {"practised": ["env", f"RUMMY_HOME={home}", *sys.argv[1:]]})
    print(f"{'':12}", *(f"{head:>17}" for head in ("first seen", "whole", "CPU time", "memory")))
    for name, starts in runs.items():
        medians = map(median, zip(*starts, strict=True))
        cells = zip(medians, UNITS, ratios(starts, runs["Aisleriot"]), strict=True)
        print(f"{name:12}", *(f"{own:7.3g} {unit:3} {ratio:.2f}×" for own, unit, ratio in cells))
    ours = ratios(runs["new player"], runs["Aisleriot"])
    return 0 if ours.whole <= START_AIM and ours.mebibytes <= MEMORY_AIM else 1


if __name__ == "__main__":
    sys.exit(main())
