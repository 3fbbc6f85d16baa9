"""Renaming a seat in the middle of a match, or handing it to a computer or a person."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.model.casting import persons_name, with_faces
from game.model.record import Record
from game.model.seats import Seat
from game.ui.app import App
from game.ui.scenes.page import BOTTOM, TOP, Page
from game.ui.scenes.setup.seat_editor import SeatEditor
from game.ui.scenes.setup.small_table import add_small_table
from game.ui.shell.widgets import Label


class SeatChooser(Page):
    def __init__(self, app: App, record: Record, on_done: Callable[[Record], object]) -> None:
        super().__init__(app)
        self._before, self._seats, self._on_done = record, list(with_faces(record.seats)), on_done

    @property
    def _changes_hands(self) -> bool:
        return [seat.player for seat in self._seats] != [seat.player for seat in self._before.seats]

    def build(self) -> None:
        self.heading("Seats", "Click a seat to rename it, or to hand it on.")
        notes = ["a person" if seat.is_person else seat.player for seat in self._seats]
        place = (182, TOP, 660, BOTTOM - TOP)
        add_small_table(self, place, self._seats, self._before.match.rules, notes, self._edit)
        if self._changes_hands:
            note = "A match whose seats change hands counts as assisted."
            Label(self, self.box(382, 270, 260, 70), note, align="centre")
        self.footer(("Play on", self._done), back="Cancel")

    def _edit(self, index: int) -> None:
        before = self._before.seats[index]
        name = before.name if before.is_person else persons_name(self._seats, index, self.settings)
        self.app.push(SeatEditor(self.app, self._seats, index, {}, partial(self._sit, index), name))

    def _sit(self, index: int, seat: Seat) -> None:
        self._seats[index] = seat
        self.refresh()

    def _done(self) -> None:
        assisted = self._before.assisted or self._changes_hands
        self._on_done(replace(self._before, seats=tuple(self._seats), assisted=assisted))
