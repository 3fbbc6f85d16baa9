"""What every table in the window can open, wherever its host runs."""

from functools import partial

from game.seat.gestures import Press
from game.ui.app import App
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.table.scene import TableScene
from game.words import _


def show_scores(app: App, table: TableScene) -> None:
    app.push(ScoreSheet(app, table.presenter.local.snapshot.scoreboard))


def show_rules(app: App, table: TableScene) -> None:
    scores = table.presenter.local.snapshot.scoreboard
    app.push(RulesPage(app, scores.rules, scores.seats))


def show_menu(app: App, table: TableScene, title: str, message: str, more: list[Choice]) -> None:
    choices: list[Choice] = [
        (_("Play on"), None),
        (_("Settings"), lambda: app.push(SettingsScene(app))),
    ]
    choices += [
        (button.label, partial(table.act, Press(button.key)))
        for button in table.state.buttons
        if button.place == "menu"
    ]
    app.push(Dialog(app, title, message, [*choices, *more, (_("Leave the table"), app.pop)]))
