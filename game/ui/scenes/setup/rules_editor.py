"""Any switch changed, starting from any preset: by group, by what differs, or by a search."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine.rules import PRESET_TITLES, Rules
from game.engine.switch import Group, Switch
from game.engine.switches import SWITCHES
from game.menus.rule_draft import IDLE, TABS, RuleDraft
from game.ui.app import App
from game.ui.scenes.page import Paged, caption, heading, panel, tab
from game.ui.scenes.setup import rule_set_dialogs
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space, aligned
from game.ui.shell.text import measure, say
from game.ui.shell.widgets.controls import Button, Stepper, Toggle
from game.ui.shell.widgets.display import Label, Panel
from game.ui.shell.widgets.text_field import TextField
from game.words import _

_ROWS = 6
_SEARCH = _("Search")


class RulesEditor(Paged):
    """Gives `on_done` the rules, and the name that they were kept under, if any."""

    def __init__(
        self, app: App, rules: Rules, seats: int, on_done: Callable[[Rules, str | None], object]
    ) -> None:
        super().__init__(app)
        self.seats, self.on_done = seats, on_done
        self._draft = RuleDraft(rules, seats)

    def build(self) -> None:
        self._counts = {
            group: Label("", 14, theme.GOLD, bold=True, align="right") for group in TABS
        }
        keys = self.paginate(self._draft.listed(say), _ROWS)
        wider = partial(max, key=partial(measure, size=self.text_px(13)))
        self._marks = {key: Label(wider(self._draft.was(key), IDLE), 13) for key in keys}
        self._problem = Label("", 16, theme.BAD)
        self._actions = (
            Button(_("Read the rules"), self._read),
            Button(_("Name and keep…"), self._keep),
            Button(_("Use these rules"), self._finish, primary=True),
        )
        self._field = TextField(
            _SEARCH,
            self._draft.search,
            self._look_for,
            placeholder=_("Search the rules"),
            on_enter=self._to_first_row,
        )
        start = Stepper(_("Start from"), PRESET_TITLES, self._draft.preset, self._start_from)
        groups = panel(
            caption(_("Start from")), start, Space(0), *map(self._tab, self._counts), gap=5, pad=12
        )
        rows = aligned(map(self._row, keys))
        last = Row(self._problem.grow(), self.pager(), pad=(14, 0)).sized(height=44)
        switches = panel(*rows, Space() if rows else self._nothing(), last, gap=7, pad=12)
        body = Row(groups.sized(236), switches.sized(0).grow(), gap=12)
        head = heading(_("House rules"), "", self._field.sized(280, 40))
        self.show(head, body, *self._actions, back=_("Cancel"))
        self._judge()

    def _tab(self, group: Group | None) -> Row:
        show, count = partial(self._show, group), self._counts[group].sized(22)
        is_chosen = group is self._draft.group and not self._draft.search
        return tab(TABS[group], show, is_chosen, count).grow()

    def _nothing(self) -> Part:
        words = Label(self._draft.why_none, 17, theme.MUTED, align="centre")
        return Row(words.grow(), pad=(90, 0)).grow()

    def _row(self, key: str) -> Row:
        switch, stripe = SWITCHES[key], Panel(theme.STRIPE, None, 9)
        self._marks[key].align = "right"
        title = Row(Label(switch.label).grow(), self._marks[key])
        words = Column(Space(), title, Label(switch.explanation, 13, theme.MUTED), Space(), gap=0)
        control = Row(self._control(key, switch).grow(), pad=(0, 6))
        return Row(words.sized(0).grow(), control, pad=(14, 1), on=stripe)

    def _control(self, key: str, switch: Switch) -> Part:
        value, change = self._draft.values[key], partial(self._set, key)
        if choices := self._draft.choices(key):
            return Stepper(switch.label, choices, value, change)
        if switch.limits:
            typed = partial(self._type, key)
            digits = "" if value is None else str(value)
            return TextField(
                switch.label, digits, typed, placeholder=switch.blank, limit=5, digits=True
            )
        return Toggle(switch.label, value, change)

    def _start_from(self, preset: str) -> None:
        self._draft.start_from(preset)
        self.refresh()

    def _show(self, group: Group | None) -> None:
        self._draft.show(group)
        self.page = 0
        self.refresh()

    def _look_for(self, words: str) -> None:
        caret = min(self._field.editor.edit_position, len(words))
        self._draft.search, self.page = words, 0
        self.refresh()
        self._field.editor.select(caret, caret)

    def _to_first_row(self) -> None:
        labels = {SWITCHES[key].label for key in self._marks}
        self.focus = next((each for each in self.controls if each.label in labels), self.focus)

    def back(self) -> None:
        """Esc in the search ends it, rather than throw the changes away."""
        if self._draft.search and self.focus is self._field:
            self._look_for("")
        else:
            super().back()

    def _type(self, key: str, digits: str) -> None:
        self._set(key, int(digits) if digits else None)

    def _set(self, key: str, value: Any) -> None:
        self._draft.values[key] = value
        self._judge()

    def _judge(self) -> None:
        """Mark what differs from the preset, and refuse rules that can't be played."""
        for key, mark in self._marks.items():
            mark.label = self._draft.mark(key)
            mark.colour = theme.MUTED if mark.label == IDLE else theme.GOLD
        for group, label in self._counts.items():
            label.label = str(len(self._draft.changed_in(group)) or "")
        self._problem.label = problem = self._draft.problem
        for button in self._actions:
            button.enabled = not problem

    def _read(self) -> None:
        rules = self._draft.rules()
        self.app.push(RulesPage(self.app, rules, rules.seats_for(self.seats)))

    def _keep(self) -> None:
        rule_set_dialogs.ask_to_keep(self.app, self._draft.rules(), self._finish)

    def _finish(self, name: str | None = None) -> None:
        self.app.pop()
        self.on_done(self._draft.rules(), name)
