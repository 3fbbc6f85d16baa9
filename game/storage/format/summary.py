"""The results of a match, kept in its save so that lists and statistics need not replay it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, groupby
from typing import NamedTuple

import msgspec

from game.engine.legal import calls
from game.engine.match import Round
from game.engine.position import Position
from game.engine.scoring import round_scores, table_points, tally
from game.memo import keep_last
from game.model.record import Record

DEEP_TAKE = 3  # cards

_scores = lru_cache(maxsize=128)(round_scores)  # so that a round's end scores no earlier one again


class Habits(NamedTuple):
    """How a person has played, counted from the moves."""

    went_out: int = 0
    deep_takes: int = 0
    calls_made: int = 0
    calls_missed: int = 0
    steals: int = 0
    caught: int = 0  # points left in the hand
    best_turn: int = 0


def together(several: Iterable[Habits]) -> Habits:
    *counts, best_turns = zip(Habits(), *several, strict=True)
    return Habits(*map(sum, counts))._replace(best_turn=max(best_turns))


@keep_last  # for each person in turn
def _positions(played: Round) -> list[Position]:
    return list(played.positions())


@lru_cache(maxsize=256)  # each round that ends has the whole match summarised again
def habits_in(played: Round, seat: int) -> Habits:
    """Of a finished round, leaving out what a stand-in did."""
    positions = _positions(played)
    is_own = [m.seat == seat and at not in played.stand_ins for at, m in enumerate(played.moves)]
    own = list(compress(played.moves, is_own))
    turns = (list(turn) for was, turn in groupby(range(len(is_own)), is_own.__getitem__) if was)
    gains = (
        table_points(positions[turn[-1] + 1], seat) - table_points(positions[turn[0]], seat)
        for turn in turns
    )
    missed: set[tuple[int, str]] = set()  # a card that lies there turn after turn is missed once
    for at, (position, move) in enumerate(zip(positions, played.moves, strict=False)):
        if position.rules.needs_calls(position.seats) and not played.is_stood_in(seat, at):
            reach = move.number if move.seat == seat and move.verb in ("take", "rummy") else 0
            row = position.discards
            places = {(len(row) - c.number, row[-c.number]) for c in calls(position, seat)}
            taken = {place for place in places if place[0] >= len(row) - reach}
            missed = (missed | places) - taken
    was_there = not played.is_stood_in(seat, len(played.moves))
    return Habits(
        went_out=was_there and played.position.went_out == seat,
        deep_takes=sum(move.verb == "take" and move.number >= DEEP_TAKE for move in own),
        calls_made=sum(move.verb == "rummy" for move in own),
        calls_missed=len(missed),
        steals=sum(move.verb == "swap" for move in own),
        caught=tally(played.position, seat).hand_points if was_there else 0,
        best_turn=max(gains, default=0),
    )


class Summary(msgspec.Struct, frozen=True):
    totals: tuple[int, ...]
    winner: int | None
    rounds: int  # dealt so far
    scores: tuple[tuple[int, ...], ...]  # each seat's, in each finished round
    habits: tuple[Habits | None, ...] | None = None  # each person's; the first release wrote none
    conceded: int | None = None


def summarise(record: Record) -> Summary:
    match, seats = record.match, record.seats
    finished = [each for each in match.rounds if each.position.over]
    scores, habits = _scores_and_habits(finished, [seat.is_person for seat in seats])
    return Summary(match.totals, record.winner, len(match.rounds), scores, habits, record.conceded)


@keep_last  # a match is summarised after every move
def _scores_and_habits(
    finished: list[Round], people: list[bool]
) -> tuple[tuple[tuple[int, ...], ...], tuple[Habits | None, ...]]:
    habits = tuple(
        together(habits_in(each, at) for each in finished) if is_person else None
        for at, is_person in enumerate(people)
    )
    return tuple(_scores(each.position) for each in finished), habits
