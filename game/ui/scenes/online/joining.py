"""Joining a match that another computer hosts."""

from functools import partial

from game.model.guests import Ticket
from game.net.addresses import NetworkError, read_link, spoken
from game.net.client.remote_link import RemoteLink
from game.net.protocol.host_messages import Absentee, Refused
from game.net.protocol.limits import NAME_LETTERS
from game.storage.profiles.profile import USUAL_NAME
from game.ui.app import App
from game.ui.scenes.online.guest_table import GuestTable
from game.ui.scenes.page import BOTTOM, TOP, Page
from game.ui.shell import theme
from game.ui.shell.widgets import Button, Label, TextField
from game.words.names import is_same, look_of, one_line

_X, _WIDTH = 232, 560
_ABOUT = "One computer hosts. There, choose New match, and then Invite guests."


class Joining(Page):
    stays_awake = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._last = last = app.profile.ticket
        name = "" if app.profile.name == USUAL_NAME else app.profile.name
        self._typed = {
            "Link or address": _short(last.address) if last else "",
            "Invitation": last.invitation if last else "",
            "Your name": name or (last.name if last else ""),
        }
        self._link: RemoteLink | None = None
        self._problem = ""
        self._away: tuple[Absentee, ...] = ()

    def build(self) -> None:
        self.heading("Join a match")
        self.panel(_X - 32, _X + _WIDTH + 32)
        examples = ("192.168.1.7:5500", "Not needed with a link", "As the others will see it")
        fields = []
        for at, (label, example) in enumerate(zip(self._typed, examples, strict=True)):
            y, limit = TOP + 20 + at * 88, NAME_LETTERS if at == 2 else 300
            self.caption(_X, y, _WIDTH, label)
            rect, change = self.box(_X, y + 30, _WIDTH, 44), partial(self._typed.__setitem__, label)
            fields.append(
                TextField(
                    self,
                    rect,
                    label,
                    self._typed[label],
                    change,
                    placeholder=example,
                    limit=limit,
                    on_enter=self._join if at == 2 else None,
                )
            )
        self._status = Label(
            self, self.box(_X, TOP + 280, _WIDTH, 76 if self._away else 200), "", top=True
        )
        self._write_status()
        for at, (seat, name) in enumerate((each.seat, each.name) for each in self._away[:6]):
            rect = self.box(_X + at % 2 * 285, BOTTOM - 134 + at // 2 * 42, 275, 36)
            label = f"Ask for {one_line(name)}'s seat back"
            Button(self, rect, label, partial(self._join, seat), size=14)
        returns = [("Back to my seat", self._return)] if self._last and self._last.token else []
        buttons = self.footer(("Join", self._join), *returns)
        self.focus = buttons[-1] if self._last else fields[0]

    def _write_status(self) -> None:
        self._status.colour = theme.BAD if self._problem else theme.IVORY
        self._status.label = self._problem or (self._link.progress if self._link else _ABOUT)

    def _join(self, seat: int | None = None) -> None:
        link, invitation, name = (each.strip() for each in self._typed.values())
        try:
            address, in_link = read_link(link)
            if not (in_link or invitation):
                raise NetworkError("Type the invitation that the host's screen shows.")
            if not look_of(name):
                raise NetworkError("Type your name first.")
        except NetworkError as error:
            self._stop(str(error))
        else:
            self._call(Ticket(address, in_link or invitation, name), seat)

    def _return(self) -> None:
        """At the address now typed, since a token outlasts a host's move."""
        try:
            address, _ = read_link(self._typed["Link or address"])
        except NetworkError as error:
            self._stop(str(error))
            return
        if last := self._last:
            self._call(Ticket(address, last.invitation, last.name, last.token))

    def _call(self, ticket: Ticket, seat: int | None = None) -> None:
        self._stop()
        self._link = RemoteLink(ticket, seat)

    def _stop(self, problem: str = "", away: tuple[Absentee, ...] = ()) -> None:
        self.closed()
        name = self._typed["Your name"]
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
            profile.ticket = link.ticket
            if profile.name == USUAL_NAME:  # Statistics find one's seat by the profile's name.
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
