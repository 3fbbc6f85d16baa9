"""Plays the arena's rounds: each deal once for each rotation of the players."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from game.ai.players import Player, PlayerError, player_named
from game.engine.effects import advance
from game.engine.legal import calls
from game.engine.match import Match, Round
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import round_scores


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
            scores = round_scores(played.position)
            scores = scores[rotation:] + scores[:rotation]
            kept = match.with_round(played) if contest.keeps_records or failure else None
            outcomes.append(RoundResult(deal, rotation, scores, len(played.moves), kept, failure))
            if failure:
                return outcomes
    return outcomes


def play_round(start: Round, players: Sequence[Player]) -> tuple[Round, str | None]:
    """The round as far as it got, and what broke it off if anything did."""
    position, seats = start.position, len(players)
    moves: list[Move] = []

    def so_far() -> Round:
        return start._replace(moves=(*start.moves, *moves), position=position)

    def first_call(discarder: int) -> Move | None:
        for step in range(1, seats):
            seat = (discarder + step) % seats
            open_calls = list(calls(position, seat))
            if open_calls and (call := players[seat](position, open_calls, so_far)):
                return call
        return None

    try:
        while not position.ending:
            move = None if position.discarder is None else first_call(position.discarder)
            move = move or players[position.turn](position, [], so_far)
            assert move, "only a call can be declined"
            position = advance(position, move)
            moves.append(move)
    except PlayerError as error:
        return so_far(), str(error)
    return so_far(), None
