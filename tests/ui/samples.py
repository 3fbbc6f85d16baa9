"""Matches to show in the menus, played quickly by a greedy rule."""

from dataclasses import replace
from functools import cache

from game.engine.legal import legal_moves
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.model.record import Record
from game.storage.format.record import usual_seats


def play_round(match, size=None):
    match = match.deal(size)
    while match.in_round:
        moves = legal_moves(match.position)
        match = match.play(next(m for m in moves if m.verb not in ("take", "rummy", "swap")))
    return match


@cache
def sample(preset="classic", seats=3, rounds=2, seed=7, size=None, level="steady", **switches):
    """A record of this many finished rounds, or fewer if somebody wins."""
    match = Match.new(replace(PRESETS[preset], **switches), seats, seed)
    while len(match.rounds) < rounds and match.winner is None:
        match = play_round(match, size)
    players = [s if s.is_person else replace(s, player=level) for s in usual_seats(seats)]
    return Record(match, tuple(players))


def finished(**options):
    return sample(rounds=50, target=120, **options)


def mid_round(record):
    return replace(record, match=record.match.deal())
