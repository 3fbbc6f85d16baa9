"""The short way to a table with guests, or to somebody else's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.errors import RulesError
from game.menus import rule_sets
from game.menus.set_up import SetUp
from game.model.guests import GuestList
from game.model.record import Record
from game.ui.app import App
from game.ui.scenes.online.guest_seats import after_a_word_on_firewalls
from game.ui.scenes.page import caption
from game.ui.scenes.setup.introduction import is_name_free
from game.ui.scenes.setup.new_match import at_the_table
from game.ui.shell import theme
from game.ui.shell.dialogs import Dialog, Overlay
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button, Stepper
from game.ui.shell.widgets.display import Label, Panel
from game.ui.shell.widgets.text_field import TextField
from game.words import _
from game.words.names import look_of


class Family(Overlay):
    app: App

    def __init__(self, app: App, play: Callable[[Record, GuestList], object]) -> None:
        super().__init__(app)
        self._play, self._rules, self._name = play, SetUp(app.profile).rules, ""

    def build(self) -> None:
        app, host = self.app, Button(_("Host a match"), self._host, primary=True)
        choices = {each.rules: each.name for each in rule_sets.options(app.profile)}
        choices.setdefault(self._rules, rule_sets.name_of(app.profile, self._rules))
        name = TextField(
            _("Name"),
            self._name,
            partial(setattr, self, "_name"),
            placeholder=_("Your name"),
            on_enter=self._host,
        )
        here = _side(
            _("At your table"),
            _("Up to seven others join by a QR code, on phones or computers on the same Wi-Fi."),
            *([] if app.profile.is_named else [name]),
            Stepper(_("Rules"), choices, self._rules, partial(setattr, self, "_rules")),
            host,
        )
        there = _side(
            _("At theirs"),
            _("Somebody else hosts, and their screen shows an address and an invitation."),
            Button(_("Join a match"), self._join),
        )
        more = _("To change the rules, or to share this screen, choose New match.")
        foot = Row(
            Button(_("Back"), self.back).sized(130),
            Label(more, 14, theme.MUTED, align="right").sized(0).grow(),
        )
        self.show(_("Play with family"), grid((here, there), 2, gap=14), foot, width=760)
        self.focus = host

    def _host(self) -> None:
        """With one free seat. More are added as people come."""
        app, name = self.app, self._name.strip()
        if look_of(name) and is_name_free(app, name, app.profile):
            app.profile.name = name
        seats = at_the_table(app, (), 2, [1])
        if look_of(name):
            seats = replace(seats[0], name=name), *seats[1:]
        try:
            record = Record.shuffled(self._rules, seats)
        except RulesError as error:
            app.push(Dialog(app, _("This match can't be hosted"), str(error)))
        else:
            play = partial(self._play, record, GuestList({1: None}, grows=True))
            after_a_word_on_firewalls(app, play)

    def _join(self) -> None:
        from game.ui.scenes.online.joining import Joining  # only now, as solo play needs no network

        self.app.replace(Joining(self.app))


def _side(title: str, about: str, *controls: Part) -> Part:
    words = caption(title), Label(about, 15, top=True)
    return Column(*words, Space(), *controls, gap=8, pad=18, on=Panel(theme.STRIPE, None))
