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
from game.ui.avatars import avatar, likenesses
from game.ui.scenes.page import BOTTOM, BUTTON, FOOT, LEFT, RIGHT, TOP, Page
from game.ui.shell import clipboard, theme
from game.ui.shell.dialogs import Choice, Dialog, Overlay
from game.ui.shell.widgets import Button, Label, Panel, Picture, Stepper, TextField, Toggle

_SPLIT, _X = 400, 430
_LONELY_SECONDS = 30
_NOBODY_YET = "Nobody has come yet. A firewall, or another network, is the usual cause."
_LOOK_SECONDS = 2  # between looks at this computer's addresses
_TROUBLE = """\
Everybody must be on the same network. A guests' Wi-Fi, mobile data or a VPN on the phone can \
keep them apart. If this computer is on several networks, try each of its addresses.

{firewall}

A phone needs iOS 15.4 or Chrome 104, or newer."""
_FIREWALLS = {
    "win32": "In Windows Security, under Firewall, choose “Allow an app through firewall”, and "
    "tick both Private and Public for Rummy 500. That takes an administrator.",
    "darwin": "In System Settings, allow Rummy 500 under Privacy & Security, then Local Network; "
    "and under Network, then Firewall, if that is on.",
}
_OTHER_FIREWALL = "A firewall here must let port {port} in. With ufw: sudo ufw allow {port}/tcp"
_FAR_AWAY = (
    "For family far away, put everybody on one VPN, or put a TLS proxy in front of port {port} "
    "and give its address here. The game then answers from anywhere. Leave it empty for none."
)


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
        room = self._room
        self.heading("Play together")
        self.panel(LEFT, _SPLIT)
        self.panel(_SPLIT + 12, RIGHT)
        self._invitation(LEFT + 18, _SPLIT - LEFT - 36)
        self.caption(_X, TOP + 12, 300, "At the table")
        players = room.host.record.players
        for seat, player in enumerate(players):
            self._seat(seat, player, TOP + 46 + seat * min(58, 356 / len(players)))
        if self._is_lonely:
            Label(self, self.box(_X, BOTTOM - 92, RIGHT - _X - 18, 28), _NOBODY_YET, 14, theme.BAD)
        help_, y = "Hints, and taking a turn back", BOTTOM - 58
        self.explained(_X, y, 420, help_, "For everybody. They mark the match as assisted.")
        rect = self.box(RIGHT - 128, y, 110, 40)
        Toggle(self, rect, help_, room.guests.allows_help, room.allow_help)
        is_new = not room.host.record.match.rounds
        start = ("Start with computers", self._fill) if room.free and is_new else None
        self.focus = self.footer(
            ("Nobody can join?", self._explain),
            ("Change the seats", self._change_seats),
            start or ("Start" if is_new else "To the table", self.back),
            back=None,
            primary=not start,
            width=210,
        )[0 if start else -1]
        Button(self, self.box(LEFT, FOOT, 170, BUTTON), "Stop hosting", self.app.go_home)

    def _invitation(self, x: float, width: float) -> None:
        def centred(y: float, line: str, size: float = 15, is_key: bool = False) -> None:
            ink, rect = theme.GOLD if is_key else theme.IVORY, self.box(x, y, width, size + 14)
            Label(self, rect, line, size, ink, bold=is_key, align="centre")

        centred(TOP + 10, "Point a phone's camera here")
        code = qr_picture(self._hosting, self._address, self.px(244))
        Picture(self, self.box(x, TOP + 42, width, 244), code)
        centred(TOP + 292, "or, in a browser or in this game, go to")
        if len(self._hosting.addresses) > 1:
            choices = {each: spoken(each) for each in self._hosting.addresses}
            rect = self.box(x + 30, TOP + 322, width - 60, 36)
            Stepper(self, rect, "Address", choices, self._address, self._choose_address)
        else:
            centred(TOP + 318, spoken(self._address), 24, is_key=True)
        centred(TOP + 360, "with the invitation")
        centred(TOP + 386, self._room.guests.invitation, 32, is_key=True)
        half = (width - 8) / 2
        Button(self, self.box(x, BOTTOM - 54, half, 38), "Copy the link", self._copy)
        Button(
            self, self.box(x + half + 8, BOTTOM - 54, half, 38), "Public URL…", self._ask_for_url
        )

    def _seat(self, seat: int, player: Seat, y: float) -> None:
        room, face = self._room, likenesses(self._room.host.record.seats)[seat]
        if seat in room.free:
            Panel(self, self.box(_X, y, 40, 40), theme.WELL, theme.CONTROL_EDGE, 20)
        else:
            Picture(self, self.box(_X, y, 40, 40), avatar(face, self.px(40)))
        name = "A free seat" if seat in room.free else player.name
        Label(self, self.box(_X + 52, y - 2, 226, 24), name, 16, face.colour, bold=True)
        status, ink = self._status(seat, player)
        Label(self, self.box(_X + 52, y + 20, 226, 20), status, 13, ink)
        actions: list[tuple[str, Callable[[int], object]]] = []
        if seat in room.free:
            actions = [("Use a computer", room.give_to_a_computer)]
        elif seat in room.guests.seats:
            actions = [("Remove…", self._ask_to_remove)]
            actions += [("Stand in", room.stand_in)] * (seat in room.overdue)
        for at, (label, action) in enumerate(actions):
            width = 126 if len(actions) > 1 else 160
            rect = self.box(RIGHT - 18 - width - at * (width + 8), y + 2, width, 36)
            Button(self, rect, label, partial(action, seat), size=14, key=(label, seat))

    def _status(self, seat: int, player: Seat) -> tuple[str, theme.Colour]:
        host = self._room.host
        if seat not in self._room.guests.seats:
            return "At this screen" if player.is_person else "Computer", theme.MUTED
        if seat in self._room.free:
            return "Waiting for a guest…", theme.MUTED
        if remark := host.attendance.remark_on(seat):
            return remark.capitalize(), theme.BAD
        is_unready = not host.record.match.rounds and seat in host.snapshot(None).awaited.seats
        return "Here, and not ready yet" if is_unready else "Here", theme.GOOD

    def _choose_address(self, address: str) -> None:
        self._chosen_address = address
        self.refresh()
        self.focus = next(each for each in self.controls if isinstance(each, Stepper))

    def _copy(self) -> None:
        is_copied = clipboard.copy(self._hosting.link(self._address))
        self.app.notify("The link is copied." if is_copied else clipboard.BUSY)

    def _ask_for_url(self) -> None:
        self.app.push(_PublicUrl(self.app, self._hosting))

    def _fill(self) -> None:
        for seat in self._room.free:
            self._room.give_to_a_computer(seat)
        self.back()

    def _explain(self) -> None:
        firewall = _FIREWALLS.get(sys.platform, _OTHER_FIREWALL).format(port=self._room.guests.port)
        message = _TROUBLE.format(firewall=firewall)
        self.app.push(Dialog(self.app, "If nobody can join", message))

    def _ask_to_remove(self, seat: int) -> None:
        name = self._room.names[seat]
        message = "The seat becomes free, with its cards and its score, and the invitation changes."
        choices: list[Choice] = [("Keep them", None), ("Remove", partial(self._room.remove, seat))]
        self.app.push(Dialog(self.app, f"Remove {name}?", message, choices))


class _PublicUrl(Overlay):
    def __init__(self, app: App, hosting: Hosting) -> None:
        super().__init__(app)
        self._hosting, self._typed = hosting, hosting.room.guests.public_url or ""

    def build(self) -> None:
        left, top = self.frame("Public URL", 520, 222)
        about = _FAR_AWAY.format(port=self._hosting.room.guests.port)
        Label(self, self.box(left, top, 520, 84), about, 15, top=True)
        rect, example = self.box(left, top + 92, 520, 42), "https://cards.example.org"
        TextField(
            self,
            rect,
            "Public URL",
            self._typed,
            self._type,
            placeholder=example,
            limit=300,
            on_enter=self._accept,
        )
        self._problem = Label(self, self.box(left, top + 136, 520, 42), "", 14, theme.BAD)
        Button(self, self.box(left, top + 180, 255, 42), "OK", self._accept, primary=True)
        Button(self, self.box(left + 265, top + 180, 255, 42), "Cancel", self.back)

    def _type(self, typed: str) -> None:
        self._typed, self._problem.label = typed, ""

    def _accept(self) -> None:
        try:
            self._hosting.use_public_url(read_link(self._typed)[0] if self._typed.strip() else None)
        except NetworkError as error:
            self._problem.label = str(error)
        else:
            self.app.pop()


def qr_picture(hosting: Hosting, address: str, side: int) -> pygame.Surface:
    """In whole pixels, as a camera needs it sharp."""
    rows = [list(row) for row in hosting.qr_code(address).matrix_iter(border=3)]
    small = pygame.image.frombytes(bytes(chain(*rows)), (len(rows),) * 2, "P")
    small.set_palette([theme.IVORY, theme.INK])
    picture = pygame.Surface((side // len(rows) * len(rows),) * 2, pygame.SRCALPHA)
    picture.blit(pygame.transform.scale(small, picture.size))
    return picture
