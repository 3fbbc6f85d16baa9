"""A table whose host runs in this process."""

from collections.abc import Sequence
from functools import partial

from game.host.history import MatchStore
from game.host.host import Host
from game.host.local_link import links_for_one_screen
from game.host.messages.requests import Request, TakeBack, Undo
from game.host.messages.snapshots import Link
from game.host.scripts import Script
from game.model.record import Record
from game.seat.seat_state import SeatState
from game.ui.app import App
from game.ui.scenes.tables.app_table import AppTable
from game.ui.scenes.tables.unsaved import save_elsewhere
from game.ui.shell.dialogs import Choice


class HostedTable(AppTable):
    menu_note = "The match is saved after every move."

    def __init__(
        self, app: App, store: MatchStore, script: Script, title: str | None = None
    ) -> None:
        self.host = Host(store, app.thinker, lambda: app.settings, app.notify, script)
        super().__init__(app, self.links(), title)

    def links(self) -> Sequence[Link]:
        return links_for_one_screen(self.host)

    @property
    def record(self) -> Record:
        return self.host.record

    def keep_time(self, seconds: float) -> None:
        self.host.tick(seconds)

    def closed(self) -> None:
        self.host.close()

    def open_menu(self) -> None:
        app, screen, message = self.app, self.screen, f"{self.menu_note} F1 lists the keys."
        choices: list[Choice] = []
        if app.home.trouble:
            message = f"Changes can't be saved just now: {app.home.trouble}. F1 lists the keys."
        if app.home.at_risk():
            choices.append(("Save elsewhere", partial(save_elsewhere, app)))
        if screen.may(TakeBack):
            choices.append(("Take back my turn", partial(self._ask, TakeBack(), screen.side)))
            message += " Taking back a turn, like a hint, marks a match as assisted."
        # The screen has passed on, but until the next hand shows, the last player may think again.
        for side in screen.who_may(Undo) if screen.covered else ():
            label = f"Undo {screen.voice.names[side.seat or 0]}'s move"
            choices.append((label, partial(self._ask, Undo(), side)))
        choices += self.more_choices()
        title = "Play goes on for the others" if screen.has_guests else "Paused"
        self.show_menu(title, message, choices)

    def more_choices(self) -> list[Choice]:
        return []

    def _ask(self, request: Request, side: SeatState) -> None:
        self.show(self.handler.ask(request, side))
