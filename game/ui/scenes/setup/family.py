"""The short way to a table with guests, or to somebody else's."""

from collections.abc import Callable
from functools import partial

from game.engine.errors import RulesError
from game.engine.rules import SEATS
from game.model.guests import GuestList
from game.model.record import Record
from game.ui.app import App
from game.ui.scenes.online.guest_seats import after_a_word_on_firewalls
from game.ui.scenes.page import caption
from game.ui.scenes.setup import rule_sets
from game.ui.scenes.setup.new_match import at_the_table, last_rules
from game.ui.scenes.setup.rules_editor import seats_for
from game.ui.shell import theme
from game.ui.shell.dialogs import Dialog, Overlay
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button, Stepper
from game.ui.shell.widgets.display import Label, Panel
from game.words import _, ngettext


class Family(Overlay):
    app: App

    def __init__(self, app: App, play: Callable[[Record, GuestList], object]) -> None:
        super().__init__(app)
        self._play, self._guests, self._rules = play, 1, last_rules(app)

    def build(self) -> None:
        counts = {n: ngettext("{n} guest", "{n} guests", n) for n in range(1, SEATS[-1])}
        host = Button(_("Host a match"), self._host, primary=True)
        here = _side(
            _("At your table"),
            _(
                "You play {rules} here. Each guest plays on a phone or a computer, on the same "
                "network.",
                rules=rule_sets.name_of(self.app, self._rules),
            ),
            Stepper(
                _("Guests"), counts, self._guests, partial(setattr, self, "_guests"), wraps=False
            ),
            host,
        )
        there = _side(
            _("At theirs"),
            _("Somebody else hosts, and their screen shows an address and an invitation."),
            Button(_("Join a match"), self._join),
        )
        more = _("For other rules or seats, or to share this screen, choose New match.")
        foot = Row(
            Button(_("Back"), self.back).sized(130),
            Label(more, 14, theme.MUTED, align="right").sized(0).grow(),
        )
        self.show(_("Play with family"), grid((here, there), 2, gap=14), foot, width=760)
        self.focus = host

    def _host(self) -> None:
        """Computers make up the teams, if the rules have any."""
        app, guests = self.app, range(1, 1 + self._guests)
        seats = at_the_table(app, (), seats_for(self._rules, 1 + len(guests)), guests)
        try:
            record = Record.shuffled(self._rules, seats)
        except RulesError as error:
            app.push(Dialog(app, _("This match can't be hosted"), str(error)))
        else:
            play = partial(self._play, record, GuestList(dict.fromkeys(guests)))
            after_a_word_on_firewalls(app, play)

    def _join(self) -> None:
        from game.ui.scenes.online.joining import Joining  # only now, as solo play needs no network

        self.app.replace(Joining(self.app))


def _side(title: str, about: str, *controls: Part) -> Part:
    words = caption(title), Label(about, 15, top=True)
    return Column(*words, Space(), *controls, gap=8, pad=18, on=Panel(theme.STRIPE, None))
