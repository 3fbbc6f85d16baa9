"""How to join this match, and who has."""

import sys
from collections.abc import Callable, Iterator
from functools import partial

from game.model.seats import Seat, is_given, numbered_name
from game.net.addresses import LOOPBACK, NetworkError, read_link, spoken
from game.net.server.hosting import Hosting
from game.net.server.invitations import tidy_name
from game.net.server.room import Room
from game.seat.evening import start_label
from game.seat.text import rule_book
from game.ui.app import App
from game.ui.avatars import team_likenesses
from game.ui.scenes.online.codes import copy_link, qr_code
from game.ui.scenes.page import (
    Page,
    caption,
    explained,
    heading,
    panel,
    portrait,
)
from game.ui.shell import theme
from game.ui.shell.dialogs import Choice, Dialog, NamePrompt, Overlay
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button, Stepper, Toggle
from game.ui.shell.widgets.display import Label, Panel
from game.ui.shell.widgets.text_field import TextField
from game.words import _, capitalised, joined, ngettext
from game.words.names import is_same

_LONELY_SECONDS = 30
_LINES = 12  # for the seats and the summary of the rules together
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


class _StopQuestion(Dialog):
    pass


def stop_hosting(app: App, room: Room, then: Callable[[], object] | None = None) -> None:
    """It asks first if anybody is there, or if the evening could end here."""

    def stop(for_good: bool = False) -> None:
        if for_good and room.host.record.winner is not None:
            room.end_the_evening()
        app.go_home()
        if then:
            then()

    title = _("Close the table?")
    message = _("Play stops for your guests too. Continue brings everybody back to this match.")
    choices: list[Choice] = [(_("Stay"), None), (_("Close the table"), stop)]
    if room.host.record.winner is not None:
        title = _("End the evening?")
        message = _(
            "The table closes for everybody, and the matches stay saved. After a break, Continue "
            "brings back the same seats, invitation and tally."
        )
        choices[1:] = (_("Take a break"), stop), (_("End the evening"), partial(stop, True))
    elif not room.has_guests:
        stop()
        return
    if not isinstance(app.scene, _StopQuestion):  # closing the window sends two events
        app.push(_StopQuestion(app, title, message, choices))


class Lobby(Page):
    """It lies over the table, which goes on hosting."""

    def __init__(self, app: App, hosting: Hosting, change_seats: Callable[[], object]) -> None:
        super().__init__(app)
        self._hosting, self._room, self._change_seats = hosting, hosting.room, change_seats
        self._chosen_address: str | None = None
        self._waited = self._looked_at = 0.0
        hosting.find_addresses()
        self._was_waiting = not self._is_under_way
        self._shown = self._news

    @property
    def _address(self) -> str:
        chosen, addresses = self._chosen_address, self._hosting.addresses
        return chosen if chosen in addresses and chosen else addresses[0]

    @property
    def _is_gathering(self) -> bool:
        """Whether seats come and go with the guests."""
        return self._room.guests.grows and not self._room.seating.is_dealt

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
        room, host = self._room, self._room.host
        awaited = None if room.seating.is_dealt else host.awaited
        here = host.record.seats, host.attendance._replace(signals=(), slow=frozenset())
        return here, awaited, len(room.watchers), self._is_lonely, self._hosting.addresses

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._waited > self._looked_at + _LOOK_SECONDS:
            self._looked_at = self._waited
            self._hosting.find_addresses()
        if self._was_waiting and self._is_under_way:
            self.back()
        elif (news := self._news) != self._shown:
            self._shown = news
            self.refresh()
            self.app.input.guard()  # a button may have become another
        return False

    def build(self) -> None:
        room, match = self._room, self._room.host.record.match
        name = room.host.attendance.rules_name or rule_book.title(match.rules)
        trouble = Button(_("Nobody can join?"), self._explain)
        start = Button(_("To the table"), self.back, primary=True)
        if not room.seating.is_dealt:
            has_company = len(room.seating.free) < len(room.guests.seats)
            label = start_label(room.host.attendance, match.seats)
            start = Button(label, self._start, primary=has_company, key="start")
        self.show(
            heading(_("Play together"), name),
            Row(self._invitation().sized(376), self._table().grow(), gap=12),
            Button(_("Stop hosting"), partial(stop_hosting, self.app, room), key="stop"),
            Space(),
            trouble,
            None if self._is_gathering else Button(_("Change the seats"), self._change_seats),
            start,
            back=None,
        )
        self.focus = start if start.primary else trouble

    def _table(self) -> Part:
        room, helped = self._room, _("Hints, and taking a turn back")
        match, players = room.host.record.match, room.host.record.players
        note = _("Seats are added as people come") if room.seating.can_grow else ""
        if room.watchers:
            note = ngettext("{n} is watching", "{n} are watching", len(room.watchers))
        more = Button(_("Add a computer"), partial(room.add_seat, is_computer=True), size=14)
        more.key = "computer"
        top = Row(
            caption(_("At the table")),
            Label(note, 13, theme.MUTED).sized(width=0).grow(),
            more if room.seating.can_grow else None,
        )
        height = min(56, 272 / len(players))
        rules = joined(" · ", rule_book.summary(match.rules, match.seats)[: _LINES - match.seats])
        return panel(
            top.sized(height=36),
            *(self._seat(*each, height).sized(height=height) for each in enumerate(players)),
            Space(),
            Label(_NOBODY_YET, 14, theme.BAD) if self._is_lonely else Label(rules, 13, theme.MUTED),
            Space(4),
            Row(
                explained(helped, _("For everybody. They mark the match as assisted.")),
                Toggle(helped, room.guests.allows_help, room.allow_help),
            ),
            gap=2,
            pad=(18, 8),
        )

    def _invitation(self) -> Part:
        line = partial(Label, size=15, align="centre")
        golden = partial(Label, colour=theme.GOLD, bold=True, align="centre")
        address: Part = golden(spoken(self._address), 22).sized(height=38)
        if len(self._hosting.addresses) > 1:
            choices = {each: spoken(each) for each in self._hosting.addresses}
            address = Stepper(_("Address"), choices, self._address, self._choose_address)
            address.sized(320, 38)
        link = self._hosting.link(self._address)
        buttons = (
            Button(_("Copy the link"), partial(copy_link, self.app, link), key="copy"),
            Button(_("Public URL…"), self._ask_for_url),
        )
        advice = line(_("Scan this with a phone on the same Wi-Fi"))
        if f"//{LOOPBACK}:" in self._address:
            advice = line(_("This computer is not on a network"), colour=theme.BAD)
        return panel(
            advice,
            qr_code(link).grow(),
            line(_("or, in a browser or in this game, go to")),
            address,
            line(_("with the invitation")),
            golden(self._room.guests.invitation, 30).sized(height=48),
            grid(buttons, 2, gap=8),
            gap=5,
        )

    def _seat(self, seat: int, player: Seat, height: float) -> Part:
        room, record, side = self._room, self._room.host.record, min(40, height - 2)
        face = team_likenesses(record.seats, record.match.rules)[seat]
        picture: Part = portrait(face, side)
        name = player.name
        if seat in room.seating.free:
            picture = Panel(theme.WELL, theme.CONTROL_EDGE, side / 2).sized(side, side)
            name = _("A free seat")
        status, ink = self._status(seat, player)
        called = Label(name, 16, face.colour, bold=True, lines=1)
        told = Label(status, 13, ink, lines=1)
        words = Column(Space(), called, told, Space(), gap=-1) if height > 44 else Row(called, told)
        buttons = (
            Button(label, partial(action, seat), size=14, key=(label, seat)).sized(height=side - 2)
            for label, action in self._actions(seat, player)
        )
        return Row(picture, words.sized(width=0).grow(), *buttons)

    def _actions(self, seat: int, player: Seat) -> Iterator[tuple[str, Callable[[int], object]]]:
        room = self._room
        if seat in room.seating.free:
            if not self._is_gathering:
                yield _("Use a computer"), room.give_to_a_computer
        elif seat in room.guests.seats:
            if seat in room.host.attendance.overdue:
                yield _("Stand in"), room.stand_in
            yield _("Remove…"), self._ask_to_remove
        elif player.is_person:
            yield _("Rename…"), self._ask_for_name
        elif self._is_gathering:
            yield _("Remove"), room.remove_computer

    def _status(self, seat: int, player: Seat) -> tuple[str, theme.Colour]:
        room, host = self._room, self._room.host
        if seat not in room.guests.seats:
            return _("At this screen") if player.is_person else _("Computer"), theme.MUTED
        if remark := host.attendance.remark_on(seat):
            return capitalised(remark), theme.MUTED if seat in room.seating.free else theme.BAD
        is_ready = not room.seating.is_dealt and seat not in host.awaited.seats
        return _("Ready") if is_ready else _("Here"), theme.GOOD

    def _choose_address(self, address: str) -> None:
        self._chosen_address = address
        self.refresh()
        self.focus = next(each for each in self.controls if isinstance(each, Stepper))

    def _ask_for_url(self) -> None:
        self.app.push(_PublicUrl(self.app, self._hosting))

    def _start(self) -> None:
        self._room.start()
        self.back()

    def back(self) -> None:
        """A host who has given no name is asked for one, now that the guests have come."""
        super().back()
        room, seat = self._room, self._own_seat
        if room.has_guests and seat is not None and room.seating.names[seat] == numbered_name(seat):
            self._ask_for_name(seat)

    @property
    def _own_seat(self) -> int | None:
        room = self._room
        return next((at for at in room.host.people if at not in room.guests.seats), None)

    def _ask_for_name(self, seat: int) -> None:
        seating = self._room.seating

        def rename(name: str) -> None:
            seating.introduce(seat, tidy_name(name), None, is_new=False)
            is_free = not any(is_same(each.name, name) for each in self.app.home.profiles())
            if seat == self._own_seat and is_free and not self.app.profile.is_named:
                self.app.profile.name = seating.names[seat]

        name = "" if is_given(seating.names[seat]) else seating.names[seat]
        self.app.push(NamePrompt(self.app, _("What shall the others call you?"), name, rename))

    def _explain(self) -> None:
        firewall = _FIREWALLS.get(sys.platform) or _(
            "A firewall here must let port {port} in. With ufw: sudo ufw allow {port}/tcp",
            port=self._room.guests.port,
        )
        phones = _("A phone needs iOS 15.4 or Chrome 104, or newer.")
        message = joined("\n\n", [_SAME_NETWORK, firewall, phones])
        self.app.push(Dialog(self.app, _("If nobody can join"), message))

    def _ask_to_remove(self, seat: int) -> None:
        name = self._room.seating.names[seat]
        message = _(
            "The seat becomes free, with its cards and its score, and the invitation changes."
        )
        choices: list[Choice] = [
            (_("Keep them"), None),
            (_("Remove"), partial(self._remove, self._room.guests.seats[seat])),
        ]
        self.app.push(Dialog(self.app, _("Remove {name}?", name=name), message, choices))

    def _remove(self, digest: str | None) -> None:
        """The seats may have changed behind the question."""
        if found := [seat for seat, each in self._room.guests.seats.items() if each == digest]:
            self._room.remove(found[0])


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
