"""One's own clear mistakes, which come back until they are got right on two days."""

from contextlib import suppress
from datetime import date
from functools import reduce

import msgspec

from game.engine.errors import RummyError
from game.engine.match import Match
from game.engine.moves import parse_move
from game.model.results import KeptMistake
from game.progress.dilemmas import Dilemma, Option
from game.storage.errors import RecordError
from game.storage.profiles.profile import Profile
from game.words import _

DAYS_TO_LEARN = 2


def dilemma_of(key: str, kept: KeptMistake) -> Dilemma | None:
    """None if the file has been spoilt."""
    with suppress(RummyError, RecordError, IndexError):
        plans = [*((plan, 0) for plan in kept.answers), (kept.played, max(kept.cost, 1))]
        options = tuple(Option(tuple(map(parse_move, plan)), cost) for plan, cost in plans)
        dilemma = Dilemma(0, key, 1, "mistake", options, 0, msgspec.json.encode(kept.record))
        start = dilemma.start.match
        if all(reduce(Match.play, option.plan, start) != start for option in options):
            return dilemma if kept.answers else None
    return None


def waiting(profile: Profile, today: date) -> list[Dilemma]:
    """Each gets one try a day."""
    due = ((key, each) for key, each in profile.mistakes.items() if each and each.tried != today)
    return list(filter(None, (dilemma_of(key, each) for key, each in due)))


def resting(profile: Profile, today: date) -> int:
    """How many have had today's try, and will come back."""
    return sum(bool(each and each.tried == today) for each in profile.mistakes.values())


def note_try(profile: Profile, key: str, is_right: bool, today: date) -> None:
    kept = profile.mistakes.get(key)
    if kept and kept.tried != today:
        right = sorted({*kept.right, *[today] * is_right})
        tried = msgspec.structs.replace(kept, tried=today, right=right)
        profile.keep_mistakes({key: tried if len(right) < DAYS_TO_LEARN else None})


def outlook(profile: Profile, key: str) -> str:
    """After today's try."""
    if not (kept := profile.mistakes.get(key)):
        return _("You have got this right on two days, so it won't come back.")
    if kept.right:
        return _("It comes back tomorrow, to be got right once more.")
    return _("It comes back tomorrow, until you have got it right on two days.")
