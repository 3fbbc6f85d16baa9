"""Plays the arena's rounds: each deal once for each rotation of the players."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from game.ai.arena.entrants import player_named
from game.ai.arena.ways import Ways, ways_of
from game.ai.players import Player, PlayerError
from game.engine.effects import advance
from game.engine.legal import calls
from game.engine.match import Match, Round
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import round_scores
from game.engine.view import View, masked


class Contest(NamedTuple):
    players: tuple[str, ...]
    rules: Rules
    seed: int
    keeps_records: bool = False

    def seated(self, rotation: int) -> tuple[str, ...]:
        """Each rotation moves every player one seat clockwise."""
        cut = len(self.players) - rotation
        return self.players[cut:] + self.players[:cut]


class RoundResult(NamedTuple):
    deal: int
    rotation: int
    scores: tuple[int, ...]  # in the order that the players were given
    ways: tuple[Ways, ...]  # likewise
    moves: int
    match: Match | None  # only where it is wanted: it is costly to send between processes
    failure: str | None


def play_deals(contest: Contest, deals: range) -> list[RoundResult]:
    """Stops at the first failure."""
    outcomes = []
    for deal in deals:
        chance = random.Random(f"{contest.seed} {deal}")
        seats, number = len(contest.players), chance.randrange(10**9)
        size = chance.choice(contest.rules.deal_sizes(seats))
        match = Match.new(contest.rules, seats, number).deal(size)
        random.seed(number)  # so that outside bots that use it repeat too
        for rotation in range(seats):
            players = [player_named(name, chance) for name in contest.seated(rotation)]
            played, failure = play_round(match.rounds[0], players)
            scores, ways = round_scores(played.position), ways_of(played)
            scores, ways = scores[rotation:] + scores[:rotation], ways[rotation:] + ways[:rotation]
            kept = match.with_round(played) if contest.keeps_records or failure else None
            moves = len(played.moves)
            outcomes.append(RoundResult(deal, rotation, scores, ways, moves, kept, failure))
            if failure:
                return outcomes
    return outcomes


def play_round(start: Round, players: Sequence[Player]) -> tuple[Round, str | None]:
    """The round as far as it got, and what broke it off if anything did."""
    position, moves, failure = start.position, start.moves, None

    def view(seat: int) -> View:
        seen, row = masked(position, seat), start.deal.discards
        return View(seat, seen, start.totals_before, row, moves, start.number)

    def first_call(discarder: int) -> Move | None:
        for step in range(1, len(players)):
            seat = (discarder + step) % len(players)
            if any(calls(position, seat)) and (call := players[seat].call(view(seat))):
                return call
        return None

    try:
        while not position.ending:
            move = None if position.discarder is None else first_call(position.discarder)
            move = move or players[position.turn].move(view(position.turn))
            position = advance(position, move)
            moves += (move,)
    except PlayerError as error:
        failure = str(error)
    return start._replace(moves=moves, position=position), failure
