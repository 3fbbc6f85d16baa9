"""Plays the tour's visits with a computer in the player's seat. Nobody looks ahead.

    python tools/bench/play_tour.py order [HOST…] --visits N
    python tools/bench/play_tour.py stars [HOST…] --visits N

`order` seats `steady`, `sharp` and `wily` in turn, and fails if they win a visit more often than
an earlier one, by over two standard errors.
`stars` seats `master`, and fails if there is a star that it never earns.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from math import hypot, sqrt
from random import Random
from statistics import fmean

from game.ai.arena.rounds import play_round
from game.ai.levels import computer
from game.engine.match import Match
from game.host.computers import pause
from game.model.record import Record
from game.model.seats import Seat
from game.model.settings import Settings
from game.progress.feats import YOUR_SEAT
from game.progress.tour import Table, tour

PLAYERS = {"order": ("steady", "sharp", "wily"), "stars": ("master",)}
SECONDS_A_MOVE, SECONDS_A_COUNT = 5, 15  # guesses at a person's pace


def play(table: Table, level: str, chance: Random) -> Record:
    record = table.visit(Seat("", level))
    players = [computer(seat.player, seat.character, looks_ahead=False) for seat in record.seats]
    match = Match.new(record.match.rules, len(players), chance.getrandbits(64))
    while match.winner is None:
        dealer = match.next_dealer
        match = match.deal(players[dealer].deal_size(match.rules, match.totals, dealer, chance))
        match = match.with_round(play_round(match.rounds[-1], players)[0])
    return replace(record, match=match)


def minutes(match: Match) -> float:
    seconds = SECONDS_A_COUNT * len(match.rounds) + sum(
        SECONDS_A_MOVE
        if move.seat == YOUR_SEAT
        else pause(played._replace(moves=(move,)), Settings(), after_a_person=False)
        for played in match.rounds
        for move in played.moves
    )
    return seconds / 60


def error(share: float, visits: int) -> float:
    return sqrt(share * (1 - share) / visits)


def measure(table: Table, levels: Sequence[str], visits: int, seed: int) -> list[float]:
    """The share of visits in which each star is earned."""
    chance = Random(f"{seed} {table.host}")
    records = [play(table, levels[at % len(levels)], chance) for at in range(visits)]
    earned = [table.result_of(record).stars for record in records]
    won, *feats = (fmean(star in each for each in earned) for star in table.stars)
    print(
        f"{table.host:<9} won {won:4.0%} ± {100 * error(won, visits):.0f}",
        f"{fmean(minutes(record.match) for record in records):4.1f} minutes",
        *(f"{star} {share:.0%}" for star, share in zip(table.stars[1:], feats, strict=True)),
        sep="   ",
        flush=True,
    )
    return [won, *feats]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=PLAYERS)
    parser.add_argument("hosts", nargs="*", metavar="HOST")
    parser.add_argument("--visits", type=int, default=60)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_intermixed_args()
    shares = {
        table.host: measure(table, PLAYERS[options.check], options.visits, options.seed)
        for table in tour().tables
        if table.host in options.hosts or not options.hosts
    }
    if options.check == "order":
        won = {host: each[0] for host, each in shares.items()}
        errors = {host: error(share, options.visits) for host, share in won.items()}
        pairs = combinations(won, 2)
        faults = [b for a, b in pairs if won[b] - won[a] > 2 * hypot(errors[a], errors[b])]
    else:
        faults = [host for host in shares if not all(shares[host])]
    if faults:
        raise SystemExit(f"The check fails at: {', '.join(faults)}")


if __name__ == "__main__":
    main()
