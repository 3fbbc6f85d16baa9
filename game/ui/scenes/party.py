"""Opens a table in this window to guests."""

import os
import time
from collections.abc import Callable
from functools import partial

from game.host.host import Host
from game.net.addresses import EVERYWHERE
from game.net.hosting import WORK_SECONDS, Hosting
from game.storage.guests import GuestList, keep_guest_list
from game.ui.app import App
from game.ui.scenes.doorbell import Doorbell
from game.ui.scenes.lobby import Lobby


class Party:
    def __init__(self, app: App, host: Host, match_id: str, guests: GuestList) -> None:
        """Raises NetworkError."""
        keep = partial(keep_guest_list, app.profile, match_id)
        listen = os.environ.get("RUMMY_LISTEN") or EVERYWHERE
        self._app, self.hosting = app, Hosting(host, guests, keep, app.notify, listen)
        self.took_the_frame = False
        advice = "A computer can stand in: see Guests."
        self._doorbell = Doorbell(app, self.hosting.room.door.vouch, advice)

    def keep_time(self, seconds: float) -> None:
        start = time.perf_counter()
        self.hosting.tick(seconds)
        was_long = time.perf_counter() - start > WORK_SECONDS
        # Never two frames running, or a busy guest could freeze the table.
        self.took_the_frame = was_long and not self.took_the_frame
        self._doorbell.ring(self.hosting.room.presence, self.hosting.room.overdue)

    def open_lobby(self, change_seats: Callable[[], object]) -> None:
        self._app.push(Lobby(self._app, self.hosting, change_seats))

    def close(self) -> None:
        self.hosting.close()
