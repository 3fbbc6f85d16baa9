"""How a day's deal went, beside par."""

from collections.abc import Iterator
from datetime import date

from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.record import DayResult, Record
from game.model.seats import PERSON, Seat
from game.progress import daily
from game.ui.app import App
from game.ui.avatars import Likeness, avatar, likeness_of
from game.ui.scenes.page import LEFT, Page
from game.ui.scenes.tables.watching import WatchingTable
from game.ui.shell import clipboard, theme
from game.ui.shell.widgets import Label, Panel, Picture
from game.words import number


def _standings(played: Record) -> str:
    totals = sorted(
        zip(played.match.totals, played.players, strict=True), key=lambda each: -each[0]
    )
    return ", ".join(f"{seat.name} {number(total)}" for total, seat in totals) + "."


class DayResultScene(Page):
    """Par is played out here, a move in each frame."""

    def __init__(self, app: App, day: date, played: Record | None = None, rating: str = "") -> None:
        """`played` is the try that has just ended, which may not be the one that counts."""
        super().__init__(app)
        self._day, self._played = day, played
        self._playing: Iterator[Record] | None = daily.playing_for_par(day)
        self._par_record = daily.deal_of(day)
        self._at_the_table = f"{_standings(played)} {rating}" if played else ""

    @property
    def result(self) -> DayResult:
        kept = self.app.profile.days.get(self._day)
        par = None if self._playing else self._par_record.match.totals[0]
        score = self._played.match.totals[0] if self._played else kept.score if kept else 0
        return DayResult(score, kept.par if kept and kept.par is not None else par)

    def update(self, seconds: float) -> bool:
        if not self._playing:
            return False
        self._par_record = next(self._playing)
        if self._par_record.winner is not None:
            self._playing = None
            if kept := self.app.profile.days.get(self._day):
                self.app.profile.keep_day(self._day, DayResult(kept.score, self.result.par))
            self.refresh()
        return True

    def build(self) -> None:
        result, days = self.result, self.app.profile.days
        kept = days.get(self._day)
        verdict = "Working out par…" if result.par is None else daily.against_par(result)
        Label(self, self.box(LEFT, 24, 976, 70), verdict, 44, theme.GOLD, bold=True, align="centre")
        Label(self, self.box(LEFT, 96, 976, 30), self._par_record.title, 18, align="centre")
        own = self._played.seats[0] if self._played else Seat(self.settings.solo_name, PERSON)
        self._score(232, likeness_of(own, theme.SEATS[0]), "Your score", result.score)
        master = seat_for(list(CHARACTERS)[-1])
        self._score(532, likeness_of(master, theme.SEATS[1]), "Par", result.par)
        note = f"Par is what the {daily.PAR_LEVEL} level makes from your seat, with the same deals."
        if not self._playing and (now := self._par_record.match.totals[0]) != result.par:
            note = f"An earlier version set this par, and it stands. Watch par makes {number(now)}."
        if not kept:
            note += "\nThis try was assisted, so it doesn't count. Your first unassisted one will."
        elif kept.score != result.score:
            note += f"\nYour first try is the one that counts: {number(kept.score)} points."
        elif (run := daily.streak(days, date.today())) > 1:
            note += f"\nThat makes {run} days in a row."
        Label(
            self, self.box(LEFT, 478, 976, 28), self._at_the_table, 15, theme.GOLD, align="centre"
        )
        Label(self, self.box(LEFT, 508, 976, 56), note, align="centre")
        watch, copy = self.footer(
            ("Watch par", self._watch), ("Copy a line to share", self._copy), width=210
        )
        watch.enabled = not self._playing
        copy.enabled = bool(kept and kept.par is not None)

    def _score(self, x: float, face: Likeness, caption: str, score: int | None) -> None:
        Panel(self, self.box(x, 150, 260, 320))
        Picture(self, self.box(x, 170, 260, 150), avatar(face, self.px(150), "pleased"))
        Label(self, self.box(x, 332, 260, 30), caption, 20, align="centre")
        figure = "…" if score is None else number(score)
        Label(self, self.box(x, 366, 260, 84), figure, 58, theme.GOLD, bold=True, align="centre")

    def _watch(self) -> None:
        start = daily.deal_of(self._day, Seat("Par", daily.PAR_LEVEL, list(CHARACTERS)[-1]))
        self.app.push(
            WatchingTable(self.app, start, self._par_record.match, f"Par · {start.title}")
        )

    def _copy(self) -> None:
        days = self.app.profile.days
        run = daily.streak(days, date.today())
        is_copied = clipboard.copy(daily.line_to_share(self._day, days[self._day], run))
        self.app.notify(
            "Copied. It gives away nothing of the cards." if is_copied else clipboard.BUSY
        )
