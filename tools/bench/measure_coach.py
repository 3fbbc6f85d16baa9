"""Checks the review against play, under the Classic rules.

    python -m tools.bench.measure_coach costs|luck|levels [--count N] [--seed N]

`costs` plays on from the mistakes of N rounds, after the move made and after the best one.
`luck` splits the results of N deals between unequal players, for two seats and for three.
`levels` has each level play N whole matches, and prints what the review makes of it.
"""

import argparse
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev

from game.ai.appraisal import lead
from game.ai.arena.rounds import play_round
from game.ai.coach.review import Note, review
from game.ai.coach.summary import Split, level_like, mean_cost, split
from game.ai.levels import computer
from game.engine.match import Match, Round
from game.engine.moves import Plan
from game.engine.rules import PRESETS
from game.engine.scoring import round_scores
from game.model.seats import LEVELS, Seat

RULES = PRESETS["classic"]
# Each level sits once at a table for two, and once at one for three. The strongest comes last.
DUELS, TRIOS = [LEVELS[at::3] for at in range(3)], [LEVELS[at::2] for at in range(2)]


def played_out(played: Round, levels: Sequence[str], looks_ahead: bool) -> Round:
    return play_round(played, [computer(level, looks_ahead=looks_ahead) for level in levels])[0]


def notes_on(played: Round, levels: Sequence[str]) -> list[Note]:
    return list(review([played], [Seat("", level) for level in levels], explains=False))


def first_round(seats: int, seed: int) -> Round:
    return Match.new(RULES, seats, seed).deal().rounds[0]


def mean_and_error(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {stdev(values) / sqrt(len(values)):.1f}"


def lead_after(played: Round, seat: int, moves: Plan) -> float:
    for move in moves:
        played = played.play(move)
    end = played_out(played, ["master"] * played.start.seats, looks_ahead=False).position
    return lead(end, seat, round_scores(end))


def costs(seeds: range) -> None:
    """Each mistake is played out once, on the real cards: so no guess at them can flatter it."""
    claimed, found = list[float](), list[float]()
    for seed in seeds:
        table = DUELS[seed % len(DUELS)]
        played = played_out(first_round(2, seed), table, looks_ahead=False)
        for note in (note for note in notes_on(played, table) if note.is_mistake):
            then = played.rewound(note.move_index)
            best, own = (lead_after(then, note.seat, moves) for moves in (note.best, note.played))
            claimed.append(note.cost)
            found.append(best - own)
    print(f"{len(found)} mistakes: claimed {fmean(claimed):.1f}, found {mean_and_error(found)}")


def splits_of(table: Sequence[str], seed: int) -> Iterator[Split]:
    """The strongest player's, with one deal played from each seat."""
    for turn in range(len(table)):
        seated = (*table[turn:], *table[:turn])
        played = played_out(first_round(len(table), seed), seated, looks_ahead=False)
        yield split([played], notes_on(played, seated), seated.index(table[-1]))


def luck(seeds: range) -> None:
    """Luck adds up to nought over a table, so this is that of its strongest seat."""
    for tables in (DUELS, TRIOS):
        deals = [list(splits_of(tables[seed % len(tables)], seed)) for seed in seeds]
        play = mean_and_error([fmean(each.play for each in deal) for deal in deals])
        lucks = mean_and_error([fmean(each.luck for each in deal) for deal in deals])
        print(f"{len(tables[0])} seats: play {play}, luck {lucks}", flush=True)


def levels(seeds: range) -> None:
    for number, table in enumerate(DUELS + TRIOS):
        notes: list[Note] = []
        for seed in seeds:
            match = Match.new(RULES, len(table), 10 * seed + number)
            while match.winner is None:
                match = match.deal()
                match = match.with_round(played_out(match.rounds[-1], table, looks_ahead=True))
                notes += notes_on(match.rounds[-1], table)
        for seat, level in enumerate(table):
            cost = mean_cost(notes, seat) or 0
            named = level_like(cost, len(table))
            print(f"{len(table)} seats, {level}: {cost:.2f} a choice, like {named}", flush=True)


def main() -> None:
    checks = {check.__name__: check for check in (costs, luck, levels)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--count", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    options = parser.parse_args()
    checks[options.check](range(options.seed, options.seed + options.count))


if __name__ == "__main__":
    main()
