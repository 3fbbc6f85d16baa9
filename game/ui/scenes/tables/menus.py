"""What every table in the window can open, wherever its host runs."""

from collections.abc import Sequence
from functools import partial

from game.seat.buttons import Screens
from game.seat.gestures import Press
from game.ui.app import App
from game.ui.scenes.page import explained
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell.dialogs import Action, Choice, Overlay
from game.ui.shell.layout import Column, Row, grid
from game.ui.shell.widgets.controls import Button, Toggle
from game.ui.shell.widgets.display import Label
from game.ui.table.scene import TableScene
from game.words import _


def show_scores(app: App, table: TableScene) -> None:
    app.push(ScoreSheet(app, table.presenter.local.snapshot.scoreboard))


def usual_screens(app: App, table: TableScene) -> Screens:
    def show_rules() -> None:
        scores = table.presenter.local.snapshot.scoreboard
        app.push(RulesPage(app, scores.rules, scores.seats))

    return {
        "scores": partial(show_scores, app, table),
        "rules": show_rules,
        "react": lambda: app.push(Reactions(app, table)),
    }


class TableMenu(Overlay):
    """A choice that can't be made keeps its place, so that no other ever lands there."""

    def __init__(
        self,
        app: App,
        table: TableScene,
        title: str,
        message: str,
        more: Sequence[Choice],
        endings: Sequence[Choice] = (),
        leave: Action | None = None,
    ) -> None:
        """A choice with no action is shown, but out of use."""
        super().__init__(app)
        self.title, self.message = title, message
        own: list[Choice] = [
            (each.label, partial(table.act, Press(each.key)) if each.is_enabled else None)
            for each in table.state.buttons
            if each.place in ("menu", "offer")
        ]
        choices = [*own, (_("Settings"), lambda: app.push(SettingsScene(app))), *more]
        self._rows = [choices[at : at + 2] for at in range(0, len(choices), 2)]
        self._rows.append([*endings, (_("Leave the table"), leave or app.pop)])

    def build(self) -> None:
        rows = (grid([self._button(*choice) for choice in row], len(row)) for row in self._rows)
        play_on = Button(_("Play on"), self.app.pop, primary=True)
        self.show(self.title, Label(self.message), Column(play_on, *rows))

    def _button(self, label: str, action: Action | None) -> Button:
        return Button(label, partial(self.close_then, action), enabled=action is not None)


class Reactions(Overlay):
    app: App

    def __init__(self, app: App, table: TableScene) -> None:
        super().__init__(app)
        self._table = table

    def build(self) -> None:
        app, shown = self.app, _("Show reactions")
        buttons = [
            Button(each.label, partial(self._send, each.key))
            for each in self._table.state.buttons
            if each.place == "reaction"
        ]
        switch = Toggle(shown, app.settings.reactions, lambda on: app.change_settings(reactions=on))
        muting = Row(explained(shown, _("A nudge reaches you either way.")), switch)
        self.show(_("Say to the table"), grid(buttons, 2), muting, Button(_("Close"), self.back))

    def _send(self, key: str) -> None:
        self.app.pop()
        self._table.act(Press(key))
