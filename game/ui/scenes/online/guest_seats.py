"""Choosing which seats of a match are played from elsewhere. It loads nothing of the network."""

import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from game.model.seats import PERSON, Seat, free_seats_name, usual_seats
from game.storage.profiles.profile import USUAL_NAME
from game.ui.app import App
from game.ui.avatars import avatar, likenesses
from game.ui.shell import theme
from game.ui.shell.dialogs import Choice, Dialog, Overlay
from game.ui.shell.widgets import Button, Label, Picture, Stepper

_WIDTH, _PITCH = 560, 46
_ABOUT = "A guest plays on a phone, or in this game on another computer of this network."
_FIREWALLS = {
    "win32": "Windows may now ask whether Rummy 500 may accept connections, which takes an "
    "administrator. Allow it on public networks too, as Windows calls every new network public, "
    "even a home's. Host only on a network that you trust.",
    "darwin": "macOS may now ask whether Rummy 500 may find devices on your local network, and "
    "accept connections. Allow both, or no guest can join. Host only on a network that you trust.",
}


class GuestSeats(Overlay):
    def __init__(
        self,
        app: App,
        players: Sequence[Seat],
        guests: Collection[int],
        on_choice: Callable[[set[int]], object],
        about: str = _ABOUT,
    ) -> None:
        super().__init__(app)
        self._about = about
        self._players, self._guests, self._on_choice = players, set(guests), on_choice

    def build(self) -> None:
        faces, height = likenesses(self._players), len(self._players) * _PITCH
        left, top = self.frame("Who plays from elsewhere?", _WIDTH, height + 96)
        Label(self, self.box(left, top - 6, _WIDTH, 42), self._about, 14, theme.MUTED)
        for seat, (player, face) in enumerate(zip(self._players, faces, strict=True)):
            y = top + 42 + seat * _PITCH
            Picture(self, self.box(left, y, 40, 40), avatar(face, self.px(40)))
            Label(self, self.box(left + 52, y, 270, 40), player.name, 16, face.colour, bold=True)
            choices = {False: "At this screen" if player.is_person else "Computer", True: "Guest"}
            rect, change = self.box(left + _WIDTH - 220, y, 220, 40), partial(self._set, seat)
            Stepper(self, rect, f"Seat {seat + 1}", choices, seat in self._guests, change)
        foot = top + height + 54
        Button(self, self.box(left, foot, 275, 42), "Go on", self._accept, primary=True)
        Button(self, self.box(left + 285, foot, 275, 42), "Cancel", self.back)

    def _set(self, seat: int, is_guest: bool) -> None:
        (self._guests.add if is_guest else self._guests.discard)(seat)

    def _accept(self) -> None:
        self.app.pop()
        self._on_choice(self._guests)


def with_guests(players: Sequence[Seat], guests: Collection[int], own: str) -> tuple[Seat, ...]:
    """Guests are people. The usual name suits only a person alone, so it gives way to `own`."""
    alone, name = usual_seats(1)[0].name, "Host" if own == USUAL_NAME else own

    def seated(seat: int, player: Seat) -> Seat:
        if seat in guests and (not player.is_person or player.name == alone):
            return Seat(free_seats_name(seat), PERSON)
        return replace(player, name=name) if guests and player.name == alone else player

    return tuple(seated(*each) for each in enumerate(players))


def after_a_word_on_firewalls(app: App, listen: Callable[[], object]) -> None:
    """Windows asks only once, and a refusal there is hard to take back."""
    if advice := _FIREWALLS.get(sys.platform):
        choices: list[Choice] = [("Go on", listen), ("Cancel", None)]
        app.push(Dialog(app, "Before the guests come", advice, choices))
    else:
        listen()
