"""Tells a screen who is long gone, and asks it to vouch for a guest who is locked out."""

from collections.abc import Callable
from functools import partial

from game.net.reports import Presence
from game.ui.app import App
from game.ui.shell.dialogs import Choice, Dialog


class Doorbell:
    def __init__(self, app: App, vouch: Callable[[int, bool], object], advice: str) -> None:
        """`advice` says where a stand-in can be called."""
        self._app, self._vouch, self._advice = app, vouch, advice
        self._asked_for: tuple[int, ...] = ()
        self._overdue: tuple[int, ...] = ()

    def ring(self, presence: Presence, overdue: tuple[int, ...]) -> None:
        for seat in set(overdue).difference(self._overdue):
            self._app.notify(f"{presence.names[seat]} has been away for a while. {self._advice}")
        for seat in set(presence.asked_for).difference(self._asked_for):
            self._ask(seat, presence.names[seat])
        self._asked_for, self._overdue = presence.asked_for, overdue

    def _ask(self, seat: int, name: str) -> None:
        message = (
            f"Somebody with the invitation asks for {name}'s seat back, and would see its cards. "
            f"Agree only if you know that it is {name}."
        )
        no, yes = (partial(self._vouch, seat, answer) for answer in (False, True))
        choices: list[Choice] = [("No", no), ("Give it back", yes)]
        self._app.push(Dialog(self._app, f"Is this {name}?", message, choices, on_cancel=no))
