"""A seat at a table that another computer hosts."""

from dataclasses import replace
from functools import partial

from game.host.messages.requests import TakeBack
from game.model.record import Record
from game.net.client.remote_link import RemoteLink
from game.net.protocol.guest_messages import StandIn, Vouch
from game.ui.app import App
from game.ui.scenes.online.rejoin_prompt import RejoinPrompt
from game.ui.scenes.results.result import Result
from game.ui.scenes.results.review import open_review
from game.ui.scenes.tables.app_table import AppTable
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.table.controls import Tool
from game.ui.table.dialogs import DealChoice
from game.words.names import is_same, one_line

_OFFLINE = "The host can't be reached. Your seat is kept, and the game is trying again…"


class GuestTable(AppTable):
    stays_awake = True

    def __init__(self, app: App, link: RemoteLink) -> None:
        """The link has its first snapshot."""
        self._link, self._was_seated = link, link.is_seated
        self._kept: Record | None = None
        super().__init__(app, [link])
        advice = "A computer can stand in: see Menu."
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
            app.push(Dialog(app, "You have left the table", link.ending.message))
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
        if link.is_seated != self._was_seated:
            self._was_seated = link.is_seated
            app.redraw()

    def _keep(self, record: Record) -> None:
        """Under the profile's name, by which statistics know one's own seat."""
        self._link.close()
        profile, seats, match = self.app.profile, list(record.seats), record.match
        seat = self.screen.viewer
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

    def line(self) -> str:
        return super().line() if self._link.is_seated else _OFFLINE

    def choose_deal(self) -> None:
        leave = ("Leave", self.app.go_home)
        self.app.push(DealChoice(self.app, self.screen, self.deal, leave=leave))

    def after_the_round(self) -> tuple[Tool, list[Tool]]:
        small = [Tool("Score sheet", self.open_scores)]
        if self._kept:
            return Tool("See the result", partial(self._show_result, self._kept)), small
        return Tool("Next round", self.next_round), small

    def _show_result(self, record: Record) -> None:
        self.app.replace(Result(self.app, record, None, partial(open_review, self.app, record)))

    def open_menu(self) -> None:
        link = self._link
        choices: list[Choice] = []
        if self.screen.may(TakeBack):
            choices.append(("Take back my turn", lambda: self.show(self.handler.ask(TakeBack()))))
        for seat in link.presence.overdue:
            label = f"A stand-in for {link.presence.names[seat]}"
            choices.append((label, partial(link.say, StandIn(seat))))
        message = "Play goes on for the others. If you leave, Join a match brings you back."
        self.show_menu("Menu", message, choices)
