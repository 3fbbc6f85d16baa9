"""Every match of this profile, and what can be done with one."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from pathlib import Path

import pygame

from game.engine.rules import title_of
from game.host.publishing import scoreboard_of
from game.menus.matches import name_of, scores, state_of, when
from game.model.record import Record
from game.progress import rating
from game.seat.text import rule_book
from game.storage.matches.entries import Entry, Unreadable
from game.ui.app import App
from game.ui.avatars import team_likenesses
from game.ui.scenes import match_table
from game.ui.scenes.file_browser import FileBrowser
from game.ui.scenes.library import importing
from game.ui.scenes.page import (
    Paged,
    caption,
    explaining,
    heading,
    nothing_yet,
    panel,
    portrait,
)
from game.ui.scenes.reading import Reading
from game.ui.scenes.results.result import Result, copy_deal_number, rematch
from game.ui.scenes.results.review import open_review
from game.ui.scenes.setup import rule_set_dialogs
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell import text, theme
from game.ui.shell.dialogs import NamePrompt
from game.ui.shell.input import DOUBLE_CLICK
from game.ui.shell.keys import COMMAND
from game.ui.shell.layout import Column, Layers, Part, Row, Ruler, Space, grid
from game.ui.shell.widgets.base import widest
from game.ui.shell.widgets.controls import Button, Stepper, Tile
from game.ui.shell.widgets.display import Label
from game.words import _, capitalised, compact, joined, ngettext, number, pgettext, sentences
from game.words.levels import LEVEL_NAMES

_ROWS = 8

Listed = Entry | Unreadable


class _Show(Enum):
    ALL = _("All matches")
    UNFINISHED = _("Unfinished")
    FINISHED = _("Finished")
    UNREADABLE = pgettext("matches", "Unreadable")

    @classmethod
    def of(cls, row: Listed) -> "_Show":
        if isinstance(row, Unreadable):
            return cls.UNREADABLE
        return cls.FINISHED if row.finished else cls.UNFINISHED


def _by_standing(entry: Entry) -> list[int]:
    """The seats, with the leaders first and partners together."""
    count = len(entry.seats)
    return sorted(range(count), key=lambda at: (-entry.totals[at], entry.rules.team(at, count)))


class MatchList(Paged):
    keys = (
        *Paged.keys,
        (_("Delete, Backspace"), _("Delete the chosen match")),
        (joined("+", [COMMAND, "Z"]), _("Undo a deletion")),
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
    def _listed(self) -> list[Listed]:
        """Files that can't be read come first, or among many matches they would never be seen."""
        rows: list[Listed] = [*self._reading.unreadable, *self._reading.entries]
        return [row for row in rows if self._show in (_Show.ALL, _Show.of(row))]

    def build(self) -> None:
        shown = self.paginate(self._listed, _ROWS)
        chosen = next((row for row in shown if row.id == self._chosen), shown[0] if shown else None)
        self._chosen = chosen.id if chosen else None
        body: Part = Space()
        if chosen:
            rows = panel(*map(self._row, shown), gap=5, pad=10)
            side = self._details(chosen) if isinstance(chosen, Entry) else self._trouble(chosen)
            body = Row(rows.grow(), panel(*side, gap=5, pad=(16, 12)).sized(298), gap=12)
        elif not self._reading.unread:
            body = nothing_yet(_("No matches here yet. Each one is saved as you play."), "maud")
        kinds = [each for each in _Show if each is not _Show.UNREADABLE or self._reading.unreadable]
        show = Stepper(_("Show"), {each: each.value for each in kinds}, self._show, self._filter)
        self.show(
            heading(_("Matches"), self._reading.progress, show.sized(290)),
            body,
            Space(),
            self.pager(),
            Space(),
            Button(_("Undo delete"), self._undo) if self._deletions else None,
            Button(_("Import…"), self._import),
        )
        self.focus_on(Tile)

    def _row(self, row: Listed) -> Part:
        faces = None
        if isinstance(row, Unreadable):
            state: str = _("Unreadable")
            name, colour = row.name, theme.BAD
            line = row.fault if self._fits(row.fault, 14, 470) else ""  # the details have it
        else:
            name, players = name_of(self.app.profile, row), len(row.seats)
            fullest = [scores(row, most) for most in (4, 3, 2)]
            few = ngettext("{n} player", "{n} players", players)
            line = next((each for each in fullest if self._fits(each, 14, 370)), few)
            state = state_of(row) if self._fits(state_of(row), 15, 280) else _Show.FINISHED.value
            colour = theme.IVORY if row.finished else theme.GOLD
            if row.id in self._store.unsaved:
                state, colour = joined(" · ", [state, _("not saved")]), theme.BAD
            everybody = team_likenesses(row.seats, row.rules)
            first = list(enumerate(everybody[at] for at in _by_standing(row)[:3]))
            spread = (Row(Space(at * 27), portrait(face, 41), gap=0) for at, face in first[::-1])
            faces = Layers(*spread).sized(95)
        moment = Label(when(row.last_played), 14, theme.MUTED, align="right")
        lines = (
            (Label(name, bold=True), Label(state, 15, colour, align="right")),
            (Label(line, 14, theme.MUTED, lines=1), moment),
        )
        words = Column(*(Row(left.sized(0).grow(), right).grow() for left, right in lines), gap=0)
        tile = Tile(name, partial(self._choose, row), row.id == self._chosen)
        return Row(faces, words.grow(), pad=(9, 4), on=tile).sized(height=55)

    def _fits(self, words: str, size: float, width: float) -> bool:
        return text.measure(words, self.text_px(size)) <= self.px(width)

    def _standings(self, entry: Entry) -> Column:
        """A long name takes the room of its level."""
        faces, rows = team_likenesses(entry.seats, entry.rules), []
        totals = widest(Ruler.of(self), map(number, entry.totals), 15) / self.scale + 8
        for at in _by_standing(entry):
            seat = entry.seats[at]
            level = "" if seat.is_person else LEVEL_NAMES[seat.player]
            has_room = level and self._fits(sentences(seat.name, level), 15, 180)
            row = Row(
                portrait(faces[at], 20),
                Label(seat.name, 15, faces[at].colour).sized(width=0).grow(),
                Label(level, 14, theme.MUTED) if has_room else None,
                Label(number(entry.totals[at]), 15, align="right").sized(totals),
                gap=5,
            )
            rows.append(row.sized(height=min(36, 192 / len(entry.seats))))
        return Column(*rows, gap=0)

    def _trouble(self, file: Unreadable) -> list[Part | None]:
        advice = (
            _("If it is still being copied, wait. Either button keeps it in the folder “damaged”.")
            if file.is_recoverable
            else _("It is left as it is. Set aside moves it to the folder “damaged”.")
        )
        recover = Button(_("Recover"), self._recover, primary=True, key=self._recover)
        recover.enabled = file.is_recoverable
        return [
            caption(_("This file can't be read")),
            Label(joined("\n", [file.name, file.fault]), 14, top=True, lines=10).grow(),
            Label(advice, 14, theme.MUTED),
            recover,
            Button(_("Set aside"), self._set_aside, key=self._set_aside),
        ]

    def _details(self, entry: Entry) -> list[Part | None]:
        goal = "" if entry.rules.rounds else capitalised(rule_book.goal(entry.rules))
        played = ngettext("{n} round", "{n} rounds", entry.rounds)
        facts = joined(" · ", [goal, played, _("assisted") if entry.assisted else ""])
        about = joined("\n", [facts, title_of(entry.rules) if entry.title else ""])
        deal = Row(
            Label(_("Deal number {number}", number=compact(entry.seed)), 14, theme.MUTED).grow(),
            Button(_("Copy"), partial(copy_deal_number, self.app, entry.seed), size=13),
        )
        title = Label(name_of(self.app.profile, entry), 17, theme.GOLD, bold=True, lines=1)
        main = _("Result") if entry.finished else _("Resume")
        keep = partial(rule_set_dialogs.ask_to_keep, self.app, entry.rules)
        return [
            Column(
                title,
                Label(about, 14, theme.MUTED),
                deal.sized(height=24) if entry.finished else None,
                gap=0,
            ),
            self._standings(entry).grow(),
            Button(main, partial(self._open, entry), primary=True),
            grid((each.sized(height=32) for each in self._actions(entry)), 2, gap=5),
            Button(_("Keep its rules…"), keep, size=14).sized(height=32),
        ]

    def _actions(self, entry: Entry) -> list[Button]:
        button, review = partial(Button, size=14), partial(open_review, self.app)
        return [
            button(_("Score sheet"), partial(self._read, entry, self._score_sheet)),
            button(_("Review"), partial(self._read, entry, review), enabled=bool(entry.scores)),
            button(_("Rematch"), partial(self._read, entry, self._rematch)),
            button(_("Rename…"), partial(self._rename, entry)),
            button(_("Export…"), partial(self._export, entry)),
            button(_("Delete"), self._delete),
        ]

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

    def _choose(self, entry: Listed) -> None:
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
        self.focus = [each for each in self.controls if isinstance(each, Tile)][index % _ROWS]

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
        with explaining(self.app, _("That match can't be opened")):
            then(self._store.read(entry.id))

    def _result(self, record: Record) -> None:
        again = partial(match_table.play_new, self.app)
        review = partial(open_review, self.app, record)
        self.app.push(Result(self.app, record, again, review, just_ended=False))

    def _score_sheet(self, record: Record) -> None:
        review = partial(open_review, self.app, record)
        self.app.push(ScoreSheet(self.app, scoreboard_of(record), on_review=review))

    def _rematch(self, record: Record) -> None:
        match_table.play_new(self.app, rematch(record))

    def _rename(self, entry: Entry) -> None:
        def rename(title: str) -> None:
            with explaining(self.app, _("That match can't be renamed")):
                self._store.rename(entry.id, title)
                self._reload()

        self.app.push(
            NamePrompt(self.app, _("Name this match"), name_of(self.app.profile, entry), rename)
        )

    def _export(self, entry: Entry) -> None:
        def export(folder: Path) -> None:
            with explaining(self.app, _("That match can't be exported")):
                path = self._store.export(entry.id, folder, self.app.profile.seat)
                self.app.notify(_("Exported to {path}", path=path))

        self.app.push(
            FileBrowser(self.app, _("Export the match"), export, folder_label=_("Export here"))
        )

    def _import(self) -> None:
        take = partial(importing.import_file, self.app, then=self._reload)
        self.app.push(FileBrowser(self.app, _("Import a match"), take))

    def _delete(self) -> None:
        if self._chosen:
            with explaining(self.app, _("That match can't be deleted")):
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
            with explaining(self.app, _("That file was not recovered")):
                match_id, recovery = self._store.recover(match_id)
                importing.tell_of_recovery(self.app, recovery, lambda: None)
            self._reload(match_id)

    def _set_aside(self) -> None:
        if self._chosen:
            with explaining(self.app, _("That file was not set aside")):
                self.app.notify(
                    _("The file is now {path}", path=self._store.set_aside(self._chosen))
                )
            self.app.input.guard()  # a double click must not take the next file too
            self._reload()
