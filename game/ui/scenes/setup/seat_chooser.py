"""Renaming a seat in the middle of a match, or handing it to a computer or a person."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.model.casting import for_one_screen, own_place, person_for, with_faces
from game.model.record import Record
from game.model.seats import Seat
from game.ui.app import App
from game.ui.scenes.page import Page, heading
from game.ui.scenes.setup.introduction import take_on
from game.ui.scenes.setup.seat_editor import SeatEditor, note_on
from game.ui.scenes.setup.small_table import SmallTable
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label
from game.words import _


class SeatChooser(Page):
    def __init__(self, app: App, record: Record, on_done: Callable[[Record], object]) -> None:
        super().__init__(app)
        self._before, self._seats, self._on_done = record, list(with_faces(record.seats)), on_done

    @property
    def _changes_hands(self) -> bool:
        return [seat.player for seat in self._seats] != [seat.player for seat in self._before.seats]

    def build(self) -> None:
        notes = list(map(note_on, self._seats))
        note = _("A match whose seats change hands counts as assisted.")
        middle = Label(note if self._changes_hands else "", align="centre")
        table = SmallTable(self._seats, self._before.match.rules, notes, self._edit, middle)
        self.show(
            heading(_("Seats"), _("Click a seat to rename it, or to hand it on.")),
            table.sized(660),
            Button(_("Play on"), self._done, primary=True),
            back=_("Cancel"),
        )

    def _edit(self, index: int) -> None:
        own, before = self.app.profile.seat, self._before.seats[index]
        person = person_for(self._seats, index, own, self.settings.shared_names)
        if before.is_person and not self._seats[index].is_person:
            person = before
        sit = partial(self._sit, index)
        self.app.push(SeatEditor(self.app, self._seats, index, person, sit))

    def _sit(self, index: int, seat: Seat) -> None:
        self._seats[index] = seat
        self.refresh()

    def _done(self) -> None:
        before = with_faces(self._before.seats)
        at = own_place(before, self.app.profile.seat)
        if at is not None and self._seats[at].is_person and self._seats[at] != before[at]:
            take_on(self.app, self._seats[at])
        assisted = self._before.assisted or self._changes_hands
        self._on_done(replace(self._before, seats=for_one_screen(self._seats), assisted=assisted))
