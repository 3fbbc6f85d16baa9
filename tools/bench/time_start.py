"""Times a command from its start to the title's first frame, on a virtual screen (Linux).

python tools/bench/time_start.py dist/rummy/rummy
"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 11
WIDTH, HEIGHT = 1400, 900
BLACK = bytes(3)


def seconds_to_title(command: list[str], folder: Path) -> float:
    """Xvfb keeps its screen in a file, whose middle pixel is black until the title shows."""
    xvfb = ["Xvfb", "-displayfd", "1", "-fbdir", str(folder), "-nocursor"]
    xvfb += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        env = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}"}
        env |= {"RUMMY_HOME": str(folder / "home"), "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        with (folder / "Xvfb_screen0").open("rb") as file:
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        middle = len(screen) - 4 * (WIDTH * (HEIGHT // 2) + WIDTH // 2)
        started = time.perf_counter()
        with subprocess.Popen(command, env=env) as game:
            while screen[middle : middle + 3] == BLACK and game.poll() is None:
                time.sleep(0.005)
            seconds, has_ended = time.perf_counter() - started, game.poll() is not None
            game.kill()
        server.terminate()
    if has_ended:
        sys.exit("The command ended without showing the title.")
    return seconds


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        times = [seconds_to_title(sys.argv[1:], Path(folder)) for _ in range(RUNS)]
    print(f"median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f} s")


if __name__ == "__main__":
    main()
