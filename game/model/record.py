"""A match with who plays it, which is all that a save holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from game.engine.cards import Cards
from game.engine.deals import secret_seed
from game.engine.match import Match
from game.engine.rules import Rules
from game.model.characters import CHARACTERS
from game.model.seats import Seat, told_apart
from game.words import _
from game.words.dates import long_date

MOST_ROUNDS = 1_000
MOST_MOVES = 100_000
_LONG_ROUND = 2_000  # moves


@dataclass(frozen=True, slots=True)
class UnknownKeys:
    """What a file holds that we make nothing of, kept to be written back."""

    top: dict[str, Any] = field(default_factory=dict)
    seats: Mapping[int, dict[str, Any]] = field(default_factory=dict)
    rounds: Mapping[int, dict[str, Any]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Record:
    match: Match
    seats: tuple[Seat, ...]
    title: str = ""
    orders: Mapping[int, Cards] = field(default_factory=dict)  # how each person holds their hand
    assisted: bool = False
    version: int | None = field(default=None, compare=False)  # what guests, if any, were last told
    last_played: datetime | None = field(default=None, compare=False)
    unknown: UnknownKeys = field(default_factory=UnknownKeys, compare=False)
    conceded: int | None = None  # the seat that gave up
    day: date | None = None  # whose deal it is
    is_unseen: bool = field(default=False, compare=False)  # has just been shuffled; never stored
    groups: Mapping[int, tuple[int, ...]] = field(default_factory=dict)  # their sizes, in `orders`
    visit: str | None = None  # the character at whose table of the tour it is played
    ended: bool = False  # early, by whoever hosted it

    @classmethod
    def shuffled(cls, rules: Rules, seats: tuple[Seat, ...]) -> "Record":
        """A new match, on cards that nobody chose."""
        return cls(Match.new(rules, len(seats), secret_seed()), seats, is_unseen=True)

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats as they are shown."""
        return told_apart(self.seats)

    @property
    def is_cut_short(self) -> bool:
        return self.ended or self.conceded is not None

    @property
    def leaders(self) -> list[int]:
        """The sides with the highest total, leaving out one that has conceded."""
        match = self.match
        teams = {match.rules.team(seat, match.seats) for seat in range(match.seats)}
        if self.conceded is not None:
            teams.remove(match.rules.team(self.conceded, match.seats))
        best = max(match.totals[team] for team in teams)
        return sorted(team for team in teams if match.totals[team] == best)

    @property
    def winner(self) -> int | None:
        return self.leaders[0] if self.is_cut_short else self.match.winner


def divides(sizes: tuple[int, ...], cards: Cards) -> bool:
    """Whether groups of these sizes hold just those cards, or there are no groups."""
    return not sizes or (min(sizes) > 0 and sum(sizes) == len(cards))


def title_of_day(day: date) -> str:
    return _("Deal of {date}", date=long_date(day))


def title_of_visit(host: str) -> str:
    return _("A visit to {host}", host=CHARACTERS[host].name)


def shown_title(title: str, day: date | None, visit: str | None) -> str:
    """A title that the game gives is stored in English, and becomes a message again here."""
    given = title_of_day(day) if day else title_of_visit(visit) if visit in CHARACTERS else title
    return given if title == given else title


def has_room_for_a_round(match: Match) -> bool:
    return len(match.rounds) < MOST_ROUNDS and move_count(match) + _LONG_ROUND <= MOST_MOVES


def move_count(match: Match) -> int:
    return sum(len(played.moves) for played in match.rounds)
