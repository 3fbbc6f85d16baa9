"""Under `rummy serve`, whoever is at the terminal can say that a guest is who they claim to be."""

import signal
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from game.net.server.room import Room


class Terminal:
    def __init__(self, room: Room, tell: Callable[[str], object]) -> None:
        self._room, self._tell = room, tell
        self._asked: dict[int, str] = {}
        self._typed: deque[bytes] = deque()
        self._reader = Thread(target=self._read, daemon=True)

    def tick(self) -> None:
        questions = self._room.admissions.questions
        for seat, question in questions.items() - self._asked.items():
            self._tell(f"{question} To agree, type {seat + 1} and press Enter.")
            if not self._reader.ident:
                self._start_reading()
        self._asked = questions
        while self._typed:
            answer = self._typed.popleft().strip()
            for seat in self._asked:
                if answer == b"%d" % (seat + 1):
                    self._room.admissions.vouch(seat, True)

    def _start_reading(self) -> None:
        if sys.platform != "win32":  # or reading would stop a host that runs in the background
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        self._reader.start()

    def _read(self) -> None:
        # Unbuffered, because Python can't close a buffer that a thread is waiting on.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as lines:
            for line in lines:
                self._typed.append(line)
