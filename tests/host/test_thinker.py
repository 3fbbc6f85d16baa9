import os
import signal
import subprocess
import sys
import time

import pytest

from game.ai.levels import choose, computer
from game.host import process_thinker
from game.host.computers import Computers
from game.host.process_thinker import ProcessThinker
from game.host.scripts import Script
from game.host.thinker import Thinker
from game.model.seats import Seat
from game.progress.analysis import STALLED_SECONDS, Analysis
from tests.ai.samples import set_up, view

STEADY, EXPERT = computer("steady"), computer("expert")
DIG = view(set_up("AC AD 5H", "2C", row="AH 9C 3S 7D"))
DRAW = view(set_up("AC 7D 5H", "2C"))
PASSED = set_up("AC AD", "2C", row="AH", stock="", moves=["0 pass"]).rounds[0]
SEATS = (Seat("You", "human"), Seat("West", "steady"))
A_GAME = """
import time
from game.host.worker import Worker

worker = Worker()
worker.submit(range, 1)
worker.submit(time.sleep, 600)
while not worker.answers():
    time.sleep(0.01)
print("busy", flush=True)
time.sleep(600)
"""

needs_signals = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs POSIX signals")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def thinker(clock, caplog):
    caplog.set_level("DEBUG", process_thinker.__name__)
    thinker = ProcessThinker(clock)
    yield thinker
    thinker.close()


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result


def answers_from_worker(caplog):
    return caplog.text.count("The thinking process answered")


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


def test_the_worker_answers_and_stale_answers_are_dropped(thinker, caplog):
    older = thinker.move(STEADY, DRAW)
    newer = thinker.move(STEADY, DIG)
    assert wait_for(newer.result) == choose("steady", DIG)
    cancelled = thinker.move(STEADY, DRAW)
    cancelled.cancel()
    assert wait_for(thinker.hint(DIG).result).message.startswith("Take the A♥")
    assert (older.result(), cancelled.result()) == (None, None)
    assert answers_from_worker(caplog) == 2


@needs_signals
def test_when_the_worker_dies_the_game_answers_and_it_is_restarted(thinker, caplog):
    thinker.warm_up()
    pid = wait_for(lambda: thinker.worker.pid)
    os.kill(pid, signal.SIGSTOP)
    thought = thinker.move(EXPERT, DIG)
    os.kill(pid, signal.SIGKILL)
    assert wait_for(thought.result) == choose("expert", DIG)
    assert answers_from_worker(caplog) == 0
    assert wait_for(thinker.move(STEADY, DRAW).result).verb == "draw"
    assert answers_from_worker(caplog) == 1


@needs_signals
def test_when_the_worker_hangs_play_goes_on_and_it_is_replaced(thinker, clock, caplog):
    wait_for(thinker.move(STEADY, DRAW).result)
    pid = thinker.worker.pid
    os.kill(pid, signal.SIGSTOP)
    thought = thinker.hint(DIG)
    assert thought.result() is None
    clock.now += process_thinker.ANSWER_SECONDS + 0.01
    assert str(thought.result().move) == "0 take 4"
    clock.now += process_thinker.HUNG_SECONDS
    assert wait_for(thinker.move(STEADY, DRAW).result).verb == "draw"
    assert answers_from_worker(caplog) == 2
    wait_for(lambda: is_gone(pid))


def test_a_late_answer_is_not_taken_for_a_hang(thinker, clock):
    thought = thinker.move(STEADY, DRAW)
    worker = thinker.worker
    clock.now += process_thinker.ANSWER_SECONDS + 0.01
    assert thought.result().verb == "draw"
    assert wait_for(thinker.move(STEADY, DIG).result).verb == "take"
    assert thinker.worker is worker


def test_a_busy_worker_does_not_outlive_a_killed_game():
    with subprocess.Popen([sys.executable, "-c", A_GAME], stdout=subprocess.PIPE) as game:
        assert game.stdout.readline().strip() == b"busy"
        game.kill()
        # The output ends only when the worker, which shares it, has gone too.
        assert game.communicate(timeout=30)[0] == b""


def test_the_inline_thinker_answers_at_once():
    thinker = Thinker()
    older = thinker.move(STEADY, DRAW)
    assert str(thinker.move(STEADY, DIG).result()) == "0 take 4"
    assert older.result() is None


@needs_signals
@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
def test_an_analysis_finds_the_mistake_even_if_its_process_dies_or_stalls(blow, clock):
    analysis = Analysis([PASSED], SEATS, clock)
    assert (analysis.done, analysis.progress) == (False, 0)
    pid = wait_for(lambda: analysis.worker.pid)
    os.kill(pid, getattr(signal, blow))
    clock.now += (STALLED_SECONDS + 1) * (blow == "SIGSTOP")
    wait_for(lambda: analysis.poll() and analysis.done)
    assert (analysis.progress, analysis.failed) == (1, False)
    assert [(note.move_index, round(note.cost)) for note in analysis.notes] == [(0, 75)]
    wait_for(lambda: is_gone(pid))


def test_a_round_without_moves_has_nothing_to_analyse():
    analysis = Analysis([PASSED.rewound(0)], SEATS)
    assert (analysis.done, analysis.progress, analysis.notes) == (True, 1, [])


def test_a_seats_character_reaches_its_player():
    class Asked(Thinker):
        def move(self, player, view):
            asked.append(player)
            return super().move(player, view)

    asked, seats = [], [Seat("Pat", "wily", "pip"), Seat("You", "human")]
    Computers(seats, Asked(), Script(), looks_ahead=True).move(set_up("AC 7D", "2C"))
    assert asked == [computer("wily", "pip")]
