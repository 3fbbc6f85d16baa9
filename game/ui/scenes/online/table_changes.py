"""Keeps a table in the window abreast of the people at it, wherever its host runs."""

from collections.abc import Callable, Mapping
from functools import partial

from game.host.messages.snapshots import Attendance, Link, Signal
from game.seat.evening import sign_of
from game.ui.app import App
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.table.scene import TableScene
from game.words import _, sentences

_PUT_OFF_SECONDS = 30


def sit_down_again(app: App, table: TableScene, links: list[Link], is_next_match: bool) -> None:
    """The next match closes whatever still shows the last."""
    table.sit_down(links)
    while is_next_match and app.scene is not table:
        app.pop()
    table.refresh()
    app.redraw()


class Prompts:
    """Tells who keeps the table waiting, and asks for agreement when somebody wants a seat."""

    def __init__(self, app: App, vouch: Callable[[int, bool], object]) -> None:
        self._app, self._vouch = app, vouch
        self._asked: dict[int, Dialog] = {}
        self._void: list[Dialog] = []  # whose askers have gone
        self._put_off: dict[int, float] = {}  # for how long each has been out of sight
        self._overdue: set[int] = set()
        self._signals: tuple[Signal, ...] = ()

    def tell_of_nudges(self, table: TableScene, now: Attendance) -> None:
        """A table that is covered shows none."""
        app, local = self._app, table.presenter.local
        for signal in now.signals if app.scene is not table else ():
            if signal.to in local.people and signal not in self._signals:
                sign, player = sign_of(signal, local), local.voice.names[signal.seat]
                app.notify(_("{player}: {line}", player=player, line=sign.line))
                app.play_sound(sign.sound)
        self._signals = now.signals

    def tell_of_delays(self, table: TableScene) -> None:
        local = table.presenter.local
        overdue = {
            seat
            for seat in local.snapshot.attendance.overdue
            if any(
                (each.key, each.place) == (f"stand-in-{seat}", "offer")
                for each in table.state.buttons
            )
        }
        for seat in overdue - self._overdue:
            news = _("The table has waited a while for {name}.", name=local.voice.names[seat])
            self._app.notify(sentences(news, _("A computer can stand in: see Menu.")))
        self._overdue = overdue

    def ask(self, questions: Mapping[int, str], seconds: float) -> None:
        """They go by seat. One that is put off comes back."""
        self._put_off = {
            seat: self._put_off.get(seat, 0) + seconds
            for seat, dialog in self._asked.items()
            if dialog not in self._app.scenes
        }
        for seat, dialog in list(self._asked.items()):
            is_due_again = self._put_off.get(seat, 0) > _PUT_OFF_SECONDS
            if is_due_again or questions.get(seat) != dialog.message:
                self._void.append(self._asked.pop(seat))
        if self._app.scene in self._void:  # or its answer would be taken for the next asker's
            self._app.pop()
        self._void = [dialog for dialog in self._void if dialog in self._app.scenes]
        for seat in questions.keys() - self._asked.keys():
            no, yes = (partial(self._vouch, seat, answer) for answer in (False, True))
            choices: list[Choice] = [(_("Give the seat"), yes), (_("Not now"), None), (_("No"), no)]
            self._asked[seat] = Dialog(
                self._app, _("A seat is asked for"), questions[seat], choices
            )
            self._app.push(self._asked[seat])
