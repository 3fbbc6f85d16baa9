"""A table with the menus that lead off it, wherever its host runs."""

from game.ui.app import AppScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.table.controls import Tool
from game.ui.table.scene import TableScene


class AppTable(TableScene, AppScene):
    def menus(self) -> list[Tool]:
        app, position = self.app, self.screen.position
        return [
            *super().menus(),
            Tool("Scores", self.open_scores),
            Tool("Rules", lambda: app.push(RulesPage(app, position.rules, position.seats))),
            Tool("Menu", self.open_menu),
        ]

    def open_scores(self) -> None:
        self.app.push(ScoreSheet(self.app, self.screen.snapshot.scoreboard))

    def show_menu(self, title: str, message: str, choices: list[Choice]) -> None:
        """These choices go between those that every table has."""
        app = self.app
        settings = ("Settings", lambda: app.push(SettingsScene(app)))
        every = [("Play on", None), settings, *choices, ("Leave the table", app.pop)]
        app.push(Dialog(app, title, message, every))
