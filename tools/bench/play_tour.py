"""Plays the tour's visits with a computer in the player's seat. Nobody looks ahead.

    python tools/bench/play_tour.py order [HOST…] --visits N
    python tools/bench/play_tour.py stars [HOST…] --visits N

`order` seats `steady`, `sharp` and `wily` in turn, and fails if they win a visit more often than
an earlier one, by over two standard errors. `stars` seats `master` until it has all three stars,
and fails if that takes more than N visits.
"""

import argparse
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

PLAYERS = ("steady", "sharp", "wily")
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


def share_won(table: Table, visits: int, chance: Random) -> tuple[float, float]:
    """With its standard error."""
    records = [play(table, PLAYERS[at % len(PLAYERS)], chance) for at in range(visits)]
    earned = [table.result_of(record).stars for record in records]
    won, *feats = (fmean(star in each for each in earned) for star in table.stars)
    error = sqrt(won * (1 - won) / visits)
    print(
        f"{table.host:<9} won {won:4.0%} ± {100 * error:.0f}",
        f"{fmean(minutes(record.match) for record in records):4.1f} minutes",
        *(f"{star} {share:.0%}" for star, share in zip(table.stars[1:], feats, strict=True)),
        sep="   ",
        flush=True,
    )
    return won, error


def earns_every_star(table: Table, visits: int, chance: Random) -> bool:
    firsts: dict[str, int] = {}
    for visit in range(1, visits + 1):
        firsts = dict.fromkeys(table.result_of(play(table, "master", chance)).stars, visit) | firsts
        if len(firsts) == len(table.stars):
            break
    found = (f"{star} in visit {firsts.get(star)}" for star in table.stars)
    print(f"{table.host:<9}", *found, sep="   ", flush=True)
    return len(firsts) == len(table.stars)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=("order", "stars"))
    parser.add_argument("hosts", nargs="*", metavar="HOST")
    parser.add_argument("--visits", type=int, default=60)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_intermixed_args()
    runs = {
        table.host: (table, options.visits, Random(f"{options.seed} {table.host}"))
        for table in tour().tables
        if table.host in options.hosts or not options.hosts
    }
    if options.check == "order":
        won = {host: share_won(*run) for host, run in runs.items()}
        pairs = ((won[first], won[later], later) for first, later in combinations(won, 2))
        faults = [host for a, b, host in pairs if b[0] - a[0] > 2 * hypot(a[1], b[1])]
    else:
        faults = [host for host, run in runs.items() if not earns_every_star(*run)]
    if faults:
        raise SystemExit(f"The check fails at: {', '.join(dict.fromkeys(faults))}")


if __name__ == "__main__":
    main()
