"""A table whose host runs in this process."""

from dataclasses import replace
from functools import partial

from game.engine.match import Match
from game.host.history import InMemory, MatchStore
from game.host.host import Host
from game.host.local_link import links_for_one_screen
from game.host.scripts import Playback, Script
from game.model.record import Record
from game.model.seats import PERSON
from game.seat.buttons import Screens
from game.seat.modes import Marks, Mode, WatchMode, WayOn
from game.ui.app import App, AppScene
from game.ui.scenes.tables.menus import TableMenu, usual_screens
from game.ui.scenes.tables.unsaved import save_elsewhere
from game.ui.shell.dialogs import Choice
from game.ui.table.scene import TableScene
from game.words import _, sentences


def host_for(app: App, store: MatchStore, script: Script) -> Host:
    return Host(store, app.thinker, lambda: app.settings, app.notify, script)


class HostedTable(TableScene, AppScene):
    def __init__(
        self, app: App, host: Host, mode: Mode, menu_note: str, screens: Screens | None = None
    ) -> None:
        self.host, self._menu_note = host, menu_note
        usual: Screens = {
            **usual_screens(app, self),
            "menu": self._open_menu,
            "back": app.pop,
        }
        super().__init__(app, links_for_one_screen(host), {**usual, **(screens or {})}, mode)

    @property
    def record(self) -> Record:
        return self.host.record

    def keep_time(self, seconds: float) -> None:
        if self.presenter.mode.is_running:
            self.host.tick(seconds)

    @property
    def is_timing(self) -> bool:
        return self.presenter.mode.is_running and self.host.is_timing

    def closed(self) -> None:
        self.host.close()

    def more_choices(self) -> list[Choice]:
        return []

    def endings(self) -> list[Choice]:
        return []

    def leave(self) -> None:
        self.app.pop()

    def _open_menu(self) -> None:
        app, notes = self.app, [self._menu_note, _("F1 lists the keys.")]
        if app.home.trouble:
            notes[0] = _("Changes can't be saved just now: {cause}.", cause=app.home.trouble)
        if any(button.key == "take-back" for button in self.state.buttons):
            notes.append(_("Taking back a turn, like a hint, marks a match as assisted."))
        rescue: list[Choice] = [(_("Save elsewhere"), partial(save_elsewhere, app))]
        choices = self.more_choices() + (rescue if app.home.at_risk() else [])
        title = _("Play goes on for the others") if self.host.attendance.guests else _("Paused")
        message = sentences(*notes)
        app.push(TableMenu(app, self, title, message, choices, self.endings(), self.leave))


def watching(
    app: App,
    start: Record,
    played: Match,
    title: str,
    onward: WayOn | None = None,
    marks: Marks | None = None,
    is_running: bool = True,
) -> HostedTable:
    """A match played over again by itself, with the first seat's hand face up."""
    seats = (replace(start.seats[0], player=PERSON), *start.seats[1:])
    host = host_for(app, InMemory(replace(start, seats=seats)), Playback(played))

    def step_back() -> None:
        rounds = host.record.match.rounds
        earlier = replace(start, match=played.rewound(len(rounds) - 1, len(rounds[-1].moves) - 1))
        table = watching(app, earlier, played, title, onward, marks, is_running=False)
        app.replace(table)
        table.board.settle()

    note = _("You are only watching: nothing here counts.")
    mode = WatchMode(title, onward, marks or {}, is_running)
    return HostedTable(app, host, mode, note, {"step-back": step_back})
