"""Today's deal: the date fixes a short match that is the same for everyone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta

from game.engine.match import Match
from game.engine.rules import PRESETS
from game.model.casting import seat_for
from game.model.record import Record, title_of_day
from game.model.results import DayResult
from game.model.seats import PERSON, YOU, Seat
from game.storage.matches.entries import Entry
from game.words import _, ngettext, number, sentences

MEDALS = (_("Bronze medal"), _("Silver medal"), _("Gold medal"))

# Changing any of these would change the deals of days that have been played.
FIRST_DAY = date(2026, 1, 1)
_PRESETS = ("classic", "family", "600")
_OPPONENTS = ("maud", "rook", "fenn", "rosalind", "ferris", "garrick")
_ROUNDS = 2
_DEAL_SIZES = range(7, 11)  # where the dealer would pick, the date does

_DAY = timedelta(1)


def preset_of(day: date) -> str:
    return _PRESETS[day.toordinal() % len(_PRESETS)]


def deal_of(day: date, player: Seat = Seat(YOU, PERSON)) -> Record:  # noqa: B008
    from hashlib import sha256  # It loads OpenSSL, which the title can do without.

    digest = sha256(f"Rummy 500, {day.isoformat()}".encode()).digest()  # not for players
    rules = replace(PRESETS[preset_of(day)], rounds=_ROUNDS)
    if rules.dealer_picks:
        size = _DEAL_SIZES[digest[16] % len(_DEAL_SIZES)]
        rules = replace(rules, dealer_picks=False, deal_size=size)
    free = list(_OPPONENTS)
    keys = [free.pop(byte % len(free)) for byte in digest[17:19]]
    match = Match.new(rules, 3, int.from_bytes(digest[:16]))
    return Record(match, (player, *map(seat_for, keys)), title_of_day(day), day=day)


def unfinished_deal(day: date, entries: Sequence[Entry]) -> Entry | None:
    begun = (each for each in entries if not each.finished and each.rules.rounds == _ROUNDS)
    return next((each for each in begun if each.seed == deal_of(day).match.seed), None)


def streak(results: Mapping[date, DayResult], today: date) -> int:
    """The days in a row round today, or up to yesterday. A clock that is set back loses none."""
    first = today if today in results else today - _DAY
    if first not in results:
        return 0
    while first - _DAY in results:
        first -= _DAY
    return next(days for days in range(len(results) + 1) if first + days * _DAY not in results)


def streak_line(results: Mapping[date, DayResult], today: date) -> str:
    run = streak(results, today)
    return ngettext("Streak: {n} day", "Streak: {n} days", run) if run else ""


def medal_scores(result: DayResult) -> tuple[int, ...]:
    """The least for bronze, silver and gold."""
    if result.par is None or result.margin is None:
        return ()
    return result.par - result.margin, result.par, result.par + result.margin


def medal_of(result: DayResult) -> int | None:
    """Its place in `MEDALS`."""
    won = [at for at, least in enumerate(medal_scores(result)) if result.score >= least]
    return max(won, default=None)


def against_par(result: DayResult) -> str:
    if result.par is None:
        return _("Par is still to be worked out.")
    gap = result.score - result.par
    if not gap:
        return _("Level with par!")
    if gap > 0:
        return _("{points} better than par!", points=number(gap))
    return _("{points} short of par.", points=number(-gap))


def with_medal(result: DayResult) -> str:
    medal = medal_of(result)
    won = "" if medal is None else _("{medal}.", medal=MEDALS[medal])
    return sentences(won, against_par(result))


def medal_line(result: DayResult) -> str:
    if not (scores := medal_scores(result)):
        return ""
    bronze, silver, gold = map(number, scores)
    return _(
        "Bronze is {bronze}, silver {silver} and gold {gold}.",
        bronze=bronze,
        silver=silver,
        gold=gold,
    )


def line_to_share(day: date, result: DayResult, days_in_a_row: int) -> str:
    """It tells of no card and no play."""
    score = _("Rummy 500, deal of {date}: {score} points.", date=day, score=result.score)
    run = ngettext("{n} day in a row.", "{n} days in a row.", days_in_a_row)
    return sentences(score, with_medal(result), run if days_in_a_row > 1 else "")
