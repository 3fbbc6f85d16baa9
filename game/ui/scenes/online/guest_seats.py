"""Choosing which seats of a match are played from elsewhere. It loads nothing of the network."""

import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from game.model.seats import PERSON, YOU, Seat, free_seats_name, numbered_name, people_in
from game.storage.profiles.profile import Profile
from game.ui.app import App
from game.ui.avatars import avatar, likenesses
from game.ui.shell import theme
from game.ui.shell.dialogs import Choice, Dialog, Overlay
from game.ui.shell.layout import Column, Row, grid
from game.ui.shell.widgets.controls import Button, Stepper
from game.ui.shell.widgets.display import Label, Picture
from game.words import _

_ABOUT = _("A guest plays on a phone, or in this game on another computer, on the same Wi-Fi.")
_FIREWALLS = {
    "win32": _(
        "Windows may now ask whether Rummy 500 may accept connections, which takes an "
        "administrator. Allow it on public networks too, as Windows calls every new network "
        "public, even a home's. Host only on a network that you trust."
    ),
    "darwin": _(
        "macOS may now ask whether Rummy 500 may find devices on your local network, and accept "
        "connections. Allow both, or no guest can join. Host only on a network that you trust."
    ),
}


class GuestSeats(Overlay):
    def __init__(
        self,
        app: App,
        players: Sequence[Seat],
        guests: Collection[int],
        on_choice: Callable[[set[int]], object],
        about: str = _ABOUT,
        needs_one: bool = False,
    ) -> None:
        super().__init__(app)
        self._about, self._needs_one = about, needs_one
        self._players, self._guests, self._on_choice = players, set(guests), on_choice

    def build(self) -> None:
        rows = []
        for seat, (player, face) in enumerate(
            zip(self._players, likenesses(self._players), strict=True)
        ):
            choices = {
                False: _("At this screen") if player.is_person else _("Computer"),
                True: _("Guest"),
            }
            label, change = _("Seat {number}", number=seat + 1), partial(self._set, seat)
            name = Label(player.name, 16, face.colour, bold=True, lines=1).sized(width=0).grow()
            who = Stepper(label, choices, seat in self._guests, change).sized(240, 40)
            rows.append(Row(Picture(avatar(face, self.px(40))), name, who))
        self._go_on = Button(_("Go on"), self._accept, primary=True)
        buttons = self._go_on, Button(_("Cancel"), self.back)
        about, title = Label(self._about, 14, theme.MUTED), _("Who plays from elsewhere?")
        self.show(title, about, Column(*rows, gap=6), grid(buttons, 2), width=560)

    def _set(self, seat: int, is_guest: bool) -> None:
        (self._guests.add if is_guest else self._guests.discard)(seat)
        self._go_on.enabled = bool(self._guests) or not self._needs_one

    def _accept(self) -> None:
        self.app.pop()
        self._on_choice(self._guests)


def likeliest_guests(players: Sequence[Seat]) -> list[int]:
    """Every person but the first, or else one computer."""
    people = people_in(players)
    return people[1:] or [at for at in range(len(players)) if at not in people][:1]


def with_guests(players: Sequence[Seat], guests: Collection[int], own: Profile) -> tuple[Seat, ...]:
    """Guests are people. The usual name suits only a person alone, so it gives way to `own`'s."""

    def seated(seat: int, player: Seat) -> Seat:
        if seat in guests and (not player.is_person or player.name == YOU):
            return Seat(free_seats_name(seat), PERSON)
        name = own.name if own.is_named else numbered_name(seat)
        return replace(player, name=name) if guests and player.name == YOU else player

    return tuple(seated(*each) for each in enumerate(players))


def after_a_word_on_firewalls(app: App, listen: Callable[[], object]) -> None:
    """Windows asks only once, and a refusal there is hard to take back."""
    if advice := _FIREWALLS.get(sys.platform):
        choices: list[Choice] = [(_("Go on"), listen), (_("Cancel"), None)]
        app.push(Dialog(app, _("Before the guests come"), advice, choices))
    else:
        listen()
