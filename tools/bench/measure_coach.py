"""Checks the review against play: `measure_coach.py costs [ROUNDS]` or `levels [MATCHES] [SEED]`.

`costs` plays on from mistakes, after the move made and after the best one, on the same cards.
`levels` has the levels play whole matches, and prints what the review makes of each.
"""

import sys
from math import sqrt
from statistics import fmean, stdev

from game.ai.appraisal import lead
from game.ai.coach.review import Note, review
from game.ai.coach.summary import level_like, mean_cost, split
from game.ai.levels import computer
from game.engine.debts import Plan
from game.engine.match import Match, Round
from game.engine.rules import PRESETS
from game.engine.scoring import round_scores
from game.engine.view import view_of
from game.model.seats import LEVELS, Seat

RULES = PRESETS["classic"]


def played_out(played: Round, levels: list[str]) -> Round:
    players = [computer(level, looks_ahead=False) for level in levels]
    while not (position := played.position).over:
        order = [(position.turn + step) % position.seats for step in range(position.seats)]
        calls = (players[s].call(view_of(played, s)) for s in order if position.may_call(s))
        call = next(filter(None, calls), None)
        played = played.play(call or players[position.turn].move(view_of(played, position.turn)))
    return played


def notes_on(rounds: list[Round]) -> list[Note]:
    """As for players who don't look ahead."""
    return list(review(rounds, [Seat("", "steady")] * rounds[0].start.seats, explains=False))


def mean_and_error(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {stdev(values) / sqrt(len(values)):.1f}"


def lead_after(played: Round, seat: int, moves: Plan) -> float:
    for move in moves:
        played = played.play(move)
    end = played_out(played, ["master"] * played.start.seats).position
    return lead(end, seat, round_scores(end))


def costs(rounds: int = 20) -> None:
    """Each mistake is played out once, on the real cards: so no guess at them can flatter it."""
    claimed, found = list[float](), list[float]()
    for seed in range(rounds):
        played = played_out(Match.new(RULES, 2, seed).deal().rounds[0], ["beginner", "steady"])
        for note in (note for note in notes_on([played]) if note.is_mistake):
            then = played.rewound(note.move_index)
            best, own = (lead_after(then, note.seat, moves) for moves in (note.best, note.played))
            claimed.append(note.cost)
            found.append(best - own)
        if len(found) > 1:
            said = f"claimed {fmean(claimed):.1f}, found {mean_and_error(found)}"
            print(f"{len(found)} mistakes: {said}", flush=True)


def levels(matches: int = 5, first_seed: int = 0) -> None:
    for tables in ([LEVELS[at::3] for at in range(3)], [LEVELS[at::2] for at in range(2)]):
        lucks: list[float] = []
        for number, table in enumerate(tables):
            rounds: list[Round] = []
            for seed in range(matches):
                match = Match.new(RULES, len(table), first_seed + 100 * number + seed)
                while match.winner is None:
                    match = match.deal()
                    match = match.with_round(played_out(match.rounds[-1], list(table)))
                rounds += match.rounds
            notes = [notes_on([played]) for played in rounds]
            every = [note for each in notes for note in each]
            parts = [split([each], notes[at], len(table) - 1) for at, each in enumerate(rounds)]
            lucks += [each.luck for each in parts]
            for seat, level in enumerate(table):
                cost = mean_cost(every, seat) or 0
                named = level_like(cost, len(table))
                print(f"{len(table)} seats, {level}: {cost:.2f} a choice, like {named}", flush=True)
            print(f"  {table[-1]}'s play a round: {mean_and_error([each.play for each in parts])}")
        print(f"  the stronger seat's luck in {len(lucks)} rounds: {mean_and_error(lucks)}")


if __name__ == "__main__":
    numbers = map(int, sys.argv[2:])
    (costs if sys.argv[1] == "costs" else levels)(*numbers)
