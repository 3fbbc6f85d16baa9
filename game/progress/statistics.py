"""A player's results, worked out afresh from the matches, so that none is lost or doubled."""

from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from game.engine.rules import Rules
from game.model.seats import LEVELS, PERSON, Seat, people_in
from game.storage.format.summary import Habits
from game.storage.matches.entries import Entry
from game.storage.profiles.profile import Profile
from game.words.names import is_same

OPPONENTS = (PERSON, *LEVELS)


class Outcome(NamedTuple):
    """How a match has gone for the player. With partners, scores are the team's."""

    when: datetime
    rules: Rules
    level: str  # of the strongest computer opponent; PERSON where there is none
    assisted: bool
    won: bool | None  # None while it is unfinished
    average_round: float | None  # None if it was conceded before any round ended
    scores: tuple[int, ...]  # in each finished round that no other copy has counted
    rounds_won: int  # those in which it outscored every other side
    habits: Habits
    seats: tuple[Seat, ...]
    ahead_of: dict[int, bool]  # for each rival's seat, once the match is over


class Point(NamedTuple):
    """A finished match, for a chart over time."""

    when: datetime
    won: bool
    average_round: float | None  # in this match
    win_rate: float  # so far, from 0 to 1


class Statistics(NamedTuple):
    matches: int  # finished ones; rounds count as soon as they end
    matches_won: int
    rounds: int
    rounds_won: int
    average_round: float | None
    best_round: int | None
    streak: int  # matches won in a row up to now; negative for matches lost
    best_streak: int
    series: tuple[Point, ...]


def outcomes_of(profile: Profile, entries: Iterable[Entry]) -> list[Outcome]:
    return outcomes(entries, profile.name, profile.matches.guest_lists.seats_by_match())


def outcomes(
    entries: Iterable[Entry], name: str, guests: Mapping[str, Container[int]] = {}
) -> list[Outcome]:
    """Oldest first, for the person's seat of that name, or else the first that was no guest's.

    Copies of one match count each round once, even if one is older or they have since parted.
    """
    played, own = [], {}
    for entry in entries:
        people = people_in(entry.seats)
        seats = [at for at in people if is_same(entry.seats[at].name, name)]
        seats += [at for at in people if at not in guests.get(entry.id, ())]
        if seats and (entry.scores or entry.finished):
            played.append(entry)
            own[entry.id] = seats[0]
    played.sort(key=lambda each: (not each.finished, -len(each.scores), each.last_played))
    counted: dict[Hashable, _Rounds] = {}
    found = []
    for entry in played:
        table = (entry.seed, entry.rules, tuple(seat.player for seat in entry.seats))
        rounds, repeated = counted.setdefault(table, _Rounds()), 0
        for scores in entry.scores:
            repeated += scores in rounds
            rounds = rounds.setdefault(scores, _Rounds())
        if repeated < len(entry.scores) or not entry.scores:
            found.append(_outcome(entry, own[entry.id], repeated))
    return sorted(found, key=lambda outcome: outcome.when)


class _Rounds(dict[tuple[int, ...], "_Rounds"]):
    """The scores that a round has had, each with what has followed it."""


def _outcome(entry: Entry, seat: int, repeated: int) -> Outcome:
    seats = entry.seats
    teams = [entry.rules.team(seat, len(seats)) for seat in range(len(seats))]
    own = teams[seat]
    rivals = [at for at, team in enumerate(teams) if team != own]
    scores, wins = [], []
    for each in entry.scores:
        sides = dict.fromkeys(teams, 0)
        for team, score in zip(teams, each, strict=True):
            sides[team] += score
        scores.append(sides.pop(own))
        wins.append(scores[-1] > max(sides.values()))
    level = max((seats[at].player for at in rivals), key=OPPONENTS.index)
    won = entry.winner == own if entry.finished else None
    about = (entry.last_played, entry.rules, level, entry.assisted)
    rounds = (_average(scores), tuple(scores[repeated:]), sum(wins[repeated:]))
    habits = entry.habits[seat] if entry.habits and not repeated else None
    ahead_of = {at: _is_ahead(entry, teams, own, teams[at]) for at in rivals if entry.finished}
    return Outcome(*about, won, *rounds, habits or Habits(), seats, ahead_of)


def _is_ahead(entry: Entry, teams: list[int], own: int, other: int) -> bool:
    if entry.conceded is not None and teams[entry.conceded] in (own, other):
        return teams[entry.conceded] == other
    if entry.winner in (own, other):
        return entry.winner == own
    return entry.totals[own] > entry.totals[other]


def matching(
    results: Sequence[Outcome], rules: Rules | None, level: str | None, assisted: bool
) -> list[Outcome]:
    """Those with these rules and that opponent; None stands for any."""
    return [
        each
        for each in results
        if rules in (None, each.rules) and level in (None, each.level) and each.assisted == assisted
    ]


def statistics(
    results: Sequence[Outcome],
    rules: Rules | None = None,
    level: str | None = None,
    assisted: bool = False,
) -> Statistics:
    chosen = matching(results, rules, level, assisted)
    scores = [score for each in chosen for score in each.scores]
    series: list[Point] = []
    wins = 0
    for each in chosen:
        if each.won is not None:
            wins += each.won
            series.append(Point(each.when, each.won, each.average_round, wins / (len(series) + 1)))
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(p.won for p in series)]
    return Statistics(
        matches=len(series),
        matches_won=wins,
        rounds=len(scores),
        rounds_won=sum(each.rounds_won for each in chosen),
        average_round=_average(scores),
        best_round=max(scores, default=None),
        streak=runs[-1] if runs else 0,
        best_streak=max([0, *runs]),
        series=tuple(series),
    )


def _average(scores: Sequence[int]) -> float | None:
    return sum(scores) / len(scores) if scores else None
