"""The rule sets to choose from: the presets, and those that the player has kept."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.rules import PRESET_TITLES, PRESETS, Rules, nearest_preset, title_of
from game.ui.app import App
from game.ui.shell.dialogs import Dialog, NamePrompt
from game.ui.shell.text import say
from game.words import _
from game.words.names import is_same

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


def options(app: App) -> list[NamedRules]:
    presets = [NamedRules(PRESET_TITLES[key], rules) for key, rules in PRESETS.items()]
    return presets + [
        NamedRules(name, rules, True) for name, rules in app.profile.rule_sets.items()
    ]


def unnamed(rules: Rules) -> NamedRules:
    return NamedRules(title_of(rules), rules)


def emblem(rules: Rules) -> tuple[str, ...]:
    """Three cards that stand for the nearest preset."""
    return _EMBLEMS[nearest_preset(rules)]


def name_of(app: App, rules: Rules) -> str:
    return next((o for o in options(app) if o.rules == rules), unnamed(rules)).name


def default(app: App) -> NamedRules | None:
    wanted = app.settings.default_rule_set
    return next((o for o in options(app) if o.kept and o.name == wanted), None)


def make_default(app: App, option: NamedRules, wanted: bool) -> None:
    app.change_settings(default_rule_set=option.name if wanted else None)


def ask_to_keep(app: App, rules: Rules, then: Callable[[str], object] = lambda name: None) -> None:
    def keep(name: str) -> None:
        app.profile.keep_rule_set(name, rules)
        app.notify(_("Kept as “{name}”. It is among the rules of a new match.", name=name))
        then(name)

    def named(typed: str) -> None:
        name = next((each for each in app.profile.rule_sets if is_same(each, typed)), typed)
        if app.profile.rule_sets.get(name, rules) == rules:
            keep(name)
        else:
            choices = [(_("Cancel"), None), (_("Replace it"), lambda: keep(name))]
            app.push(
                Dialog(
                    app,
                    _("That name is taken"),
                    _("“{name}” holds other rules.", name=name),
                    choices,
                )
            )

    def objection(name: str) -> str | None:
        is_taken = any(is_same(name, say(title)) for title in PRESET_TITLES.values())
        return _("That is the name of a preset.") if is_taken else None

    app.push(NamePrompt(app, _("Name these rules"), _("Our rules"), named, objection))


def ask_to_forget(app: App, option: NamedRules, then: Callable[[], object]) -> None:
    def forget() -> None:
        app.profile.forget_rule_set(option.name)
        then()

    text = _(
        "“{name}” will leave the list. Matches that use it keep their rules.", name=option.name
    )
    app.push(
        Dialog(
            app, _("Forget this rule set?"), text, [(_("Cancel"), None), (_("Forget it"), forget)]
        )
    )
