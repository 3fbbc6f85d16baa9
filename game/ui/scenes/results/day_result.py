"""How a day's deal went, beside par."""

from collections.abc import Iterator
from datetime import date

from game.host.publishing import scoreboard_of
from game.model.casting import seat_for
from game.model.characters import CHARACTERS, Mood
from game.model.record import DayResult, Record
from game.model.seats import Seat
from game.progress import daily
from game.seat.match_end import Finisher, Standing, Tile, match_end
from game.seat.text.narration import Voice
from game.ui.app import App
from game.ui.avatars import likenesses
from game.ui.scenes.page import Page
from game.ui.scenes.results import podium
from game.ui.scenes.tables.hosted_table import watching
from game.ui.shell import clipboard, text
from game.ui.shell.layout import Column
from game.ui.shell.widgets.controls import Button
from game.words import _, joined, ngettext, number, sentences
from game.words.levels import LEVEL_NAMES

_PAR, _MASTER = _("Par"), list(CHARACTERS)[-1]
_MOODS: dict[int, tuple[Mood, Mood]] = {  # the player's and par's, by who is ahead
    1: ("delighted", "surprised"),
    0: ("delighted", "pleased"),
    -1: ("calm", "pleased"),
}


def _at_the_table(played: Record | None) -> list[Tile]:
    """How the try itself ended."""
    end = played and match_end(scoreboard_of(played), Voice.of(played.players))
    if not end:
        return []
    scores = joined(" · ", (sentences(each.name, number(each.total)) for each in end.standings))
    return [Tile(_("At the table"), end.headline, scores), *end.tiles[-1:]]


def _beside_par(player: Seat, result: DayResult) -> list[Standing]:
    par = result.score if result.par is None else result.par
    ahead = (result.score > par) - (result.score < par)
    places, moods = (1 + (ahead < 0), 1 + (ahead > 0)), _MOODS[ahead]
    if result.par is None:
        places, moods = (2, 2), ("calm", "thinking")
    sides = [
        Standing(places[at], at, name, total, (Finisher(at, name, None, moods[at]),), not at)
        for at, (name, total) in enumerate([(player.name, result.score), (_PAR, par)])
    ]
    return sorted(sides, key=lambda side: side.place)


class DayResultScene(Page):
    """Par is played out here, a move in each frame."""

    def __init__(self, app: App, day: date, played: Record | None = None, rating: str = "") -> None:
        """`played` is the try that has just ended, which may not be the one that counts."""
        super().__init__(app)
        self._day, self._played = day, played
        self._playing: Iterator[Record] | None = daily.playing_for_par(day)
        self._par_record = daily.deal_of(day)
        self._rating, self._tiles = rating, _at_the_table(played)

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
        own = self._played.seats[0] if self._played else self.app.profile.seat
        faces = likenesses((own, seat_for(_MASTER)))
        sides = podium.standings(_beside_par(own, result), faces, is_known=result.par is not None)
        facts = [*self._tiles, Tile(_("About par"), "", self._about_par())]
        can_share = bool(kept and kept.par is not None)
        self.show(
            podium.headline(self._par_record.title, verdict, self._about_try(kept), self._rating),
            Column(sides.grow(), podium.tiles(facts, self.settings), gap=12),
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
