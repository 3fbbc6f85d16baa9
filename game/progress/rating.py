"""An Elo rating from fair matches against computers, and the record against each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.model.casting import with_faces
from game.model.results import RatedMatch
from game.model.seats import LEVELS
from game.progress.statistics import Outcome, outcomes_of
from game.storage.matches.entries import Entry
from game.storage.profiles.home import Home
from game.storage.profiles.profile import Profile

# From the arena, by tools/bench/rate_levels.py.
LEVEL_RATINGS = dict(zip(LEVELS, (800, 1070, 1190, 1400, 1630, 1840), strict=True))
_BEFORE_THE_BOOK = LEVEL_RATINGS | {"master": 1780}  # by which the older saves were rated
START = 900
_NEWCOMERS_STEP, _STEP = 96, 40  # the most that one match can move it
_NEWCOMERS_MATCHES = 6
_MATCHES_BEFORE_ADVICE = 3
_LEAST_SECRET_SEED = 2**64  # nobody types a longer number, except to repeat a deal


class Meetings(NamedTuple):
    won: int
    lost: int


def ratings(history: Sequence[RatedMatch]) -> list[int]:
    """The rating at the start, and after each match."""
    return list(accumulate((each.change for each in history), initial=START))


def rate(
    outcome: Outcome, history: Sequence[RatedMatch], levels: Mapping[str, int] = LEVEL_RATINGS
) -> RatedMatch | None:
    """A match counts as a game against each rival, and they share its weight."""
    seats, rating = outcome.seats, ratings(history)[-1]
    if not outcome.ahead_of or outcome.assisted or sum(each.is_person for each in seats) != 1:
        return None
    surprises = [
        is_ahead - 1 / (1 + 10 ** ((levels[seats[seat].player] - rating) / 400))
        for seat, is_ahead in outcome.ahead_of.items()
    ]
    step = _NEWCOMERS_STEP if len(history) < _NEWCOMERS_MATCHES else _STEP
    change = round(step * sum(surprises) / len(surprises))
    return RatedMatch(outcome.when, outcome.level, bool(outcome.won), change)


def carry_over(profile: Profile) -> None:
    """Once: enters the rating that the saves gave before it had a book of its own.

    It must come before any match is added or deleted.
    """
    if profile.ratings.is_begun:
        return
    entries = profile.matches.entries()
    earned: list[RatedMatch] = []
    for outcome in outcomes_of(profile, entries):
        earned += filter(None, [rate(outcome, earned, _BEFORE_THE_BOOK)])
    copies, deals = Counter(each.seed for each in entries), {}
    for each in entries:
        is_new = copies[each.seed] == 1 and each.seed >= _LEAST_SECRET_SEED
        deals[each.seed] = each.id if is_new and not (each.finished or each.had_guests) else None
    profile.ratings.begin({f"earlier {at}": each for at, each in enumerate(earned, 1)}, deals)


def note_deal(home: Home, match_id: str, seed: int, is_unseen: bool) -> None:
    """When play begins or goes on. Playing the same cards in another match spoils them for both."""
    for profile in home.profiles():
        holder = profile.ratings.holder_of(seed)
        if profile is home.profile and holder == match_id:
            return
        if holder is not None:
            profile.ratings.spend(seed)
            is_unseen = False
    if is_unseen:
        home.profile.ratings.expect(seed, match_id)
    else:
        home.profile.ratings.spend(seed)


def settle(profile: Profile, entries: Sequence[Entry]) -> None:
    """Rates those of these matches that were awaited, and have ended."""
    carry_over(profile)
    book = profile.ratings
    awaited = book.awaited
    for entry in reversed([each for each in entries if each.finished and each.id in awaited]):
        history = list(book.matches.values())
        found = (rate(outcome, history) for outcome in outcomes_of(profile, [entry]))
        if book.holder_of(entry.seed) == entry.id and (rated := next(found, None)):
            book.enter(entry.seed, entry.id, rated)
        else:
            book.spend(entry.seed)


def nearest_level(rating: int) -> str:
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def suggestion(history: Sequence[RatedMatch]) -> str | None:
    """The next level up after a win that the rating bears out, or down after such a loss."""
    if len(history) < _MATCHES_BEFORE_ADVICE or history[-1].level not in LEVELS:
        return None
    last = history[-1]
    played, suited = LEVELS.index(last.level), LEVELS.index(nearest_level(ratings(history)[-1]))
    if last.won and suited > played:
        return LEVELS[played + 1]
    return LEVELS[played - 1] if not last.won and suited < played else None


def meetings(results: Sequence[Outcome]) -> dict[str, Meetings]:
    """For each character, the matches finished ahead of it and behind it."""
    counts: Counter[tuple[str, bool]] = Counter()
    for each in results:
        seats = _with_faces(each.seats)
        for seat, is_ahead in each.ahead_of.items():
            if not seats[seat].is_person:
                counts[seats[seat].character or "", is_ahead] += 1
    return {key: Meetings(counts[key, True], counts[key, False]) for key, _ in counts}


_with_faces = lru_cache(maxsize=256)(with_faces)  # a household sits at a few tables
