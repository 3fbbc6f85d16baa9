"""House rules while they are edited: which switches are listed, and what is said of each."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any

from game.engine.errors import RulesError
from game.engine.rules import PRESET_TITLES, PRESETS, Rules, nearest_preset
from game.engine.switch import Group, Switch
from game.engine.switches import SWITCHES
from game.words import _, number, pgettext

TABS = {None: _("What differs")} | {group: group.value for group in Group}
IDLE = pgettext("of a switch", "no effect")


def in_words(switch: Switch, value: Any) -> str:
    if switch.choices and value in switch.choices:
        return switch.choices[value]
    if switch.limits:
        return switch.blank if value is None else number(value)
    return pgettext("switch", "On") if value else pgettext("switch", "Off")


def _found(search: str, say: Callable[[str], str]) -> list[str]:
    """The switches in which each word searched for starts a word; those that it names first.

    A number among words is left out, so that "30 points to open" finds its rule.
    """
    wanted = [each for each in _words(search) if not each.isdigit()] or _words(search)

    def has_all(*texts: str) -> bool:
        words = _words(" ".join(map(say, texts)))
        stems = (each.removesuffix("s") for each in wanted)
        return all(any(word.startswith(stem) for word in words) for stem in stems)

    found = (
        key
        for key, each in SWITCHES.items()
        if has_all(each.label, each.explanation, each.keywords, each.group.value, key)
    )
    return sorted(found, key=lambda key: not has_all(SWITCHES[key].label))


def _words(text: str) -> list[str]:
    """Without their accents, which people leave out when they search."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
    return re.findall(r"[^\W_]+", bare)


class RuleDraft:
    """Its values need not make a playable game."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self.preset, self.values, self.seats = nearest_preset(rules), asdict(rules), seats
        self.show(None if self.changed_in(None) else Group.MATCH)

    def show(self, group: Group | None) -> None:
        """None for what differs. A switch stays listed there when it is changed back."""
        self.group, self.search = group, ""
        in_group = [key for key, switch in SWITCHES.items() if switch.group is group]
        self._listed = in_group or self.changed_in(None)

    def start_from(self, preset: str) -> None:
        self.preset, self.values, search = preset, asdict(PRESETS[preset]), self.search
        self.show(self.group)
        self.search = search

    def listed(self, say: Callable[[str], str]) -> list[str]:
        """A search is of the words as `say` puts them."""
        return _found(self.search, say) if self.search else self._listed

    @property
    def why_none(self) -> str:
        """In place of an empty list."""
        if self.search:
            return _("No rule has those words. Try one, such as “ace”, “joker” or “discard”.")
        return _(
            "These are the rules of {preset}, unchanged. To change one, choose its group or search "
            "for it.",
            preset=PRESET_TITLES[self.preset],
        )

    def changed_in(self, group: Group | None) -> list[str]:
        usual = PRESETS[self.preset]
        keys = (key for key, switch in SWITCHES.items() if group in (None, switch.group))
        return [key for key in keys if self.values[key] != getattr(usual, key)]

    def was(self, key: str) -> str:
        usual = getattr(PRESETS[self.preset], key)
        return pgettext("of a switch", "was: {value}", value=in_words(SWITCHES[key], usual))

    def mark(self, key: str) -> str:
        if not SWITCHES[key].has_effect(self.values):
            return IDLE
        return self.was(key) if self.values[key] != getattr(PRESETS[self.preset], key) else ""

    def choices(self, key: str) -> Mapping[Any, str]:
        """A record can hold a value that the editor doesn't offer."""
        switch, value = SWITCHES[key], self.values[key]
        return {**switch.choices, value: in_words(switch, value)} if switch.choices else {}

    def rules(self) -> Rules:
        for key, switch in SWITCHES.items():
            if switch.limits and not switch.choices:
                (least, most), value = switch.limits, self.values[key]
                if not (switch.blank if value is None else least <= value <= most):
                    raise RulesError(
                        _(
                            "“{switch}” needs a number from {least} to {most}.",
                            switch=switch.label,
                            least=least,
                            most=number(most),
                        )
                    )
        rules = Rules(**self.values)
        rules.check_seats(rules.seats_for(self.seats))
        return rules

    @property
    def problem(self) -> str:
        try:
            self.rules()
        except RulesError as error:
            return str(error)
        return ""
