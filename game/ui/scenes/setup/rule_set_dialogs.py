"""Keeping a rule set under a name, making it the default, and forgetting it."""

from collections.abc import Callable

from game.engine.rules import PRESET_TITLES, Rules
from game.menus.rule_sets import NamedRules
from game.ui.app import App
from game.ui.shell.dialogs import Dialog, NamePrompt
from game.ui.shell.text import say
from game.words import _
from game.words.names import is_same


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
