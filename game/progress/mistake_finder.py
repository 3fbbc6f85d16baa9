"""Finds the mistakes of a finished match, and keeps them for practice."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

import msgspec

from game.ai.coach.mistakes import Mistake, clear_mistakes
from game.engine.match import Match
from game.host.worker import Worker
from game.model.casting import own_place
from game.model.record import Record
from game.model.results import KeptMistake
from game.model.seats import USUAL_LEVEL, YOU, people_in
from game.progress.mistakes import dilemma_of
from game.seat.match_end import Tile
from game.storage.format.record import dump_record
from game.storage.profiles.profile import Profile
from game.words import _, ngettext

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


class MistakeFinder:
    """Looks through finished matches in other processes, whatever screen is showing."""

    def __init__(self) -> None:
        self._jobs: list[tuple[Profile, Worker]] = []

    def begin(self, profile: Profile, record: Record) -> None:
        people = people_in(record.seats)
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


def tiles(profile: Profile, record: Record) -> tuple[Tile, ...]:
    """For a match's result: one, if it has left anything to practise."""
    prefix = _prefix(record)
    own = [(key, each) for key, each in profile.mistakes.items() if key.startswith(prefix)]
    found = list(filter(None, (dilemma_of(key, each) for key, each in own if each)))
    if not found:
        return ()
    count = ngettext("{n} position from this match", "{n} positions from this match", len(found))
    cards = found[0].options[-1].plan[-1].cards or found[0].view.position.discards
    return (Tile(_("To practise"), count, cards=cards[-1:]),)
