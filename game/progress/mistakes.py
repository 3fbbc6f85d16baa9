"""One's own clear mistakes, which come back until they are got right on two days."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import reduce

import msgspec

from game.ai.coach.mistakes import Mistake, clear_mistakes
from game.engine.errors import RummyError
from game.engine.match import Match
from game.engine.moves import parse_move
from game.host.worker import Worker
from game.model.casting import own_place
from game.model.record import KeptMistake, Record
from game.model.seats import USUAL_LEVEL, YOU
from game.progress.dilemmas import Dilemma, Option
from game.seat.match_end import Tile
from game.storage.errors import RecordError
from game.storage.format.record import dump_record
from game.storage.profiles.profile import Profile
from game.words import _, ngettext

DAYS_TO_LEARN = 2
MOST_A_MATCH, MOST_KEPT = 3, 36


def _prefix(record: Record) -> str:
    """Of the ids of a match's mistakes."""
    moves = " ".join(str(move) for played in record.match.rounds for move in played.moves)
    return f"{zlib.crc32(moves.encode()):08x}-"


def _kept(record: Record, seat: int, mistake: Mistake) -> KeptMistake:
    """It has its own copy of the round, so that it outlasts the match."""
    match, played = record.match, record.match.rounds[mistake.round_index]
    start = Match.new(match.rules, match.seats, 0, played.totals_before).start(played.deal)
    seats = tuple(
        replace(each, name=YOU)
        if at == seat
        else replace(each, player=USUAL_LEVEL if each.is_person else each.player)
        for at, each in enumerate(record.seats)
    )
    before = Record(reduce(Match.play, played.moves[: mistake.move_index], start), seats)
    return KeptMistake(
        msgspec.json.decode(dump_record(before)),
        [str(move) for move in mistake.played],
        [[str(move) for move in plan] for plan in mistake.answers],
        mistake.cost,
    )


def costliest(record: Record, seat: int) -> Iterator[dict[str, KeptMistake]]:
    """A worker's task, with one answer."""
    worst = sorted(clear_mistakes(record, seat), key=lambda each: -each.cost)[:MOST_A_MATCH]
    prefix = _prefix(record)
    yield {f"{prefix}{m.round_index}-{m.move_index}": _kept(record, seat, m) for m in worst}


def keep(profile: Profile, found: dict[str, KeptMistake]) -> None:
    """Where there are too many, the oldest go."""
    known = profile.mistakes
    if new := {key: each for key, each in found.items() if key not in known}:
        profile.keep_mistakes(new)
    if too_many := list(profile.mistakes)[:-MOST_KEPT]:
        profile.forget_mistakes(too_many)


class Gatherer:
    """Looks through finished matches in other processes, whatever screen is showing."""

    def __init__(self) -> None:
        self._jobs: list[tuple[Profile, Worker]] = []

    def begin(self, profile: Profile, record: Record) -> None:
        people = [at for at, seat in enumerate(record.seats) if seat.is_person]
        seat = people[0] if len(people) == 1 else own_place(record.seats, profile.seat)
        if seat is not None and any(each.position.over for each in record.match.rounds):
            self._jobs.append((profile, worker := Worker()))
            worker.submit(costliest, record, seat)

    def poll(self) -> bool:
        """Whether any have just been found."""
        has_found = False
        for profile, worker in self._jobs[:]:
            is_lost, answers = worker.failed, worker.answers()
            for found in answers:
                keep(profile, found)
                has_found |= bool(found)
            if answers or is_lost:
                worker.close()
                self._jobs.remove((profile, worker))
        return has_found

    def close(self) -> None:
        while self._jobs:
            self._jobs.pop()[1].close()


def _dilemma(key: str, kept: KeptMistake) -> Dilemma | None:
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
    return list(filter(None, (_dilemma(key, each) for key, each in due)))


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


def tiles(profile: Profile, record: Record) -> tuple[Tile, ...]:
    """For a match's result: one, if it has left anything to practise."""
    prefix = _prefix(record)
    own = [(key, each) for key, each in profile.mistakes.items() if key.startswith(prefix)]
    found = list(filter(None, (_dilemma(key, each) for key, each in own if each)))
    if not found:
        return ()
    count = ngettext("{n} position from this match", "{n} positions from this match", len(found))
    cards = found[0].options[-1].plan[-1].cards or found[0].view.position.discards
    return (Tile(_("To practise"), count, cards=cards[-1:]),)
