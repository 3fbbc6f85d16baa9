"""A match that counts, and the ways to sit down to one."""

from contextlib import closing, suppress
from dataclasses import replace
from functools import partial

from game.engine.deals import secret_seed
from game.engine.match import Match
from game.engine.scoring import last_round
from game.host.publishing import finished_rounds
from game.host.scripts import Script
from game.storage.days import DayResult
from game.storage.errors import StorageError
from game.storage.record import Record, has_room_for_a_round
from game.storage.save import Save
from game.ui.app import App
from game.ui.scenes.day_result import DayResultScene
from game.ui.scenes.hosted_table import HostedTable
from game.ui.scenes.lesson_offers import lesson_for, offer
from game.ui.scenes.refusals import explaining
from game.ui.scenes.result import Result
from game.ui.scenes.review import open_review
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.scenes.seat_chooser import SeatChooser
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.table.controls import Tool


class MatchTable(HostedTable):
    def __init__(self, app: App, save: Save) -> None:
        self._save = save
        super().__init__(app, save, Script())
        self._lesson_on_offer = lesson_for(self.record, app.settings)

    def update(self, seconds: float) -> bool:
        is_quiet = self.screen.in_round and not self.board.sprites.moving
        if (lesson := self._lesson_on_offer) and is_quiet:
            self._lesson_on_offer = None
            self.show(offer(self.app, lesson))
        return super().update(seconds)

    def keep_time(self, seconds: float) -> None:
        super().keep_time(seconds)
        record = self.record
        counts = record.winner is not None and not record.assisted
        if counts and record.day and record.day not in self.app.profile.days:
            self.app.profile.keep_day(record.day, DayResult(record.match.totals[0]))

    def more_choices(self) -> list[Choice]:
        if self.record.day or self.record.winner is not None:
            return []
        choices: list[Choice] = [("Change a seat…", self._choose_a_seat)]
        return [*choices, ("Concede…", self._ask_to_concede)] if self.screen.people else choices

    def _choose_a_seat(self) -> None:
        self.app.push(SeatChooser(self.app, self.record, self._sit_down_again))

    def _ask_to_concede(self) -> None:
        seat, voice = self.screen.viewer, self.screen.voice
        title = "Concede the match?" if seat == voice.you else f"Does {voice.names[seat]} concede?"
        choices: list[Choice] = [("Play on", None), ("Concede", partial(self._concede, seat))]
        self.app.push(
            Dialog(self.app, title, "The match ends here, and counts as a loss.", choices)
        )

    def _concede(self, seat: int) -> None:
        record = replace(self.record, conceded=seat)
        self._leave_with(record)
        _show_result(self.app, record)

    def _sit_down_again(self, record: Record) -> None:
        self._leave_with(record)
        resume(self.app, self._save.id)

    def _leave_with(self, record: Record) -> None:
        self.app.go_home()
        with (
            explaining(self.app, "The match was not changed"),
            closing(self.app.profile.matches.open(self._save.id)) as save,
            suppress(StorageError),
        ):  # it is held until the disk takes it, and the menus say so
            save.write(record)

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
        _show_result(self.app, self.record)


def _show_result(app: App, record: Record) -> None:
    if record.day:
        app.start(DayResultScene(app, record.day, record))
    else:
        review = partial(open_review, app, record) if finished_rounds(record.match) else None
        app.start(Result(app, record, partial(play_new, app), review))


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
    if save.record.conceded is not None:
        save.close()
        _show_result(app, save.record)
        return
    app.thinker.warm_up()
    app.start(MatchTable(app, save))
