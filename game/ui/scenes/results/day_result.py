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
from game.ui.scenes.page import (
    Page,
    panel,
)
from game.ui.scenes.tables.hosted_table import watching
from game.ui.shell import clipboard, text, theme
from game.ui.shell.layout import Column, Part, Row, Space
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Picture
from game.words import _, joined, ngettext, number, sentences
from game.words.levels import LEVEL_NAMES

_PAR, _MASTER = _("Par"), list(CHARACTERS)[-1]


def _standings(played: Record) -> str:
    totals = sorted(
        zip(played.match.totals, played.players, strict=True), key=lambda each: -each[0]
    )
    scores = (sentences(seat.name, number(total)) for total, seat in totals)
    return _("{scores}.", scores=joined(", ", scores))


class DayResultScene(Page):
    """Par is played out here, a move in each frame."""

    def __init__(self, app: App, day: date, played: Record | None = None, rating: str = "") -> None:
        """`played` is the try that has just ended, which may not be the one that counts."""
        super().__init__(app)
        self._day, self._played = day, played
        self._playing: Iterator[Record] | None = daily.playing_for_par(day)
        self._par_record = daily.deal_of(day)
        self._at_the_table = sentences(_standings(played), rating) if played else ""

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
        result, kept = self.result, self.app.profile.days.get(self._day)
        verdict = _("Working out par…") if result.par is None else daily.against_par(result)
        own = self._played.seats[0] if self._played else Seat(self.settings.solo_name, PERSON)
        scores = (
            self._score(likeness_of(own, theme.SEATS[0]), _("Your score"), result.score),
            self._score(likeness_of(seat_for(_MASTER), theme.SEATS[1]), _PAR, result.par),
        )
        can_share = bool(kept and kept.par is not None)
        self.show(
            Label(verdict, 44, theme.GOLD, bold=True, align="centre").sized(height=72),
            Column(
                Label(self._par_record.title, 18, align="centre"),
                Row(Space(), *scores, Space(), gap=40).grow(),
                Label(self._at_the_table, 15, theme.GOLD, align="centre"),
                Label(joined("\n", [self._about_par(), self._about_try(kept)]), align="centre"),
                gap=6,
            ),
            Button(_("Watch par"), self._watch, enabled=not self._playing),
            Button(_("Copy a line to share"), self._copy, primary=True, enabled=can_share),
        )

    def _about_par(self) -> str:
        now = self._par_record.match.totals[0]
        if self._playing or now == self.result.par:
            return _(
                "Par is what the {level} level makes from your seat, with the same deals.",
                level=LEVEL_NAMES[daily.PAR_LEVEL],
            )
        return _(
            "An earlier version set this par, and it stands. Watch par makes {score}.",
            score=number(now),
        )

    def _about_try(self, kept: DayResult | None) -> str:
        if not kept:
            return _("This try was assisted, so it doesn't count. Your first unassisted one will.")
        if kept.score != self.result.score:
            return ngettext(
                "Your first try is the one that counts: {n} point.",
                "Your first try is the one that counts: {n} points.",
                kept.score,
            )
        run = daily.streak(self.app.profile.days, date.today())
        streak = ngettext("That makes {n} day in a row.", "That makes {n} days in a row.", run)
        return streak if run > 1 else ""

    def _score(self, face: Likeness, name: str, score: int | None) -> Part:
        figure = "…" if score is None else number(score)
        return panel(
            Picture(avatar(face, self.px(150), "pleased")).sized(height=166),
            Label(name, 20, align="centre"),
            Label(figure, 58, theme.GOLD, bold=True, align="centre").grow(),
        ).sized(260, 320)

    def _watch(self) -> None:
        start = daily.deal_of(self._day, Seat(_PAR, daily.PAR_LEVEL, _MASTER))
        title = joined(" · ", [_PAR, start.title])
        self.app.push(watching(self.app, start, self._par_record.match, title))

    def _copy(self) -> None:
        days = self.app.profile.days
        run = daily.streak(days, date.today())
        is_copied = clipboard.copy(text.say(daily.line_to_share(self._day, days[self._day], run)))
        self.app.notify(
            _("Copied. It gives away nothing of the cards.") if is_copied else clipboard.BUSY
        )
