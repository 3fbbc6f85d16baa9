"""Keeps the computer from going to sleep under its guests. The screen may still go dark."""

from threading import Event, Thread

import wakepy


class SleepBlocker:
    def __init__(self) -> None:
        self._release: Event | None = None

    def block(self, is_wanted: bool) -> None:
        if is_wanted and not self._release:
            self._release = Event()
            # Asking the system can take seconds, and must be undone by the thread that asked.
            Thread(target=_stay_awake, args=(self._release,), daemon=True).start()
        elif self._release and not is_wanted:
            self._release.set()
            self._release = None


def _stay_awake(release: Event) -> None:
    with wakepy.keep.running(on_fail="pass"):  # A server has no desktop to ask, and doesn't sleep.
        release.wait()
