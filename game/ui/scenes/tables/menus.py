"""What every table in the window can open, wherever its host runs."""

from collections.abc import Sequence
from functools import partial

from game.seat.gestures import Press
from game.ui.app import App
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell.dialogs import Action, Choice, Overlay
from game.ui.shell.layout import Column, grid
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label
from game.ui.table.scene import TableScene
from game.words import _


def show_scores(app: App, table: TableScene) -> None:
    app.push(ScoreSheet(app, table.presenter.local.snapshot.scoreboard))


def show_rules(app: App, table: TableScene) -> None:
    scores = table.presenter.local.snapshot.scoreboard
    app.push(RulesPage(app, scores.rules, scores.seats))


class TableMenu(Overlay):
    """A choice that can't be made keeps its place, so that no other ever lands there."""

    def __init__(
        self,
        app: App,
        table: TableScene,
        title: str,
        message: str,
        more: Sequence[Choice],
        concede: Choice | None = None,
    ) -> None:
        """A choice with no action is shown, but out of use."""
        super().__init__(app)
        self.title, self.message = title, message
        undoing: list[Choice] = [
            (each.label, partial(table.act, Press(each.key)) if each.is_enabled else None)
            for each in table.state.buttons
            if each.place == "menu"
        ]
        choices = [*undoing, (_("Settings"), lambda: app.push(SettingsScene(app))), *more]
        self._rows = [choices[at : at + 2] for at in range(0, len(choices), 2)]
        self._rows.append([*filter(None, [concede]), (_("Leave the table"), app.pop)])

    def build(self) -> None:
        rows = (grid([self._button(*choice) for choice in row], len(row)) for row in self._rows)
        play_on = Button(_("Play on"), self.app.pop, primary=True)
        self.show(self.title, Label(self.message), Column(play_on, *rows))

    def _button(self, label: str, action: Action | None) -> Button:
        def choose() -> None:
            self.app.pop()
            if action:
                action()

        return Button(label, choose, enabled=action is not None)
