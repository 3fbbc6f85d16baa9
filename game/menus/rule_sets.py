"""The rule sets to choose from: the presets, and those that the player has kept."""

from typing import NamedTuple

from game.engine.rules import PRESET_TITLES, PRESETS, Rules, nearest_preset, title_of
from game.storage.profiles.profile import Profile

_EMBLEMS = {
    "classic": ("8S", "9S", "TS"),
    "family": ("5H", "5C", "5D"),
    "600": ("JH", "JK=QH", "KH"),
    "joker": ("AC", "JK", "AD"),
    "book": ("QD", "KD", "AD"),
    "partnership": ("KH", "QS", "KD"),
    "persian": ("JK", "JK", "JK"),
}


class NamedRules(NamedTuple):
    name: str
    rules: Rules
    kept: bool = False


def options(profile: Profile) -> list[NamedRules]:
    presets = [NamedRules(PRESET_TITLES[key], rules) for key, rules in PRESETS.items()]
    return presets + [NamedRules(name, rules, True) for name, rules in profile.rule_sets.items()]


def unnamed(rules: Rules) -> NamedRules:
    return NamedRules(title_of(rules), rules)


def emblem(rules: Rules) -> tuple[str, ...]:
    """Three cards that stand for the nearest preset."""
    return _EMBLEMS[nearest_preset(rules)]


def name_of(profile: Profile, rules: Rules) -> str:
    return next((o for o in options(profile) if o.rules == rules), unnamed(rules)).name


def default(profile: Profile) -> NamedRules | None:
    wanted = profile.settings.default_rule_set
    return next((o for o in options(profile) if o.kept and o.name == wanted), None)
