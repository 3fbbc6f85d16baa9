"""Any switch changed, starting from any preset."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from game.engine.errors import RulesError
from game.engine.rules import PRESET_TITLES, PRESETS, SEATS, Rules, nearest_preset
from game.engine.switches import SWITCHES, Group, Switch
from game.ui.app import App
from game.ui.scenes.page import BOTTOM, LEFT, RIGHT, TOP, Page
from game.ui.scenes.setup import rule_sets
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.shell import theme
from game.ui.shell.widgets import Label, Panel, Stepper, TextField, Toggle
from game.words import _, number

_SPLIT = 260
_X = _SPLIT + 34
_PITCH = 68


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
        self.heading("House rules")
        self.panel(LEFT, _SPLIT)
        self.panel(_SPLIT + 12, RIGHT)
        x, width = LEFT + 12, _SPLIT - LEFT - 24
        self.caption(x + 2, TOP + 12, width, "Start from")
        rect = self.box(x, TOP + 44, width, 42)
        Stepper(self, rect, "Start from", PRESET_TITLES, self._preset, self._start_from)
        self.caption(x + 2, TOP + 108, width, "Then change")
        self._counts = {}
        for index, group in enumerate(Group):
            y = TOP + 140 + index * 57
            self.tab(
                (x, y, width, 50), group.value, partial(self._show, group), group is self._group
            )
            count = self.box(x + width - 40, y, 28, 50)
            self._counts[group] = Label(self, count, "", 14, theme.GOLD, bold=True, align="right")
        self._marks: dict[str, Label] = {}
        for index, key in enumerate(_keys_in(self._group)):
            self._row(key, SWITCHES[key], TOP + 14 + index * _PITCH)
        self._problem = Label(
            self, self.box(_X, BOTTOM - 70, RIGHT - _X - 20, 60), "", 16, theme.BAD
        )
        self._actions = self.footer(
            ("Read the rules", self._read),
            ("Name and keep…", self._keep),
            ("Use these rules", lambda: self._finish(None)),
            back="Cancel",
        )
        self._judge()

    def _row(self, key: str, switch: Switch, y: float) -> None:
        Panel(self, self.box(_X - 10, y, RIGHT - _X - 2, _PITCH - 7), theme.STRIPE, None, 9)
        self.explained(_X + 4, y + 9, 490, switch.label, switch.explanation)
        mark = self.box(RIGHT - 310, y + 9, 88, 23)
        self._marks[key] = Label(self, mark, "", 13, theme.GOLD, align="right")
        rect = self.box(RIGHT - 210, y + 10, 186, 41)
        value, change = self._draft[key], partial(self._set, key)
        if switch.choices:
            # A record can hold a value that the editor doesn't offer.
            choices = {**switch.choices, value: switch.choices.get(value, str(value))}
            Stepper(self, rect, switch.label, choices, value, change)
        elif switch.limits:
            TextField(
                self, rect, switch.label, str(value), partial(self._type, key), limit=5, digits=True
            )
        else:
            Toggle(self, rect, switch.label, value, change)

    def _start_from(self, preset: str) -> None:
        self._preset, self._draft = preset, asdict(PRESETS[preset])
        self.refresh()

    def _show(self, group: Group) -> None:
        self._group = group
        self.refresh()

    def _type(self, key: str, digits: str) -> None:
        self._set(key, int(digits) if digits else "")

    def _set(self, key: str, value: Any) -> None:
        self._draft[key] = value
        self._judge()

    def _rules(self) -> Rules:
        for key, switch in SWITCHES.items():
            if switch.limits and not switch.choices:
                (least, most), value = switch.limits, self._draft[key]
                if value == "" or not least <= value <= most:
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
            mark.label = "changed" * (key in changed)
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

    def _finish(self, name: str | None) -> None:
        self.app.pop()
        self.on_done(self._rules(), name)
