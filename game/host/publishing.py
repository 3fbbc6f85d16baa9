"""What of a match may be shown. Every card in a snapshot passes through here."""

from functools import lru_cache

from game.engine.cards import HIDDEN, Cards
from game.engine.match import Match, Round
from game.engine.position import Position
from game.engine.view import View, masked, seen_in_hands, view_of
from game.host.messages.deeds import Deed, deed_of
from game.host.messages.scoreboard import FinishedRound, Scoreboard
from game.storage.record import Record


def finished_rounds(match: Match) -> tuple[Round, ...]:
    return match.rounds[:-1] if match.in_round else match.rounds


def scoreboard_of(record: Record) -> Scoreboard:
    match = record.match
    rounds = _scored(finished_rounds(match))
    return Scoreboard(match.rules, record.seats, match.carried, rounds, record.winner)


@lru_cache(maxsize=1)  # every seat is told the same, after every move
def _scored(rounds: tuple[Round, ...]) -> tuple[FinishedRound, ...]:
    return tuple(FinishedRound(hands_up(each.position), each.totals) for each in rounds)


def hands_up(position: Position) -> Position:
    return position._replace(stock=(HIDDEN,) * len(position.stock))


def view_for(played: Round, seat: int | None) -> View:
    """An onlooker looks from seat 0, and sees no hand."""
    position = played.position
    shown = hands_up(position) if position.over else masked(position, seat)
    return view_of(played, seat or 0)._replace(position=shown)


@lru_cache(maxsize=1)
def seen_in(played: Round) -> tuple[Cards, ...]:
    return seen_in_hands(played)


@lru_cache(maxsize=1)
def deeds_of(played: Round) -> tuple[Deed, ...]:
    return tuple(map(deed_of, played.positions(), played.moves))
