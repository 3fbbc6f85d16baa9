"""Who is playing whom, and how the match stands, for the scenes that show scores."""

from collections.abc import Sequence

import pygame

from game.engine.match import Match, Round
from game.engine.rules import Rules
from game.storage.record import Record
from game.storage.seats import Seat
from game.ui import theme
from game.ui.chart import Line, chart


def sides(rules: Rules, seats: Sequence[Seat]) -> dict[int, str]:
    """The name of each player, or of each partnership, by its lowest seat."""
    teams: dict[int, list[str]] = {}
    for index, seat in enumerate(seats):
        teams.setdefault(rules.team(index, len(seats)), []).append(seat.name)
    return {team: " & ".join(names) for team, names in teams.items()}


def wins(side: str, several: bool) -> str:
    """ "North wins", "You win", "Ann & Bo win"."""
    return f"{side} {'win' if several or side == 'You' else 'wins'}"


def finished_rounds(match: Match) -> Sequence[Round]:
    return match.rounds[:-1] if match.in_round else match.rounds


def race_chart(record: Record, size: tuple[int, int], scale: float) -> pygame.Surface:
    match, rules = record.match, record.match.rules
    history = [match.carried, *(played.totals for played in finished_rounds(match))]
    lines = [
        Line(name, [totals[team] for totals in history], theme.SEATS[team])
        for team, name in sides(rules, record.seats).items()
    ]
    steps = ["Start", *map(str, range(1, len(history)))]
    goal = None if rules.rounds else (f"Target {rules.target:,}", rules.target)
    return chart(size, scale, lines, steps, goal)
