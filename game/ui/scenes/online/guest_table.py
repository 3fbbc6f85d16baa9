"""A seat at a table that another computer hosts, or a view of it."""

from dataclasses import replace
from functools import partial

from game.model.record import Record
from game.net.addresses import seat_link
from game.net.client.remote_link import RemoteLink
from game.net.protocol.guest_messages import Leave, Rename, Vouch
from game.seat.buttons import Screens
from game.seat.modes import GuestMode
from game.seat.text import rule_book
from game.ui.app import App, AppScene
from game.ui.scenes.online.codes import LinkDialog, show_invitation
from game.ui.scenes.online.table_changes import Prompts, sit_down_again
from game.ui.scenes.results.result import OpenTable, Result
from game.ui.scenes.results.review import open_review
from game.ui.scenes.tables.menus import TableMenu, show_scores, usual_screens
from game.ui.shell import theme
from game.ui.shell.dialogs import Choice, Dialog, NamePrompt
from game.ui.shell.widgets.display import Label
from game.ui.table.scene import TableScene
from game.words import _, joined
from game.words.names import is_same, one_line

_RULES_SHOWN = 8  # lines of their summary


class GuestTable(TableScene, AppScene):
    def __init__(self, app: App, link: RemoteLink) -> None:
        """The link has its first snapshot."""
        self._link = link
        self._kept: Record | None = None
        screens: Screens = {
            **usual_screens(app, self),
            "menu": self._open_menu,
            "result": self._show_result,
        }
        super().__init__(app, [link], screens, GuestMode(lambda: link.is_seated))
        self._prompts = Prompts(app, lambda seat, yes: link.say(Vouch(seat, yes)))
        self._sitting = self._sitting_now

    @property
    def _sitting_now(self) -> tuple[int, int, int | None]:
        """Which match it is, how many seats it has, and which is this one."""
        snapshot = self._link.snapshot
        assert snapshot
        return snapshot.attendance.played, snapshot.scoreboard.seats, snapshot.seat

    def build(self) -> None:
        """Until the first deal, the rules lie where the hand will."""
        super().build()
        snapshot = self.presenter.local.snapshot
        if not (snapshot.view or self.state.deal):
            lines = rule_book.summary(snapshot.scoreboard.rules, snapshot.scoreboard.seats)
            rules = Label(joined(" · ", lines[:_RULES_SHOWN]), 14, theme.MUTED, align="centre")
            rules.place(self, self.board.layout.regions.hand)

    def keep_time(self, seconds: float) -> None:
        app, link = self.app, self._link
        link.listen()
        if link.ending:
            app.go_home()
            app.push(Dialog(app, _("You have left the table"), link.ending.message))
            return
        if link.record:
            self._keep(link.record)
            link.record = None
        before, self._sitting = self._sitting, self._sitting_now
        if self._sitting != before:
            sit_down_again(app, self, [link], self._sitting[0] != before[0])
        questions = map(one_line, link.presence.questions)
        self._prompts.ask(dict(zip(link.presence.asked_for, questions, strict=False)), seconds)
        if link.snapshot:
            self._prompts.tell_of_nudges(self, link.snapshot.attendance)
        self._prompts.tell_of_delays(self)
        while link.notices:
            app.notify(link.notices.pop(0))

    def _keep(self, record: Record) -> None:
        """Under the profile's name, by which statistics know one's own seat."""
        profile, seats, match = self.app.profile, list(record.seats), record.match
        seat = self._sitting_now[2] or 0
        for at, other in enumerate(seats):
            if is_same(other.name, profile.name):
                seats[at] = replace(other, name=seats[seat].name)
        seats[seat] = replace(seats[seat], name=profile.name)
        self._kept = record
        known = ((entry.seed, entry.totals) for entry in profile.matches.entries())
        if (match.seed, match.totals) not in known:
            profile.matches.create(replace(record, seats=tuple(seats))).close()

    def closed(self) -> None:
        self._link.close()

    def _show_result(self) -> None:
        if self.state.is_watching:
            show_scores(self.app, self)
        elif record := self._kept:
            review = partial(open_review, self.app, record)
            open_table = OpenTable(self, self._invite, self.app.go_home)
            self.app.push(Result(self.app, record, None, review, open_table=open_table))

    @property
    def _shared(self) -> str:
        return f"{self._link.ticket.address}#{one_line(self._link.presence.invitation)}"

    def _invite(self) -> None:
        show_invitation(self.app, self._shared, one_line(self._link.presence.invitation))

    def _open_menu(self) -> None:
        app, link = self.app, self._link
        choices: list[Choice] = [(_("Invite somebody…"), self._invite)]
        message = one_line(link.presence.prospect) or _("You are only watching.")
        if not self.state.is_watching:
            choices.append((_("Change my name…"), self._rename))
            choices.append((_("Move to another device…"), self._move))
            message = _(
                "Play goes on for the others. If you leave, Play with family brings you back."
            )
        app.push(TableMenu(app, self, _("Menu"), message, choices, leave=self._leave))

    def _rename(self) -> None:
        name = self.state.plates[self.state.cards.you].name
        self.app.push(
            NamePrompt(self.app, _("Your name"), name, lambda new: self._link.say(Rename(new)))
        )

    def _move(self) -> None:
        about = _("Open this on your other device. Whoever opens it gets your seat and your cards.")
        own = seat_link(self._shared, self._link.ticket.token)
        self.app.push(LinkDialog(self.app, _("Move to another device"), about, own))

    def _leave(self) -> None:
        """The host's answer closes the table."""
        if self._link.is_seated and not self.state.is_watching:
            self._link.say(Leave())
        else:
            self.app.go_home()
