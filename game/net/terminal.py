"""Under `rummy serve`, whoever is at the terminal can say that a guest is who they claim to be."""

import signal
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from game.net.room import Room


class Terminal:
    def __init__(self, room: Room, tell: Callable[[str], object]) -> None:
        self._room, self._tell = room, tell
        self._asked: set[int] = set()
        self._typed: deque[bytes] = deque()
        self._reader = Thread(target=self._read, daemon=True)

    def tick(self) -> None:
        presence = self._room.presence
        for seat in set(presence.asked_for) - self._asked:
            name = presence.names[seat]
            self._tell(
                f"Somebody asks for {name}'s seat back. "
                f"If it is really {name}, type {seat + 1} and press Enter."
            )
            if not self._reader.ident:
                self._start_reading()
        self._asked = set(presence.asked_for)
        while self._typed:
            answer = self._typed.popleft().strip()
            for seat in self._asked:
                if answer == b"%d" % (seat + 1):
                    self._room.door.vouch(seat, True)

    def _start_reading(self) -> None:
        if sys.platform != "win32":  # or reading would stop a host that runs in the background
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        self._reader.start()

    def _read(self) -> None:
        # Unbuffered, because Python can't close a buffer that a thread is waiting on.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as lines:
            for line in lines:
                self._typed.append(line)
