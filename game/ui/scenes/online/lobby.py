"""How to join this match, and who has."""

import sys
from collections.abc import Callable
from functools import partial
from itertools import chain

import pygame

from game.model.seats import Seat
from game.net.addresses import NetworkError, read_link, spoken
from game.net.server.hosting import Hosting
from game.ui.app import App
from game.ui.avatars import team_likenesses
from game.ui.scenes.page import (
    Page,
    caption,
    explained,
    heading,
    panel,
    portrait,
)
from game.ui.shell import clipboard, theme
from game.ui.shell.dialogs import Choice, Dialog, Overlay
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button, Stepper, Toggle
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.ui.shell.widgets.text_field import TextField
from game.words import _, capitalised, joined

_LONELY_SECONDS = 30
_LOOK_SECONDS = 2  # between looks at this computer's addresses
_NOBODY_YET = _("Nobody has come yet. A firewall, or another network, is the usual cause.")
_SAME_NETWORK = _(
    "Everybody must be on the same network. A guests' Wi-Fi, mobile data or a VPN on the phone can "
    "keep them apart. If this computer is on several networks, try each of its addresses."
)
_FIREWALLS = {
    "win32": _(
        "In Windows Security, under Firewall, choose “Allow an app through firewall”, and "
        "tick both Private and Public for Rummy 500. That takes an administrator."
    ),
    "darwin": _(
        "In System Settings, allow Rummy 500 under Privacy & Security, then Local Network; "
        "and under Network, then Firewall, if that is on."
    ),
}


class Lobby(Page):
    """It lies over the table, which goes on hosting."""

    def __init__(self, app: App, hosting: Hosting, change_seats: Callable[[], object]) -> None:
        super().__init__(app)
        self._hosting, self._room, self._change_seats = hosting, hosting.room, change_seats
        self._chosen_address: str | None = None
        self._waited = self._looked_at = 0.0
        hosting.find_addresses()
        self._was_gathering = not self._is_under_way
        self._shown = self._news

    @property
    def _address(self) -> str:
        chosen, addresses = self._chosen_address, self._hosting.addresses
        return chosen if chosen in addresses and chosen else addresses[0]

    @property
    def _is_under_way(self) -> bool:
        host = self._room.host
        return bool(host.record.match.rounds) and not host.attendance.away

    @property
    def _is_lonely(self) -> bool:
        attendance = self._room.host.attendance
        return self._waited > _LONELY_SECONDS and attendance.away == attendance.guests

    @property
    def _news(self) -> object:
        room = self._room
        awaited = room.host.snapshot(None).awaited if not room.host.record.match.rounds else None
        here = room.presence, room.overdue, room.host.attendance
        return here, awaited, self._is_lonely, self._hosting.addresses

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._waited > self._looked_at + _LOOK_SECONDS:
            self._looked_at = self._waited
            self._hosting.find_addresses()
        if self._was_gathering and self._is_under_way:
            self.app.pop()
        elif (news := self._news) != self._shown:
            self._shown = news
            self.refresh()
            self.app.input.guard()  # a button may have become another
        return False

    def build(self) -> None:
        room, helped = self._room, _("Hints, and taking a turn back")
        players = room.host.record.players
        seats = panel(
            caption(_("At the table")),
            *(
                self._seat(*each).sized(height=min(58, 380 / len(players)))
                for each in enumerate(players)
            ),
            Space(),
            Label(_NOBODY_YET, 14, theme.BAD) if self._is_lonely else None,
            Row(
                explained(helped, _("For everybody. They mark the match as assisted.")),
                Toggle(helped, room.guests.allows_help, room.allow_help),
            ),
            gap=0,
            pad=(18, 8),
        )
        is_new = not room.host.record.match.rounds
        trouble = Button(_("Nobody can join?"), self._explain)
        start = Button(_("Start") if is_new else _("To the table"), self.back, primary=True)
        if is_new and room.free:
            start = Button(_("Start with computers"), self._fill)
        self.show(
            heading(_("Play together")),
            Row(self._invitation().sized(376), seats.grow(), gap=12),
            Button(_("Stop hosting"), self.app.go_home),
            Space(),
            trouble,
            Button(_("Change the seats"), self._change_seats),
            start,
            back=None,
        )
        self.focus = start if start.primary else trouble

    def _invitation(self) -> Part:
        line = partial(Label, size=15, align="centre")
        golden = partial(Label, colour=theme.GOLD, bold=True, align="centre")
        address: Part = golden(spoken(self._address), 22).sized(height=38)
        if len(self._hosting.addresses) > 1:
            choices = {each: spoken(each) for each in self._hosting.addresses}
            address = Stepper(_("Address"), choices, self._address, self._choose_address)
            address.sized(320, 38)
        buttons = (
            Button(_("Copy the link"), self._copy),
            Button(_("Public URL…"), self._ask_for_url),
        )
        return panel(
            line(_("Point a phone's camera here")),
            Picture(lambda size: _qr_picture(self._hosting, self._address, min(size))).grow(),
            line(_("or, in a browser or in this game, go to")),
            address,
            line(_("with the invitation")),
            golden(self._room.guests.invitation, 30).sized(height=48),
            grid(buttons, 2, gap=8),
            gap=5,
        )

    def _seat(self, seat: int, player: Seat) -> Part:
        room, record = self._room, self._room.host.record
        face = team_likenesses(record.seats, record.match.rules)[seat]
        picture: Part = portrait(face, 40)
        name = player.name
        actions: list[tuple[str, Callable[[int], object]]] = []
        if seat in room.free:
            picture, name = (
                Panel(theme.WELL, theme.CONTROL_EDGE, 20).sized(40, 40),
                _("A free seat"),
            )
            actions = [(_("Use a computer"), room.give_to_a_computer)]
        elif seat in room.guests.seats:
            actions = [(_("Stand in"), room.stand_in)] if seat in room.overdue else []
            actions.append((_("Remove…"), self._ask_to_remove))
        status, ink = self._status(seat, player)
        words = Label(name, 16, face.colour, bold=True, lines=1), Label(status, 13, ink, lines=1)
        buttons = (
            Button(label, partial(action, seat), size=14, key=(label, seat)).sized(height=36)
            for label, action in actions
        )
        return Row(
            picture, Column(Space(), *words, Space(), gap=-1).sized(width=0).grow(), *buttons
        )

    def _status(self, seat: int, player: Seat) -> tuple[str, theme.Colour]:
        host = self._room.host
        if seat not in self._room.guests.seats:
            return _("At this screen") if player.is_person else _("Computer"), theme.MUTED
        if seat in self._room.free:
            return _("Waiting for a guest…"), theme.MUTED
        if remark := host.attendance.remark_on(seat):
            return capitalised(remark), theme.BAD
        is_unready = not host.record.match.rounds and seat in host.snapshot(None).awaited.seats
        return _("Here, and not ready yet") if is_unready else _("Here"), theme.GOOD

    def _choose_address(self, address: str) -> None:
        self._chosen_address = address
        self.refresh()
        self.focus = next(each for each in self.controls if isinstance(each, Stepper))

    def _copy(self) -> None:
        is_copied = clipboard.copy(self._hosting.link(self._address))
        self.app.notify(_("The link is copied.") if is_copied else clipboard.BUSY)

    def _ask_for_url(self) -> None:
        self.app.push(_PublicUrl(self.app, self._hosting))

    def _fill(self) -> None:
        for seat in self._room.free:
            self._room.give_to_a_computer(seat)
        self.back()

    def _explain(self) -> None:
        firewall = _FIREWALLS.get(sys.platform) or _(
            "A firewall here must let port {port} in. With ufw: sudo ufw allow {port}/tcp",
            port=self._room.guests.port,
        )
        phones = _("A phone needs iOS 15.4 or Chrome 104, or newer.")
        message = joined("\n\n", [_SAME_NETWORK, firewall, phones])
        self.app.push(Dialog(self.app, _("If nobody can join"), message))

    def _ask_to_remove(self, seat: int) -> None:
        name = self._room.names[seat]
        message = _(
            "The seat becomes free, with its cards and its score, and the invitation changes."
        )
        choices: list[Choice] = [
            (_("Keep them"), None),
            (_("Remove"), partial(self._room.remove, seat)),
        ]
        self.app.push(Dialog(self.app, _("Remove {name}?", name=name), message, choices))


class _PublicUrl(Overlay):
    def __init__(self, app: App, hosting: Hosting) -> None:
        super().__init__(app)
        self._hosting, self._typed = hosting, hosting.room.guests.public_url or ""

    def build(self) -> None:
        title, example = _("Public URL"), "https://cards.example.org"
        about = _(
            "For family far away, put everybody on one VPN, or put a TLS proxy in front of port "
            "{port} and give its address here. The game then answers from anywhere. "
            "Leave it empty for none.",
            port=self._hosting.room.guests.port,
        )
        field = TextField(
            title, self._typed, self._type, placeholder=example, limit=300, on_enter=self._accept
        )
        self._problem = Label("", 14, theme.BAD).sized(height=44)
        buttons = Button(_("OK"), self._accept, primary=True), Button(_("Cancel"), self.back)
        self.show(title, Label(about, 15), Column(field, self._problem, grid(buttons, 2), gap=2))

    def _type(self, typed: str) -> None:
        self._typed, self._problem.label = typed, ""

    def _accept(self) -> None:
        try:
            self._hosting.use_public_url(read_link(self._typed)[0] if self._typed.strip() else None)
        except NetworkError as error:
            self._problem.label = str(error)
        else:
            self.app.pop()


def _qr_picture(hosting: Hosting, address: str, side: int) -> pygame.Surface:
    """In whole pixels, as a camera needs it sharp."""
    rows = [list(row) for row in hosting.qr_code(address).matrix_iter(border=3)]
    small = pygame.image.frombytes(bytes(chain(*rows)), (len(rows),) * 2, "P")
    small.set_palette([theme.IVORY, theme.INK])
    picture = pygame.Surface((side // len(rows) * len(rows),) * 2, pygame.SRCALPHA)
    picture.blit(pygame.transform.scale(small, picture.size))
    return picture
