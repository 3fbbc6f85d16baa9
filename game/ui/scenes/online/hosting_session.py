"""Opens a table in this window to guests."""

import os
import time
from collections.abc import Callable

from game.host.host import Host
from game.model.guests import GuestList
from game.net.addresses import EVERYWHERE
from game.net.server.hosting import WORK_SECONDS, Hosting
from game.storage.matches.save import Save
from game.ui.app import App
from game.ui.scenes.online.lobby import Lobby
from game.ui.scenes.online.rejoin_prompt import RejoinPrompt
from game.ui.shell.frames import wake
from game.words import _


class HostingSession:
    def __init__(self, app: App, host: Host, save: Save, guests: GuestList) -> None:
        """Raises NetworkError."""
        listen = os.environ.get("RUMMY_LISTEN") or EVERYWHERE
        self._app = app
        self.hosting = Hosting(
            host, guests, save.keep_guests, app.notify, listen, None, guests.public_url, wake
        )
        self.took_the_frame = False
        advice = _("A computer can stand in: see Guests.")
        self._rejoin_prompt = RejoinPrompt(app, self.hosting.room.admissions.vouch, advice)

    def keep_time(self, seconds: float) -> None:
        start = time.perf_counter()
        self.hosting.tick(seconds)
        was_long = time.perf_counter() - start > WORK_SECONDS
        # Never two frames running, or a busy guest could freeze the table.
        self.took_the_frame = was_long and not self.took_the_frame
        room = self.hosting.room
        self._rejoin_prompt.update(
            room.admissions.questions, {seat: room.names[seat] for seat in room.overdue}
        )

    def announce_moves(self, guests: set[int]) -> None:
        """Before any seat but these leaves its guest for this screen."""
        room = self.hosting.room
        for seat, digest in room.guests.seats.items():
            if digest and seat not in guests:
                name = room.names[seat]
                room.announce(_("{player}'s seat is now played at the host's screen.", player=name))

    def open_lobby(self, change_seats: Callable[[], object]) -> None:
        self._app.push(Lobby(self._app, self.hosting, change_seats))

    def close(self) -> None:
        self.hosting.close()
