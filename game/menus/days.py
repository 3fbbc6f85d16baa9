"""A day's deal for one profile: how it is offered, par at its table, and how it went."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from game.model.record import Record
from game.model.results import DayResult
from game.progress import daily
from game.progress.daily import MEDALS, medal_of, medal_scores
from game.progress.par import Helper, ParWork, scores_of
from game.seat.modes import DailyMode
from game.storage.matches.entries import Entry
from game.storage.profiles.profile import Profile
from game.words import _, joined, ngettext, number

PAR = _("Par")
AIM = _(
    "Try to beat par: the average of good players from your seat. "
    "There are three medals to play for, and it also counts as a match."
)


def new_try(profile: Profile, day: date, entries: Sequence[Entry]) -> Record:
    record = daily.deal_of(day, profile.seat)
    is_seen = day in profile.days or any(each.seed == record.match.seed for each in entries)
    return replace(record, is_unseen=not is_seen)


def work_if_needed(
    profile: Profile, day: date, start_helper: Callable[[], Helper]
) -> ParWork | None:
    kept = profile.days.get(day)
    return None if kept and kept.par is not None else ParWork(daily.deal_of(day), start_helper)


def _result_of(record: Record) -> DayResult:
    return DayResult(record.match.totals[0], rounds=scores_of(record.match))


class ParAtTheTable:
    """Brings par to a daily deal as it is played, and keeps the result."""

    def __init__(
        self, profile: Profile, day: date, mode: DailyMode, start_helper: Callable[[], Helper]
    ) -> None:
        self._profile, self._day, self._mode = profile, day, mode
        self.work, self._is_kept = work_if_needed(profile, day, start_helper), False
        if not self.work:
            self._show(profile.days[day])
        elif par := self.work.par:
            self._show(par.beside(DayResult(0)))

    def _show(self, known: DayResult) -> None:
        self._mode.set_par(known.par or 0, known.par_rounds, daily.medal_line(known))

    def follow(self, record: Record) -> bool:
        """Whether the table has something new to show."""
        has_come = bool(self.work and self.work.poll())
        par = self.work.par if self.work else None
        if par and has_come:
            self._show(par.beside(DayResult(0)))
        if record.winner is not None and not (record.assisted or self._is_kept):
            self._is_kept, result = True, _result_of(record)
            self._profile.keep_day(self._day, par.beside(result) if par else result)
        return has_come

    def close(self) -> None:
        if self.work:
            self.work.close()


class DayOutcome:
    """Of the try that was `played`, which may not be the one that counts; or else of that one."""

    def __init__(
        self, profile: Profile, day: date, played: Record | None, work: ParWork | None
    ) -> None:
        self._profile, self._day, self._played, self._work = profile, day, played, work
        self._keep_par()

    @property
    def _kept(self) -> DayResult | None:
        return self._profile.days.get(self._day)

    @property
    def result(self) -> DayResult:
        kept, par = self._kept, self._work.par if self._work else None
        own = _result_of(self._played) if self._played else kept or DayResult(0)
        if kept and kept.par is not None:
            return DayResult(own.score, kept.par, kept.margin, own.rounds, kept.par_rounds)
        return par.beside(own) if par else own

    def poll(self) -> bool:
        """Whether par has just come."""
        if has_come := bool(self._work and self._work.poll(may_stall=True)):
            self._keep_par()
        return has_come

    def _keep_par(self) -> None:
        if (kept := self._kept) and kept.par is None and self._work and self._work.par:
            self._profile.keep_day(self._day, self._work.par.beside(kept))

    @property
    def verdict(self) -> str:
        result, won = self.result, medal_of(self.result)
        verdict = _("Working out par…") if result.par is None else daily.against_par(result)
        return verdict if won is None else joined(" · ", (MEDALS[won], verdict))

    @property
    def about_par(self) -> str:
        if self.result.par is not None and not medal_scores(self.result):
            return _("An earlier version set this par from a single game, and it stands.")
        return _("Par is the average of good players from your seat, with the same cards.")

    @property
    def about_the_try(self) -> str:
        if not (kept := self._kept):
            return _("This try was assisted, so it doesn't count. Your first unassisted one will.")
        if kept.score == self.result.score:
            return ""
        return ngettext(
            "Your first try is the one that counts: {n} point.",
            "Your first try is the one that counts: {n} points.",
            kept.score,
        )

    @property
    def by_round(self) -> list[tuple[str, str, str]]:
        """Under a line of heads. An earlier release kept only the totals."""
        result = self.result
        pairs = enumerate(zip(result.rounds, result.par_rounds, strict=False), 1)
        rounds = ((_("Round {number}", number=at), number(a), number(b)) for at, (a, b) in pairs)
        par = "…" if result.par is None else number(result.par)
        return [("", _("You"), PAR), *rounds, (_("Total"), number(result.score), par)]

    def line_to_share(self, today: date) -> str:
        """Empty until there is a result that counts, with its par."""
        if not (kept := self._kept) or kept.par is None:
            return ""
        return daily.line_to_share(self._day, kept, daily.streak(self._profile.days, today))
