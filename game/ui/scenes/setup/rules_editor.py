"""Any switch changed, starting from any preset: by group, by what differs, or by a search."""

import re
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from game.engine.errors import RulesError
from game.engine.rules import PRESET_TITLES, PRESETS, SEATS, Rules, nearest_preset
from game.engine.switch import Group, Switch
from game.engine.switches import SWITCHES
from game.ui.app import App
from game.ui.scenes.page import Paged, caption, heading, panel, tab
from game.ui.scenes.setup import rule_sets
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space, aligned
from game.ui.shell.text import say
from game.ui.shell.widgets.controls import Button, Stepper, Toggle
from game.ui.shell.widgets.display import Label, Panel
from game.ui.shell.widgets.text_field import TextField
from game.words import _, number, pgettext

_ROWS = 6
_SEARCH, _DIFFERENCES, _IDLE = _("Search"), _("What differs"), pgettext("of a switch", "no effect")


def seats_for(rules: Rules, seats: int) -> int:
    """This many seats, or with partners the next number that makes teams."""
    return next(n for n in SEATS if n >= seats and rules.has_teams(n) == rules.partners)


def in_words(switch: Switch, value: Any) -> str:
    if switch.choices and value in switch.choices:
        return switch.choices[value]
    if switch.limits:
        return switch.blank if value is None else number(value)
    return pgettext("switch", "On") if value else pgettext("switch", "Off")


def _found(search: str) -> list[str]:
    """The switches in which each word searched for starts a word; those that it names first."""

    def has_all(*texts: str) -> bool:
        words = _words(" ".join(map(say, texts)))
        stems = (each.removesuffix("s") for each in _words(search))
        return all(any(word.startswith(stem) for word in words) for stem in stems)

    found = (
        key
        for key, each in SWITCHES.items()
        if has_all(each.label, each.explanation, each.keywords, each.group.value, key)
    )
    return sorted(found, key=lambda key: not has_all(SWITCHES[key].label))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


class RulesEditor(Paged):
    """Gives `on_done` the rules, and the name that they were kept under, if any."""

    def __init__(
        self, app: App, rules: Rules, seats: int, on_done: Callable[[Rules, str | None], object]
    ) -> None:
        super().__init__(app)
        self.seats, self.on_done = seats, on_done
        self._preset = nearest_preset(rules)
        self._draft = asdict(rules)
        self._search = ""
        self._group = None if self._changed_in(None) else Group.MATCH  # None for what differs
        self._listed = self._keys_in(self._group)  # a row stays put when it is changed back

    def _keys_in(self, group: Group | None) -> list[str]:
        in_group = [key for key, switch in SWITCHES.items() if switch.group is group]
        return in_group or self._changed_in(None)

    def _changed_in(self, group: Group | None) -> list[str]:
        usual = PRESETS[self._preset]
        keys = (key for key, switch in SWITCHES.items() if group in (None, switch.group))
        return [key for key in keys if self._draft[key] != getattr(usual, key)]

    def build(self) -> None:
        self._counts = {
            group: Label("", 14, theme.GOLD, bold=True, align="right") for group in (None, *Group)
        }
        keys = self.paginate(_found(self._search) if self._search else self._listed, _ROWS)
        self._marks = {key: Label(max(self._was(key), _IDLE, key=len), 13) for key in keys}
        self._problem = Label("", 16, theme.BAD)
        self._actions = (
            Button(_("Read the rules"), self._read),
            Button(_("Name and keep…"), self._keep),
            Button(_("Use these rules"), self._finish, primary=True),
        )
        self._field = TextField(
            _SEARCH,
            self._search,
            self._look_for,
            placeholder=_("Search the rules"),
            on_enter=self._to_first_row,
        )
        start = Stepper(_("Start from"), PRESET_TITLES, self._preset, self._start_from)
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
        is_chosen = group is self._group and not self._search
        return tab(group.value if group else _DIFFERENCES, show, is_chosen, count).grow()

    def _nothing(self) -> Part:
        words = _(
            "These are the rules of {preset}, unchanged. To change one, choose its group or search "
            "for it.",
            preset=PRESET_TITLES[self._preset],
        )
        if self._search:
            words = _("No rule has those words. Try one, such as “ace”, “joker” or “discard”.")
        return Row(Label(words, 17, theme.MUTED, align="centre").grow(), pad=(90, 0)).grow()

    def _row(self, key: str) -> Row:
        switch, stripe = SWITCHES[key], Panel(theme.STRIPE, None, 9)
        self._marks[key].align = "right"
        title = Row(Label(switch.label).grow(), self._marks[key])
        words = Column(Space(), title, Label(switch.explanation, 13, theme.MUTED), Space(), gap=0)
        control = Row(self._control(key, switch).grow(), pad=(0, 6))
        return Row(words.sized(0).grow(), control, pad=(14, 1), on=stripe)

    def _was(self, key: str) -> str:
        usual = getattr(PRESETS[self._preset], key)
        return pgettext("of a switch", "was: {value}", value=in_words(SWITCHES[key], usual))

    def _control(self, key: str, switch: Switch) -> Part:
        value, change = self._draft[key], partial(self._set, key)
        if switch.choices:
            # A record can hold a value that the editor doesn't offer.
            choices = {**switch.choices, value: in_words(switch, value)}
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
        self._listed = self._keys_in(self._group)
        self.refresh()

    def _show(self, group: Group | None) -> None:
        self._group, self._listed, self._search, self.page = group, self._keys_in(group), "", 0
        self.refresh()

    def _look_for(self, words: str) -> None:
        caret = min(self._field.edit_position, len(words))
        self._search, self.page = words, 0
        self.refresh()
        self._field.edit_position, self._field.select_range = caret, [0, 0]

    def _to_first_row(self) -> None:
        labels = {SWITCHES[key].label for key in self._marks}
        self.focus = next((each for each in self.controls if each.label in labels), self.focus)

    def back(self) -> None:
        """Esc in the search ends it, rather than throw the changes away."""
        if self._search and self.focus is self._field:
            self._look_for("")
        else:
            super().back()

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
        changed = self._changed_in(None)
        for key, mark in self._marks.items():
            is_idle = not SWITCHES[key].has_effect(self._draft)
            mark.label = _IDLE if is_idle else self._was(key) if key in changed else ""
            mark.colour = theme.MUTED if is_idle else theme.GOLD
        for group, label in self._counts.items():
            label.label = str(len(self._changed_in(group)) or "")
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
