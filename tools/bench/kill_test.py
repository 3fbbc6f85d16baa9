"""Kills a process that plays and saves, again and again, and checks that nothing is lost."""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.ai.levels import choose
from game.engine.match import Match
from game.engine.rules import Rules
from game.engine.view import view_of
from game.host.host import Host
from game.host.messages.requests import Play, Ready
from game.host.thinker import Thinker
from game.model.record import Record
from game.model.seats import Seat
from game.progress.statistics import outcomes, statistics
from game.storage.matches.entries import entry_of
from game.storage.profiles.home import Home

RULES = Rules(target=100)
SEATS = (Seat("You", "human"), Seat("West", "steady"), Seat("North", "beginner"))
LONGEST_LIFE = 0.15  # seconds of play


class Progress(NamedTuple):
    match: int  # counted from 0, which is also its seed
    steps: int  # its deals and moves
    changes: int  # of the settings


class LossError(Exception):
    pass


def steps_of(match: Match) -> int:
    return sum(1 + len(played.moves) for played in match.rounds)


def changes_of(home: Home) -> int:
    return len(home.profile.settings.lessons_done)


def play_until_killed(root: Path) -> None:
    """Plays as the table does, and prints its progress after each move."""
    home, thinker = Home(root), Thinker()
    profile, matches = home.profile, home.profile.matches
    hurried = replace(profile.settings, call_assist=False)
    while True:
        if latest := next((each for each in matches.entries() if not each.finished), None):
            save = matches.open(latest.id)
        else:
            save = matches.create(Record(Match.new(RULES, 3, len(matches.entries())), SEATS))
        with closing(Host(save, thinker, lambda: hurried, print)) as host:
            while (match := host.record.match).winner is None:
                print(match.seed, steps_of(match), changes_of(home), flush=True)
                if not match.in_round:
                    host.request(0, host.version, Ready())
                elif match.position.turn == 0:
                    move = choose("steady", view_of(match.rounds[-1], 0))
                    host.request(0, host.version, Play((move,)))
                else:
                    host.tick(seconds=60)
                if steps_of(host.record.match) % 4 == 0:
                    done = (*profile.settings.lessons_done, str(changes_of(home)))
                    profile.settings = replace(profile.settings, lessons_done=done)


def kill_once(root: Path, life: float) -> Progress:
    """The last progress that the process told of."""
    command = [sys.executable, __file__, "--play", str(root)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as player:
        assert player.stdout
        first = player.stdout.readline()
        time.sleep(life)
        require(player.poll() is None and bool(first), "the player stopped by itself")
        player.kill()
        *lines, _ = (first + player.stdout.read()).split("\n")
    return Progress(*map(int, lines[-1].split()))


def check(root: Path, told: Progress) -> None:
    """All that was told of must be there. Only the move being made may be missing."""
    home = Home(root)
    matches = home.profile.matches
    entries = sorted(matches.entries(), key=lambda entry: entry.seed)
    require([each.seed for each in entries] == list(range(len(entries))), "a match is lost")
    require(len(entries) > told.match, "the latest match is lost")
    require(all(each.finished for each in entries[: told.match]), "a result is lost")
    entry = entries[told.match]
    with closing(matches.open(entry.id)) as save:
        steps = steps_of(save.record.match)
        require(steps - told.steps in (0, 1), f"resumed at step {steps}, not {told.steps}")
        require(entry == entry_of(entry.id, save.record, entry.last_played), "a summary is wrong")
    counted = statistics(outcomes(entries, home.profile.name)).matches
    require(counted == sum(each.finished for each in entries), "the statistics are not whole")
    require(changes_of(home) - told.changes in (0, 1), "a change of settings is lost")
    require(not home.take_notices() and len(matches.listed()) == len(entries), "a file was damaged")


def require(holds: bool, loss: str) -> None:
    if not holds:
        raise LossError(loss)


def run(root: Path, kills: int, seed: int) -> str:
    chance, mid_write = random.Random(seed), 0
    for _ in range(kills):
        told = kill_once(root, chance.uniform(0, LONGEST_LIFE))
        for draft in root.rglob("*.part"):
            mid_write += time.time() - draft.stat().st_mtime < LONGEST_LIFE
        check(root, told)
    return f"{kills} kills, {mid_write} of them in mid-write, in {told.match + 1} matches: no loss"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play_until_killed(options.play)
    with tempfile.TemporaryDirectory() as scratch:
        print(run(Path(scratch), options.kills, options.seed))


if __name__ == "__main__":
    main()
