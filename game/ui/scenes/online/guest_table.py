"""A seat at a table that another computer hosts."""

from dataclasses import replace
from functools import partial

from game.model.guests import Ticket
from game.model.record import Record
from game.net.client.remote_link import RemoteLink
from game.net.protocol.guest_messages import StandIn, Vouch
from game.seat.buttons import Screens
from game.seat.modes import GuestMode
from game.ui.app import App, AppScene
from game.ui.scenes.online.rejoin_prompt import RejoinPrompt
from game.ui.scenes.results.result import Result
from game.ui.scenes.results.review import open_review
from game.ui.scenes.tables.menus import TableMenu, show_rules, show_scores
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.shell.frames import wake
from game.ui.table.scene import TableScene
from game.words import _
from game.words.names import is_same, one_line


class GuestTable(TableScene, AppScene):
    def __init__(self, app: App, link: RemoteLink) -> None:
        """The link has its first snapshot."""
        self._link = link
        self._kept: Record | None = None
        screens: Screens = {
            "scores": partial(show_scores, app, self),
            "rules": partial(show_rules, app, self),
            "menu": self._open_menu,
            "result": self._show_result,
        }
        super().__init__(app, [link], screens, GuestMode(lambda: link.is_seated))
        advice = _("A computer can stand in: see Menu.")
        self._rejoin_prompt = RejoinPrompt(
            app, lambda seat, yes: link.say(Vouch(seat, yes)), advice
        )

    def keep_time(self, seconds: float) -> None:
        app, link = self.app, self._link
        if self._kept:
            return
        link.listen()
        if link.record and link.snapshot and link.snapshot.scoreboard.winner is not None:
            self._keep(link.record)
        elif link.ending:
            app.go_home()
            app.push(Dialog(app, _("You have left the table"), link.ending.message))
        else:
            presence = link.presence
            questions = dict(
                zip(presence.asked_for, map(one_line, presence.questions), strict=False)
            )
            self._rejoin_prompt.update(
                questions, {seat: presence.names[seat] for seat in presence.overdue}
            )
        while link.notices:
            app.notify(link.notices.pop(0))

    def _keep(self, record: Record) -> None:
        """Under the profile's name, by which statistics know one's own seat."""
        self._link.close()
        profile, seats, match = self.app.profile, list(record.seats), record.match
        seat = self.state.cards.you
        for at, other in enumerate(seats):
            if is_same(other.name, profile.name):
                seats[at] = replace(other, name=seats[seat].name)
        seats[seat] = replace(seats[seat], name=profile.name)
        self._kept = replace(record, seats=tuple(seats))
        known = ((entry.seed, entry.totals) for entry in profile.matches.entries())
        if (match.seed, match.totals) not in known:
            profile.matches.create(self._kept).close()

    def closed(self) -> None:
        self._link.close()

    def _show_result(self) -> None:
        if record := self._kept:
            review = partial(open_review, self.app, record)
            you, wait = self.state.cards.you, self._wait_for_the_next_match
            self.app.replace(Result(self.app, record, None, review, you=you, on_return=wait))

    def _wait_for_the_next_match(self) -> None:
        self.app.push(NextMatch(self.app, self._link.ticket))

    def _open_menu(self) -> None:
        link, names = self._link, self._link.presence.names
        choices: list[Choice] = [
            (_("A stand-in for {player}", player=names[seat]), partial(link.say, StandIn(seat)))
            for seat in link.presence.overdue
        ]
        message = _("Play goes on for the others. If you leave, Play with family brings you back.")
        self.app.push(TableMenu(self.app, self, _("Menu"), message, choices))


class NextMatch(Dialog):
    """Keeps asking for the same seat, until the host has a match that is not over."""

    app: App

    def __init__(self, app: App, ticket: Ticket) -> None:
        message = _("The next match starts when the host chooses Play again. You keep your seat.")
        super().__init__(app, _("Waiting for the host"), message, [(_("Stop waiting"), None)])
        self._link: RemoteLink | None = RemoteLink(ticket, wake=wake)

    def update(self, seconds: float) -> bool:
        app, link = self.app, self._link
        if link:
            link.listen()
            if link.ending:
                app.replace(Dialog(app, _("You have left the table"), link.ending.message))
            elif link.snapshot and link.snapshot.scoreboard.winner is None:
                self._link = None
                app.start(GuestTable(app, link))
        return False

    def closed(self) -> None:
        if self._link:
            self._link.close()
