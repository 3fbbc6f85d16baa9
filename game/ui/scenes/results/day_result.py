"""How a day's deal went: who won, and how the score stands to par."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from game.engine.match import Match
from game.host.messages.snapshots import event_of
from game.host.publishing import scoreboard_of
from game.host.worker import Worker
from game.menus.days import PAR, DayOutcome
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.record import Record
from game.model.results import DayResult
from game.progress import daily, mistake_finder
from game.progress.daily import medal_of, medal_scores
from game.progress.par import ParWork, parting
from game.seat.match_end import Tile, match_end
from game.seat.modes import Marks
from game.seat.text import narration
from game.seat.text.narration import Voice
from game.storage.errors import StorageError
from game.storage.profiles.profile import Profile
from game.ui.app import App
from game.ui.art.medals import medal
from game.ui.avatars import likenesses
from game.ui.scenes.page import Page, caption, panel
from game.ui.scenes.results import podium
from game.ui.scenes.results.play_and_luck import PlayAndLuck
from game.ui.scenes.results.review import open_review
from game.ui.scenes.tables.hosted_table import watching
from game.ui.shell import clipboard, text, theme
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Picture
from game.words import _, joined, ngettext, number, pgettext, sentences


def _counted_try(profile: Profile, day: date) -> Record | None:
    """If it is still among the matches."""
    kept, seed = profile.days.get(day), daily.deal_of(day).match.seed
    for entry in reversed(profile.matches.entries()):
        is_it = kept and (entry.seed, entry.totals[0]) == (seed, kept.score)
        if is_it and entry.finished and not entry.assisted:
            with suppress(StorageError):
                return profile.matches.read(entry.id)
    return None


def partings(own: Record, par: Match) -> Marks:
    """Where par leaves the player's line in each round, and what the player did there."""
    marks, voice = {}, Voice.of(own.players)
    for mine, theirs in zip(own.match.rounds, par.rounds, strict=False):
        if (at := parting(mine, theirs)) is None:
            continue
        line = _("Here par leaves your line.")
        if mine.moves[:at] == theirs.moves[:at] and at < min(len(mine.moves), len(theirs.moves)):
            before = mine.rewound(at).position
            told = ((mine, voice), (theirs, Voice((PAR, *voice.names[1:]), None)))
            moves = (narration.sentence(event_of(before, e.moves[at]), by) for e, by in told)
            line = sentences(line, *moves)
        marks[theirs.number, at] = line
    return marks


class DayResultScene(Page):
    shows_practice = True

    def __init__(self, app: App, day: date, played: Record | None = None, rating: str = "") -> None:
        """`played` is the try that has just ended, which may not be the one that counts."""
        super().__init__(app)
        self._day, self._rating = day, rating
        self._played = played or _counted_try(app.profile, day)
        self._work = ParWork(daily.deal_of(day), Worker)
        self.outcome = DayOutcome(app.profile, day, self._played, self._work)
        self.judged = self._played and PlayAndLuck(app.profile, self._played, 0)

    def update(self, seconds: float) -> bool:
        if self.outcome.poll():
            self.refresh()
        if self.judged and self.judged.poll():
            self.refresh()
        return False

    def closed(self) -> None:
        self._work.close()
        if self.judged:
            self.judged.analysis.close()

    def build(self) -> None:
        played, result = self._played, self.outcome.result
        end = played and match_end(scoreboard_of(played), Voice.of(played.players), False)
        title, card = daily.deal_of(self._day).title, self._card(result).sized(400)
        head: str = ngettext("You scored {n} point.", "You scored {n} points.", result.score)
        body: Part = Row(Space(), card, Space())
        if played and end:
            sides = podium.standings(end.standings, likenesses(played.seats))
            head, body = end.headline, Row(sides.sized(0).grow(), card, gap=20)
        run = daily.streak(self.app.profile.days, date.today())
        streak = Tile(_("Streak"), ngettext("{n} day in a row", "{n} days in a row", run))
        facts = [streak] * bool(run) + (self.judged.tiles() if self.judged else [])
        review = None
        if played:
            facts += mistake_finder.tiles(self.app.profile, played)
            look_back = partial(open_review, self.app, played, 0)
            review = Button(pgettext("button", "Review"), look_back, key="review")
        can_share = bool(self.outcome.line_to_share(date.today()))
        self.show(
            podium.headline(title, head, self.outcome.about_the_try, self._rating),
            Column(body.grow(), podium.tiles(facts, self.settings), gap=12),
            review,
            Button(_("Watch par"), self._watch, enabled=bool(self._work.par)),
            Button(_("Copy a line to share"), self._copy, primary=True, enabled=can_share),
        )

    def _card(self, result: DayResult) -> Part:
        won = medal_of(result)
        medals = [
            Column(
                Picture(partial(medal, at, is_won=at == won)).sized(height=0).grow(),
                Label(number(least), 15, theme.GOLD if at == won else theme.MUTED, align="centre"),
                gap=0,
            )
            for at, least in enumerate(medal_scores(result))
        ]
        return panel(
            caption(self.outcome.verdict),
            Row(*(each.sized(0).grow() for each in medals)).grow() if medals else Space(),
            _by_round(self.outcome.by_round),
            Label(self.outcome.about_par, 13, theme.MUTED),
            gap=6,
        )

    def _watch(self) -> None:
        if par := self._work.par:
            seat = replace(seat_for(list(CHARACTERS)[-1]), name=PAR)
            start, score = daily.deal_of(self._day, seat), number(par.typical.totals[0])
            title = joined(" · ", [_("The game nearest to par: {score}", score=score), start.title])
            marks = partings(self._played, par.typical) if self._played else None
            self.app.push(watching(self.app, start, par.typical, title, marks=marks))

    def _copy(self) -> None:
        is_copied = clipboard.copy(text.say(self.outcome.line_to_share(date.today())))
        self.app.notify(
            _("Copied. It gives away nothing of the cards.") if is_copied else clipboard.BUSY
        )


def _by_round(lines: list[tuple[str, str, str]]) -> Part:
    cells = (
        Label(
            cell,
            15,
            theme.IVORY if row and column else theme.MUTED,
            bold=line is lines[-1],
            align="right" if column else "left",
        )
        for row, line in enumerate(lines)
        for column, cell in enumerate(line)
    )
    return grid(cells, 3, gap=0)
