"""Joining a match that another computer hosts."""

from functools import partial

from game.model.guests import Ticket
from game.model.seats import NAME_LETTERS
from game.net.addresses import NetworkError, read_link, read_secrets, spoken
from game.net.client.remote_link import RemoteLink
from game.net.protocol.host_messages import Absentee, Refused
from game.ui.app import App
from game.ui.scenes.online.guest_table import GuestTable
from game.ui.scenes.page import (
    Page,
    caption,
    heading,
    panel,
)
from game.ui.shell import theme
from game.ui.shell.frames import wake
from game.ui.shell.layout import Column, Part, grid
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label
from game.ui.shell.widgets.text_field import TextField
from game.words import _
from game.words.names import is_same, look_of, one_line

_ABOUT = _(
    "One computer on the same Wi-Fi hosts. There, choose Play with family, and then Host a match."
)
_LINK, _INVITATION, _NAME = _("Link or address"), _("Invitation"), _("Your name")
_EXAMPLES: dict[str, str] = {
    _LINK: "192.168.1.7:5500",
    _INVITATION: _("Not needed with a link"),
    _NAME: _("As the others will see it"),
}


class Joining(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._last = last = app.profile.ticket
        name = app.profile.name if app.profile.is_named else ""
        self._typed: dict[str, str] = {
            _LINK: _short(last.address) if last else "",
            _INVITATION: last.invitation if last else "",
            _NAME: name or (last.name if last else ""),
        }
        self._link: RemoteLink | None = None
        self._problem = ""
        self._away: tuple[Absentee, ...] = ()

    def build(self) -> None:
        fields = [self._field(label) for label in self._typed]
        self._status = Label("", top=True)
        self._write_status()
        form = panel(
            *(Column(caption(field.label), field, gap=4) for field in fields),
            self._status.sized(height=0).grow(),
            grid(map(self._asking_for, self._away[:6]), 2, gap=6),
            gap=14,
            pad=(32, 18),
        )
        buttons = [
            Button(_("Just watch"), partial(self._join, watches=True)),
            Button(_("Join"), self._join),
        ]
        if self._last and self._last.token:
            buttons.append(Button(_("Back to my seat"), self._return))
        buttons[-1].primary = True
        self.show(heading(_("Join a match")), form.sized(624), *buttons)
        self.focus = buttons[-1] if self._last else fields[0]

    def _field(self, label: str) -> TextField:
        return TextField(
            label,
            self._typed[label],
            partial(self._typed.__setitem__, label),
            placeholder=_EXAMPLES[label],
            limit=NAME_LETTERS if label == _NAME else 300,
            on_enter=self._join if label == _NAME else None,
        )

    def _asking_for(self, away: Absentee) -> Part:
        label = _("Ask for {name}'s seat back", name=one_line(away.name))
        return Button(label, partial(self._join, away.seat), size=14).sized(height=36)

    def _write_status(self) -> None:
        self._status.colour = theme.BAD if self._problem else theme.IVORY
        self._status.label = self._problem or (self._link.progress if self._link else _ABOUT)

    def _join(self, seat: int | None = None, watches: bool = False) -> None:
        link, invitation, name = (each.strip() for each in self._typed.values())
        try:
            address, secrets = read_link(link)
            in_link, token = read_secrets(secrets)
            if not (in_link or invitation):
                raise NetworkError(_("Type the invitation that the host's screen shows."))
            if not (look_of(name) or token or watches):
                raise NetworkError(_("Type your name first."))
        except NetworkError as error:
            self._stop(str(error))
        else:
            self._call(
                Ticket(address, in_link or invitation, name, "" if watches else token, watches),
                seat,
            )

    def _return(self) -> None:
        """At the address now typed, since a token outlasts a host's move."""
        try:
            address = read_link(self._typed[_LINK])[0]
        except NetworkError as error:
            self._stop(str(error))
            return
        if last := self._last:
            self._call(Ticket(address, last.invitation, last.name, last.token))

    def _call(self, ticket: Ticket, seat: int | None = None) -> None:
        self._stop()
        self._link = RemoteLink(ticket, seat, self.app.profile.seat.character, wake)

    def _stop(self, problem: str = "", away: tuple[Absentee, ...] = ()) -> None:
        self.closed()
        name = self._typed[_NAME]
        self._problem = problem
        self._away = tuple(sorted(away, key=lambda each: not is_same(each.name, name)))
        self.refresh()

    def update(self, seconds: float) -> bool:
        if not (link := self._link):
            return False
        link.listen()
        if ending := link.ending:
            self._stop(ending.message, ending.away if isinstance(ending, Refused) else ())
        elif link.snapshot:
            self._link, profile = None, self.app.profile
            if not link.ticket.watches:
                profile.ticket = link.ticket
            # Statistics find one's seat by the profile's name.
            if look_of(link.ticket.name) and not profile.is_named:
                profile.name = link.ticket.name
            self.app.start(GuestTable(self.app, link))
        elif self._status.label != link.progress:
            self._write_status()
            return True
        return False

    def closed(self) -> None:
        if self._link:
            self._link.close()
        self._link = None


def _short(address: str) -> str:
    """Unless that would change its meaning, as a bare name has the game's usual port."""
    return spoken(address) if read_link(spoken(address))[0] == address else address
