"""A match that counts, and the ways to sit down to one."""

from dataclasses import replace
from functools import partial

from game.engine.deals import secret_seed
from game.engine.match import Match
from game.engine.scoring import last_round
from game.host.scripts import Script
from game.storage.record import Record, has_room_for_a_round
from game.storage.save import Save
from game.ui.app import App
from game.ui.scenes.hosted_table import HostedTable
from game.ui.scenes.refusals import explaining
from game.ui.scenes.result import Result
from game.ui.scenes.review import open_review
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.table.controls import Tool


class MatchTable(HostedTable):
    def __init__(self, app: App, save: Save) -> None:
        super().__init__(app, save, Script())

    def next_round(self) -> None:
        if has_room_for_a_round(self.record.match):
            super().next_round()
        else:
            message = (
                "A saved match can hold no more rounds than this. "
                "It stays among your matches, and a new one can start from its totals."
            )
            carry_on = partial(play_new, self.app, sequel(self.record))
            choices: list[Choice] = [
                ("Carry the totals over", carry_on),
                ("Leave the table", self.app.pop),
            ]
            self.app.push(Dialog(self.app, "The score sheet is full", message, choices))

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


def sequel(record: Record) -> Record:
    """A new match with these totals, and the rounds that this one has left."""
    match = record.match
    rules, played = match.rules, len(match.rounds)
    if rules.rounds or played >= last_round(rules):
        rules = replace(rules, rounds=max((rules.rounds or 0) - played, 1))
    following = Match.new(rules, match.seats, secret_seed(), match.totals)
    return Record(following, record.seats, record.title, assisted=record.assisted)


def play_new(app: App, record: Record) -> None:
    _sit_down(app, app.profile.matches.create(record))


def resume(app: App, match_id: str) -> None:
    with explaining(app, "That match can't be opened"):
        _sit_down(app, app.profile.matches.open(match_id))


def _sit_down(app: App, save: Save) -> None:
    app.thinker.warm_up()
    app.start(MatchTable(app, save))
