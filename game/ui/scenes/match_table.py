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


class MatchTable(HostedTable):
    def __init__(self, app: App, save: Save) -> None:
        super().__init__(app, save, Script())

    def round_ended(self) -> None:
        self.open_scores(self.next_round, partial(open_review, self.app, self.record))

    def next_round(self) -> None:
        if self.screen.snapshot.scoreboard.winner is None:
            super().next_round()
        else:
            review = partial(open_review, self.app, self.record)
            self.app.replace(Result(self.app, self.record, partial(play_new, self.app), review))


def play_new(app: App, record: Record) -> None:
    _sit_down(app, app.profile.matches.create(record))


def resume(app: App, match_id: str) -> None:
    with explaining(app, "That match can't be opened"):
        _sit_down(app, app.profile.matches.open(match_id))


def _sit_down(app: App, save: Save) -> None:
    app.thinker.warm_up()
    app.start(MatchTable(app, save))
