"""How to join this match, and who has."""

from collections.abc import Callable
from functools import partial
from itertools import chain

import pygame

from game.net.addresses import spoken
from game.net.hosting import Hosting
from game.storage.seats import Seat
from game.ui.app import App
from game.ui.faces import avatar, likenesses
from game.ui.scenes.page import BOTTOM, BUTTON, FOOT, LEFT, RIGHT, TOP, Page
from game.ui.shell import theme
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.shell.widgets import Button, Label, Panel, Picture, Stepper, Toggle

_SPLIT, _X = 400, 430
_LONELY_SECONDS = 30
_NOBODY_YET = "Nobody has come yet. A firewall, or another network, is the usual cause."
_TROUBLE = """\
Everybody must be on the same network. A guests' Wi-Fi, mobile data or a VPN on the phone can \
keep them apart.

This computer's firewall must let Rummy 500 accept connections on port {port}. On Windows, look \
under “Allow an app through firewall”, and make this network a private one. On a Mac, look under \
Network, then Firewall. On Linux with ufw: sudo ufw allow {port}/tcp

If this computer is on several networks, try each of its addresses."""


class Lobby(Page):
    """It lies over the table, which goes on hosting."""

    def __init__(self, app: App, hosting: Hosting, change_seats: Callable[[], object]) -> None:
        super().__init__(app)
        self._hosting, self._room, self._change_seats = hosting, hosting.room, change_seats
        self._address, self._waited = hosting.addresses[0], 0.0
        self._was_gathering = not self._is_under_way
        self._shown = self._news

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
        return room.presence, room.overdue, room.host.attendance, awaited, self._is_lonely

    def update(self, seconds: float) -> bool:
        self._waited += seconds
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
        players = room.host.record.seats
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
        Button(self, self.box(x + 80, BOTTOM - 54, width - 160, 38), "Copy the link", self._copy)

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
        self._address = address
        self.refresh()
        self.focus = next(each for each in self.controls if isinstance(each, Stepper))

    def _copy(self) -> None:
        pygame.scrap.put_text(self._hosting.link(self._address))
        self.app.notify("The link is copied.")

    def _fill(self) -> None:
        for seat in self._room.free:
            self._room.give_to_a_computer(seat)
        self.back()

    def _explain(self) -> None:
        message = _TROUBLE.format(port=self._room.guests.port)
        self.app.push(Dialog(self.app, "If nobody can join", message))

    def _ask_to_remove(self, seat: int) -> None:
        name = self._room.host.record.seats[seat].name
        message = "The seat becomes free, with its cards and its score, and the invitation changes."
        choices: list[Choice] = [("Keep them", None), ("Remove", partial(self._room.remove, seat))]
        self.app.push(Dialog(self.app, f"Remove {name}?", message, choices))


def qr_picture(hosting: Hosting, address: str, side: int) -> pygame.Surface:
    """In whole pixels, as a camera needs it sharp."""
    rows = [list(row) for row in hosting.qr_code(address).matrix_iter(border=3)]
    small = pygame.image.frombytes(bytes(chain(*rows)), (len(rows),) * 2, "P")
    small.set_palette([theme.IVORY, theme.INK])
    picture = pygame.Surface((side // len(rows) * len(rows),) * 2, pygame.SRCALPHA)
    picture.blit(pygame.transform.scale(small, picture.size))
    return picture
