"""A match that counts, and the ways to sit down to one."""

from functools import partial

from game.host.scripts import Script
from game.storage.record import Record
from game.storage.save import Save
from game.ui.app import App
from game.ui.scenes.hosted_table import HostedTable
from game.ui.scenes.refusals import explaining
from game.ui.scenes.result import Result
from game.ui.scenes.review import open_review
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.table.controls import Tool


class MatchTable(HostedTable):
    def __init__(self, app: App, save: Save) -> None:
        super().__init__(app, save, Script())

    def after_the_round(self) -> tuple[Tool, list[Tool]]:
        small = [Tool("Score sheet", self.open_scores), Tool("Review", self._review)]
        if self.screen.snapshot.scoreboard.winner is None:
            return Tool("Next round", self.next_round), small
        return Tool("See the result", self._show_result), small

    def open_scores(self) -> None:
        self.app.push(ScoreSheet(self.app, self.screen.snapshot.scoreboard, self._review))

    def _review(self, round_index: int | None = None) -> None:
        open_review(self.app, self.record, round_index)

    def _show_result(self) -> None:
        self.app.replace(Result(self.app, self.record, partial(play_new, self.app), self._review))


def play_new(app: App, record: Record) -> None:
    _sit_down(app, app.profile.matches.create(record))


def resume(app: App, match_id: str) -> None:
    with explaining(app, "That match can't be opened"):
        _sit_down(app, app.profile.matches.open(match_id))


def _sit_down(app: App, save: Save) -> None:
    app.thinker.warm_up()
    app.start(MatchTable(app, save))
