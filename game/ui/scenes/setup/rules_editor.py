"""Any switch changed, starting from any preset."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from game.engine.errors import RulesError
from game.engine.rules import PRESET_TITLES, PRESETS, SEATS, Rules, nearest_preset
from game.engine.switches import SWITCHES, Group, Switch
from game.ui.app import App
from game.ui.scenes.page import Page, caption, heading, panel, tab
from game.ui.scenes.setup import rule_sets
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space, aligned
from game.ui.shell.widgets.controls import Button, Stepper, Toggle
from game.ui.shell.widgets.display import Label, Panel
from game.ui.shell.widgets.text_field import TextField
from game.words import _, number, pgettext

_CHANGED = pgettext("of a switch", "changed")


def seats_for(rules: Rules, seats: int) -> int:
    """This many seats, or with partners the next number that makes teams."""
    return next(n for n in SEATS if n >= seats and rules.has_teams(n) == rules.partners)


def _keys_in(group: Group) -> list[str]:
    return [key for key, switch in SWITCHES.items() if switch.group is group]


class RulesEditor(Page):
    """Gives `on_done` the rules, and the name that they were kept under, if any."""

    def __init__(
        self, app: App, rules: Rules, seats: int, on_done: Callable[[Rules, str | None], object]
    ) -> None:
        super().__init__(app)
        self.seats, self.on_done = seats, on_done
        self._preset = nearest_preset(rules)
        self._draft = asdict(rules)
        self._group = Group.MATCH

    def build(self) -> None:
        self._counts = {
            group: Label("", 14, theme.GOLD, bold=True, align="right") for group in Group
        }
        self._marks = {key: Label(_CHANGED, 13, theme.GOLD) for key in _keys_in(self._group)}
        self._problem = Label("", 16, theme.BAD)
        self._actions = (
            Button(_("Read the rules"), self._read),
            Button(_("Name and keep…"), self._keep),
            Button(_("Use these rules"), self._finish, primary=True),
        )
        groups = panel(
            caption(_("Start from")),
            Stepper(_("Start from"), PRESET_TITLES, self._preset, self._start_from),
            Space(6),
            caption(_("Then change")),
            *(self._tab(group) for group in Group),
            gap=7,
            pad=12,
        )
        rows = aligned(self._row(key) for key in self._marks)
        problem = Row(self._problem.grow(), pad=(14, 0)).sized(height=44)
        switches = panel(*rows, Space(), problem, gap=7, pad=12)
        body = Row(groups.sized(236), switches.grow(), gap=12)
        self.show(heading(_("House rules")), body, *self._actions, back=_("Cancel"))
        self._judge()

    def _tab(self, group: Group) -> Row:
        show, count = partial(self._show, group), self._counts[group].sized(12)
        return tab(group.value, show, group is self._group, count).sized(height=50)

    def _row(self, key: str) -> Row:
        switch, stripe = SWITCHES[key], Panel(theme.STRIPE, None, 9)
        title = Row(Label(switch.label).grow(), self._marks[key])
        words = Column(Space(), title, Label(switch.explanation, 13, theme.MUTED), Space(), gap=0)
        control = Row(self._control(key, switch).grow(), pad=(0, 8))
        return Row(words.sized(0).grow(), control, pad=(14, 1), on=stripe)

    def _control(self, key: str, switch: Switch) -> Part:
        value, change = self._draft[key], partial(self._set, key)
        if switch.choices:
            # A record can hold a value that the editor doesn't offer.
            choices = {**switch.choices, value: switch.choices.get(value, str(value))}
            return Stepper(switch.label, choices, value, change)
        if switch.limits:
            typed = partial(self._type, key)
            digits = "" if value is None else str(value)
            return TextField(
                switch.label, digits, typed, placeholder=switch.blank, limit=5, digits=True
            )
        return Toggle(switch.label, value, change)

    def _start_from(self, preset: str) -> None:
        self._preset, self._draft = preset, asdict(PRESETS[preset])
        self.refresh()

    def _show(self, group: Group) -> None:
        self._group = group
        self.refresh()

    def _type(self, key: str, digits: str) -> None:
        self._set(key, int(digits) if digits else None)

    def _set(self, key: str, value: Any) -> None:
        self._draft[key] = value
        self._judge()

    def _rules(self) -> Rules:
        for key, switch in SWITCHES.items():
            if switch.limits and not switch.choices:
                (least, most), value = switch.limits, self._draft[key]
                if not (switch.blank if value is None else least <= value <= most):
                    raise RulesError(
                        _(
                            "“{switch}” needs a number from {least} to {most}.",
                            switch=switch.label,
                            least=least,
                            most=number(most),
                        )
                    )
        rules = Rules(**self._draft)
        rules.check_seats(seats_for(rules, self.seats))
        return rules

    def _judge(self) -> None:
        """Mark what differs from the preset, and refuse rules that can't be played."""
        usual = asdict(PRESETS[self._preset])
        changed = {key for key, value in self._draft.items() if value != usual[key]}
        for key, mark in self._marks.items():
            mark.label = _CHANGED if key in changed else ""
        for group, label in self._counts.items():
            label.label = str(sum(key in changed for key in _keys_in(group)) or "")
        try:
            self._rules()
            is_playable, self._problem.label = True, ""
        except RulesError as error:
            is_playable, self._problem.label = False, str(error)
        for button in self._actions:
            button.enabled = is_playable

    def _read(self) -> None:
        rules = self._rules()
        self.app.push(RulesPage(self.app, rules, seats_for(rules, self.seats)))

    def _keep(self) -> None:
        rule_sets.ask_to_keep(self.app, self._rules(), self._finish)

    def _finish(self, name: str | None = None) -> None:
        self.app.pop()
        self.on_done(self._rules(), name)
