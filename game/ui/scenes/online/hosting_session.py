"""Opens a table in this window to guests."""

import os
import time
from collections.abc import Callable

from game.host.host import Host
from game.host.local_link import links_for_one_screen
from game.host.messages.snapshots import Attendance
from game.model.guests import GuestList
from game.net.addresses import EVERYWHERE
from game.net.server.hosting import WORK_SECONDS, Hosting
from game.ui.app import App
from game.ui.scenes.online.codes import show_invitation
from game.ui.scenes.online.lobby import Lobby, stop_hosting
from game.ui.scenes.online.table_changes import Prompts, sit_down_again
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.shell.frames import wake
from game.ui.table.scene import TableScene
from game.words import _


class HostingSession:
    def __init__(self, app: App, host: Host, guests: GuestList) -> None:
        """Raises NetworkError."""
        listen = os.environ.get("RUMMY_LISTEN") or EVERYWHERE
        self._app = app
        name = app.profile.kept_name_of(host.record.match.rules)
        host.attend(Attendance(rules_name=name))
        self.hosting = Hosting(host, guests, app.notify, listen, None, guests.public_url, wake)
        self.room = self.hosting.room
        self.took_the_frame = False
        self._prompts = Prompts(app, self.room.vouch)
        self._sitting = self._sitting_now

    @property
    def _sitting_now(self) -> tuple[int, int, list[int]]:
        """Which match it is, how many seats it has, and which of them are this screen's."""
        seats, guests = self.room.host.record.seats, self.room.guests
        own = [at for at, seat in enumerate(seats) if seat.is_person and at not in guests.seats]
        return guests.played, len(seats), own

    def keep_time(self, table: TableScene, seconds: float) -> None:
        start = time.perf_counter()
        self.hosting.tick(seconds)
        was_long = time.perf_counter() - start > WORK_SECONDS
        # Never two frames running, or a busy guest could freeze the table.
        self.took_the_frame = was_long and not self.took_the_frame
        self.follow_the_seats(table)
        self._prompts.ask(self.room.questions, seconds)
        self._prompts.tell_of_nudges(table, self.room.host.attendance)
        self._prompts.tell_of_delays(table)

    def follow_the_seats(self, table: TableScene) -> None:
        before, self._sitting = self._sitting, self._sitting_now
        if self._sitting != before:
            links = links_for_one_screen(self.room.host)
            sit_down_again(self._app, table, [*links], self._sitting[0] != before[0])

    def announce_moves(self, guests: set[int]) -> None:
        """Before any seat but these leaves its guest for this screen."""
        room = self.room
        for seat, digest in room.guests.seats.items():
            if digest and seat not in guests:
                name = room.seating.names[seat]
                room.announce(_("{player}'s seat is now played at the host's screen.", player=name))

    def open_lobby(self, change_seats: Callable[[], object]) -> None:
        self._app.push(Lobby(self._app, self.hosting, change_seats))

    def invite(self) -> None:
        self.hosting.find_addresses()
        show_invitation(self._app, self.hosting.link(), self.room.guests.invitation)

    def stop(self, then: Callable[[], object] | None = None) -> None:
        stop_hosting(self._app, self.room, then)

    def ask_to_end(self) -> None:
        message = _("Whoever leads now wins. A round that is not finished doesn't count.")
        choices: list[Choice] = [(_("Play on"), None), (_("End the match"), self.end)]
        if self.room.may_end():
            self._app.push(Dialog(self._app, _("End the match?"), message, choices))
        else:
            self.end()

    def end(self, conceded: int | None = None) -> None:
        """Or says why not. Play may have gone on behind a question."""
        app, room = self._app, self.room
        if room.may_end(conceded):
            room.end() if conceded is None else room.host.end(conceded)
        elif room.host.record.winner is None:
            message = _(
                "The lead would be shared, so there can be no result yet. "
                "You can stop, and go on later."
            )
            choices: list[Choice] = [(_("Play on"), None), (_("Stop hosting"), app.go_home)]
            app.push(Dialog(app, _("Nobody would win"), message, choices))

    def close(self) -> None:
        self.hosting.close()
