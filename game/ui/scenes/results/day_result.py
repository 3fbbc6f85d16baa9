"""How a day's deal went: who won, and how the score stands to par."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from game.engine.match import Match
from game.host.messages.snapshots import event_of
from game.host.publishing import scoreboard_of
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.record import DayResult, Record
from game.progress import daily, mistakes
from game.progress.par import MEDALS, ParWork, medal_of, medal_scores, parting, scores_of
from game.seat.match_end import Tile, match_end
from game.seat.modes import DailyMode, Marks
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

_PAR = _("Par")


def _result_of(record: Record) -> DayResult:
    return DayResult(record.match.totals[0], rounds=scores_of(record.match))


class ParAtTheTable:
    """Brings par to a daily deal as it is played, and keeps the result."""

    def __init__(self, profile: Profile, day: date, mode: DailyMode) -> None:
        self._profile, self._day, self._mode = profile, day, mode
        self._work: ParWork | None = None
        self._is_kept = False
        if (kept := profile.days.get(day)) and kept.par is not None:
            self._show(kept)
            return
        self._work = ParWork(daily.deal_of(day))
        if par := self._work.par:
            self._show(par.beside(DayResult(0)))

    def _show(self, known: DayResult) -> None:
        self._mode.set_par(known.par or 0, known.par_rounds, daily.medal_line(known))

    def follow(self, record: Record) -> bool:
        """Whether the table has something new to show."""
        has_come = bool(self._work and self._work.poll())
        par = self._work.par if self._work else None
        if par and has_come:
            self._show(par.beside(DayResult(0)))
        if record.winner is not None and not (record.assisted or self._is_kept):
            self._is_kept, result = True, _result_of(record)
            self._profile.keep_day(self._day, par.beside(result) if par else result)
        return has_come

    def close(self) -> None:
        if self._work:
            self._work.close()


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
            told = ((mine, voice), (theirs, Voice((_PAR, *voice.names[1:]), None)))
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
        self._work = ParWork(daily.deal_of(day))
        self._keep_par()
        self.judged = self._played and PlayAndLuck(app.profile, self._played, 0)

    @property
    def result(self) -> DayResult:
        kept, par = self.app.profile.days.get(self._day), self._work.par
        own = _result_of(self._played) if self._played else kept or DayResult(0)
        if kept and kept.par is not None:
            return DayResult(own.score, kept.par, kept.margin, own.rounds, kept.par_rounds)
        return par.beside(own) if par else own

    def _keep_par(self) -> None:
        kept = self.app.profile.days.get(self._day)
        if kept and kept.par is None and self._work.par:
            self.app.profile.keep_day(self._day, self._work.par.beside(kept))

    def update(self, seconds: float) -> bool:
        if self._work.poll(may_stall=True):
            self._keep_par()
            self.refresh()
        if self.judged and self.judged.poll():
            self.refresh()
        return False

    def closed(self) -> None:
        self._work.close()
        if self.judged:
            self.judged.analysis.close()

    def build(self) -> None:
        played, result, kept = self._played, self.result, self.app.profile.days.get(self._day)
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
            facts += mistakes.tiles(self.app.profile, played)
            look_back = partial(open_review, self.app, played, 0)
            review = Button(pgettext("button", "Review"), look_back, key="review")
        can_share = bool(kept and kept.par is not None)
        self.show(
            podium.headline(title, head, self._about_try(kept), self._rating),
            Column(body.grow(), podium.tiles(facts, self.settings), gap=12),
            review,
            Button(_("Watch par"), self._watch, enabled=bool(self._work.par)),
            Button(_("Copy a line to share"), self._copy, primary=True, enabled=can_share),
        )

    def _card(self, result: DayResult) -> Part:
        won = medal_of(result)
        verdict = _("Working out par…") if result.par is None else daily.against_par(result)
        medals = [
            Column(
                Picture(partial(medal, at, is_won=at == won)).sized(height=0).grow(),
                Label(number(least), 15, theme.GOLD if at == won else theme.MUTED, align="centre"),
                gap=0,
            )
            for at, least in enumerate(medal_scores(result))
        ]
        about = _("Par is the average of good players from your seat, with the same cards.")
        if result.par is not None and not medals:
            about = _("An earlier version set this par from a single game, and it stands.")
        return panel(
            caption(verdict if won is None else joined(" · ", (MEDALS[won], verdict))),
            Row(*(each.sized(0).grow() for each in medals)).grow() if medals else Space(),
            _by_round(result),
            Label(about, 13, theme.MUTED),
            gap=6,
        )

    def _about_try(self, kept: DayResult | None) -> str:
        if not kept:
            return _("This try was assisted, so it doesn't count. Your first unassisted one will.")
        if kept.score == self.result.score:
            return ""
        return ngettext(
            "Your first try is the one that counts: {n} point.",
            "Your first try is the one that counts: {n} points.",
            kept.score,
        )

    def _watch(self) -> None:
        if par := self._work.par:
            seat = replace(seat_for(list(CHARACTERS)[-1]), name=_PAR)
            start, score = daily.deal_of(self._day, seat), number(par.typical.totals[0])
            title = joined(" · ", [_("The game nearest to par: {score}", score=score), start.title])
            marks = partings(self._played, par.typical) if self._played else None
            self.app.push(watching(self.app, start, par.typical, title, marks=marks))

    def _copy(self) -> None:
        days = self.app.profile.days
        run = daily.streak(days, date.today())
        is_copied = clipboard.copy(text.say(daily.line_to_share(self._day, days[self._day], run)))
        self.app.notify(
            _("Copied. It gives away nothing of the cards.") if is_copied else clipboard.BUSY
        )


def _by_round(result: DayResult) -> Part:
    """An earlier release kept only the totals."""
    pairs = list(zip(result.rounds, result.par_rounds, strict=False))
    lines: list[tuple[str, ...]] = [("", _("You"), _PAR)]
    lines += [
        (_("Round {number}", number=at), number(own), number(par))
        for at, (own, par) in enumerate(pairs, 1)
    ]
    par = "…" if result.par is None else number(result.par)
    lines.append((_("Total"), number(result.score), par))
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
