"""Every match of this profile, and what can be done with one."""

from collections.abc import Callable
from datetime import date, datetime
from enum import Enum
from functools import partial
from pathlib import Path

import pygame

from game.engine.rules import title_of
from game.host.publishing import scoreboard_of
from game.model.record import Record
from game.progress import rating
from game.seat.text import rule_book
from game.seat.text.narration import Voice
from game.storage.matches.entries import Entry, Unreadable
from game.ui.app import App
from game.ui.avatars import avatar, likenesses
from game.ui.scenes import match_table
from game.ui.scenes.files import Browser
from game.ui.scenes.library import importing
from game.ui.scenes.page import BUTTON, FOOT, LEFT, RIGHT, TOP, Paged, explaining
from game.ui.scenes.reading import Reading
from game.ui.scenes.results.result import Result, copy_deal_number, rematch
from game.ui.scenes.results.review import open_review
from game.ui.scenes.setup import rule_sets
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell import theme
from game.ui.shell.dialogs import NamePrompt
from game.ui.shell.input import DOUBLE_CLICK
from game.ui.shell.keys import COMMAND
from game.ui.shell.widgets import Button, Label, Picture, Stepper, Tile
from game.words import number
from game.words.numbers import compact, plural

_SPLIT = 690
_X, _WIDTH = _SPLIT + 28, RIGHT - _SPLIT - 44
_ROWS = 8

Row = Entry | Unreadable


class _Show(Enum):
    ALL = "All matches"
    UNFINISHED = "Unfinished"
    FINISHED = "Finished"
    UNREADABLE = "Unreadable"

    @classmethod
    def of(cls, row: Row) -> "_Show":
        if isinstance(row, Unreadable):
            return cls.UNREADABLE
        return cls.FINISHED if row.finished else cls.UNFINISHED


def scores(entry: Entry, most: int, between: str = "  ·  ") -> str:
    """The leaders and their totals."""
    sides = Voice.of(entry.seats).sides(entry.rules)
    ranked = sorted(sides, key=lambda team: -entry.totals[team])
    parts = [f"{sides[team]} {number(entry.totals[team])}" for team in ranked]
    if len(parts) > most:
        parts[most - 1 :] = [f"{len(parts) - most + 1} more"]
    return between.join(parts)


def name_of(app: App, entry: Entry) -> str:
    return entry.title or rule_sets.name_of(app, entry.rules)


def _state(entry: Entry) -> str:
    if entry.winner is None:
        return f"Round {max(entry.rounds, 1)}"
    if entry.conceded is not None:
        return f"{entry.seats[entry.conceded].name} conceded"
    return f"{Voice.of(entry.seats).sides(entry.rules)[entry.winner]} won"


def _when(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    if days in (0, 1):
        return f"{'Yesterday' if days else 'Today'}, {moment:%H:%M}"
    return f"{moment.day} {moment:%b %Y}"


class MatchList(Paged):
    keys = (
        *Paged.keys,
        ("Delete, Backspace", "Delete the chosen match"),
        (f"{COMMAND}+Z", "Undo a deletion"),
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._store = app.profile.matches
        self._reading = Reading(self)
        self._show = _Show.ALL
        self._chosen: str | None = None
        self._deletions = 0
        self._since_choice = DOUBLE_CLICK

    @property
    def _listed(self) -> list[Row]:
        """Files that can't be read come first, or among many matches they would never be seen."""
        rows: list[Row] = [*self._reading.unreadable, *self._reading.entries]
        return [row for row in rows if self._show in (_Show.ALL, _Show.of(row))]

    def build(self) -> None:
        self.heading("Matches")
        if shown := self.paginate(self._listed, _ROWS):
            self.panel(LEFT, _SPLIT)
            self.panel(_SPLIT + 12, RIGHT)
        chosen = next((entry for entry in shown if entry.id == self._chosen), None)
        chosen = chosen or (shown[0] if shown else None)
        self._chosen = chosen.id if chosen else None
        for index, entry in enumerate(shown):
            self._row(entry, TOP + 10 + index * 60)
        if isinstance(chosen, Unreadable):
            self._trouble(chosen)
        elif chosen:
            self._details(chosen)
        elif not self._reading.unread:
            self.nothing_yet("No matches here yet. Each one is saved as you play.", "maud")
        rect = self.box(_SPLIT - 190, 20, 190, 40)
        kinds = [each for each in _Show if each is not _Show.UNREADABLE or self._reading.unreadable]
        Stepper(self, rect, "Show", {each: each.value for each in kinds}, self._show, self._filter)
        Label(self, self.box(_X, 20, _WIDTH, 40), self._reading.progress, 15, align="right")
        self.pager(self.box(260, FOOT, 220, BUTTON))
        undo = [("Undo delete", self._undo)] if self._deletions else []
        self.footer(*undo, ("Import…", self._import), primary=False, width=144)

    def _row(self, row: Row, y: float) -> None:
        if isinstance(row, Unreadable):
            name, line, state, colour = row.name, row.fault, "Unreadable", theme.BAD
        else:
            name, line, state = name_of(self.app, row), scores(row, 4), _state(row)
            colour = theme.IVORY if row.finished else theme.GOLD
            if row.id in self._store.unsaved:
                state, colour = f"{state} · not saved", theme.BAD
        chosen = row.id == self._chosen
        Tile(self, self.box(LEFT + 10, y, 646, 55), name, partial(self._choose, row), chosen)
        x = LEFT + 24
        if isinstance(row, Entry):
            faces, x = likenesses(row.seats)[:3], LEFT + 122
            for at, face in reversed(list(enumerate(faces))):
                Picture(
                    self, self.box(LEFT + 18 + at * 27, y + 7, 41, 41), avatar(face, self.px(41))
                )
        Label(self, self.box(x, y + 5, 450 - x, 25), name, bold=True)
        Label(self, self.box(x, y + 29, 530 - x, 21), line, 14, theme.MUTED)
        Label(self, self.box(456, y + 5, 210, 25), state, 15, colour, align="right")
        when = self.box(536, y + 29, 130, 21)
        Label(self, when, _when(row.last_played), 14, theme.MUTED, align="right")

    def _trouble(self, file: Unreadable) -> None:
        self.caption(_X, TOP + 12, _WIDTH, "This file can't be read")
        Label(self, self.box(_X, TOP + 42, _WIDTH, 200), f"{file.name}\n{file.fault}", 14, top=True)
        advice = (
            "If it is still being copied, wait. Either button keeps it in the folder “damaged”."
        )
        if not file.is_recoverable:
            advice = "It is left as it is. Set aside moves it to the folder “damaged”."
        Label(self, self.box(_X, TOP + 296, _WIDTH, 76), advice, 14, theme.MUTED)
        rect, usable = self.box(_X, TOP + 384, _WIDTH, 44), file.is_recoverable
        Button(
            self, rect, "Recover", self._recover, primary=True, enabled=usable, key=self._recover
        )
        rect = self.box(_X, TOP + 436, _WIDTH, 44)
        Button(self, rect, "Set aside", self._set_aside, key=self._set_aside)

    def _details(self, entry: Entry) -> None:
        self.caption(_X, TOP + 12, _WIDTH, name_of(self.app, entry))
        played = plural(entry.rounds, "round")
        facts = (
            [played] if entry.rules.rounds else [rule_book.goal(entry.rules).capitalize(), played]
        )
        facts += ["assisted"] * entry.assisted
        lines = [" · ".join(facts), *[title_of(entry.rules)] * bool(entry.title)]
        if entry.finished:
            rect = self.box(_X + _WIDTH - 60, TOP + 36 + len(lines) * 20, 60, 24)
            Button(self, rect, "Copy", partial(copy_deal_number, self.app, entry.seed), size=13)
            lines.append(f"Deal number {compact(entry.seed)}")
        for index, line in enumerate(lines):
            Label(self, self.box(_X, TOP + 38 + index * 20, _WIDTH, 20), line, 14, theme.MUTED)
        for index, seat in enumerate(entry.seats):
            y = TOP + 48 + len(lines) * 20 + index * min(28, 168 / len(entry.seats))
            Picture(
                self, self.box(_X, y, 21, 21), avatar(likenesses(entry.seats)[index], self.px(21))
            )
            Label(self, self.box(_X + 26, y, 104, 21), seat.name, 15, theme.SEATS[index])
            level = "" if seat.is_person else seat.player
            Label(self, self.box(_X + 134, y, 70, 21), level, 14, theme.MUTED)
            total = number(entry.totals[index])
            Label(self, self.box(_X + 204, y, _WIDTH - 204, 21), total, 15, align="right")
        self._actions(entry)

    def _actions(self, entry: Entry) -> None:
        app, half = self.app, (_WIDTH - 8) / 2
        main = ("Result" if entry.finished else "Resume", partial(self._open, entry))
        Button(self, self.box(_X, TOP + 284, _WIDTH, 44), *main, primary=True)
        review = partial(self._read, entry, partial(open_review, app))
        actions: dict[str, Callable[[], object]] = {
            "Score sheet": partial(self._read, entry, self._score_sheet),
            "Review": review,
            "Rematch": partial(self._read, entry, self._rematch),
            "Keep its rules…": partial(rule_sets.ask_to_keep, app, entry.rules),
            "Rename…": partial(self._rename, entry),
            "Export…": partial(self._export, entry),
            "Delete": self._delete,
        }
        for index, (label, action) in enumerate(actions.items()):
            row, column = divmod(index, 2)
            rect = self.box(_X + column * (half + 8), TOP + 335 + row * 38, half, 33)
            usable = action is not review or bool(entry.scores)
            Button(self, rect, label, action, enabled=usable, size=14)

    def handle(self, event: pygame.Event) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key in (pygame.K_DELETE, pygame.K_BACKSPACE) and self._chosen:
            self._delete()
        elif key == pygame.K_z:
            self._undo()
        elif key in (pygame.K_UP, pygame.K_DOWN) and isinstance(self.focus, Tile):
            self._choose_beside(1 if key == pygame.K_DOWN else -1)
        else:
            return super().handle(event)
        return True

    def _reload(self, chosen: str | None = None) -> None:
        """List the matches anew, turning to this one."""
        self._reading = Reading(self)
        if chosen or not self._listed:
            self._show = _Show.ALL
        if chosen:
            self._chosen, ids = chosen, [row.id for row in self._listed]
            self.page = ids.index(chosen) // _ROWS if chosen in ids else 0
        self.refresh()

    def _filter(self, show: _Show) -> None:
        self._show, self.page = show, 0
        self.refresh()

    def _choose(self, entry: Row) -> None:
        """A click chooses a match; a double click, or Enter on the chosen one, opens it."""
        if entry.id == self._chosen and (self.app.by_keyboard or self._since_choice < DOUBLE_CLICK):
            if isinstance(entry, Entry):
                self._open(entry)
            else:
                self.focus_on(self._recover if entry.is_recoverable else self._set_aside)
        else:
            self._chosen, self._since_choice = entry.id, 0
            self.refresh()

    def _choose_beside(self, by: int) -> None:
        ids = [entry.id for entry in self._listed]
        index = min(max(ids.index(self._chosen or ids[0]) + by, 0), len(ids) - 1)
        self._chosen, self.page = ids[index], index // _ROWS
        self.refresh()
        self.focus = self.controls[index % _ROWS]

    def update(self, seconds: float) -> bool:
        self._since_choice += seconds
        if self._reading.update(seconds):
            self.refresh()
        return False

    def _open(self, entry: Entry) -> None:
        if entry.finished:
            self._read(entry, self._result)
        else:
            match_table.resume(self.app, entry.id)

    def _read(self, entry: Entry, then: Callable[[Record], object]) -> None:
        with explaining(self.app, "That match can't be opened"):
            then(self._store.read(entry.id))

    def _result(self, record: Record) -> None:
        again = partial(match_table.play_new, self.app)
        review = partial(open_review, self.app, record)
        self.app.push(Result(self.app, record, again, review, just_ended=False))

    def _score_sheet(self, record: Record) -> None:
        self.app.push(
            ScoreSheet(
                self.app, scoreboard_of(record), on_review=partial(open_review, self.app, record)
            )
        )

    def _rematch(self, record: Record) -> None:
        match_table.play_new(self.app, rematch(record))

    def _rename(self, entry: Entry) -> None:
        def rename(title: str) -> None:
            with explaining(self.app, "That match can't be renamed"):
                self._store.rename(entry.id, title)
                self._reload()

        self.app.push(NamePrompt(self.app, "Name this match", name_of(self.app, entry), rename))

    def _export(self, entry: Entry) -> None:
        def export(folder: Path) -> None:
            with explaining(self.app, "That match can't be exported"):
                self.app.notify(f"Exported to {self._store.export(entry.id, folder)}")

        self.app.push(Browser(self.app, "Export the match", export, folder_label="Export here"))

    def _import(self) -> None:
        take = partial(importing.import_file, self.app, then=self._reload)
        self.app.push(Browser(self.app, "Import a match", take))

    def _delete(self) -> None:
        if self._chosen:
            with explaining(self.app, "That match can't be deleted"):
                rating.settle(self.app.profile, self._reading.entries)
                self._store.delete(self._chosen)
                self._deletions += 1
                self.app.input.guard()  # a double click must not take the next match too
                self._reload()
                self.focus_on(self._undo)

    def _undo(self) -> None:
        if self._deletions:
            self._deletions -= 1
            self._reload(self._store.undo_delete())

    def _recover(self) -> None:
        if match_id := self._chosen:
            with explaining(self.app, "That file was not recovered"):
                match_id, recovery = self._store.recover(match_id)
                importing.tell_of_recovery(self.app, recovery, lambda: None)
            self._reload(match_id)

    def _set_aside(self) -> None:
        if self._chosen:
            with explaining(self.app, "That file was not set aside"):
                self.app.notify(f"The file is now {self._store.set_aside(self._chosen)}")
            self.app.input.guard()  # a double click must not take the next file too
            self._reload()
