"""Tunes a style's weights by play on the quick table: `tune_ai.py SHARP --against STEADY SHARP`.

Each step plays a random change and its opposite on the same deals, and moves towards the better.
It needs the compiled rollouts to finish in minutes.
"""

import argparse
from random import Random
from statistics import fmean

from game.ai import styles
from game.ai.quick.rollout import TENTHS, shuffle, try_all
from game.ai.sketch import NUMBERS, sketch
from game.ai.styles import Weights, style_of
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.engine.view import masked

DEALS_A_STEP = 600
STEP_SIZES = {
    "shed": 4,
    "risk": 4,
    "draw": 100,
    "extra": 50,
    "gift": 30,
    "safe_hand": 0,
    "lurk_a_card": 25,
    "wait": 300,
    "lurk": 300,
}


class Ground:
    """One preset with one number of seats, dealt over and over."""

    def __init__(self, name: str) -> None:
        preset, seats = name.split(":")
        rules = PRESETS[preset]
        sizes = rules.deal_sizes(int(seats))
        self.dealt = sizes[len(sizes) // 3]
        opening = Match.new(rules, int(seats), 0).deal(self.dealt).position
        self.position = masked(opening, None)._replace(discards=())
        self.pack = [NUMBERS[card] for card in rules.pack(int(seats))]

    def leads(self, tried: list[Weights], rival: Weights, deals: int, seed: int) -> list[float]:
        seats, size, other = self.position.seats, self.dealt, style_of(rival)
        tables = [sketch(self.position, [style_of(w)] + [other] * (seats - 1)) for w in tried]
        start = sketch(self.position, [other] * seats)
        sums = [0] * len(tried)
        for deal in range(deals):
            seed = shuffle(self.pack, seed)
            start.turn, start.row_size, start.in_row = deal % seats, 0, 0
            start.add_to_row(self.pack[-1])
            hands = [self.pack[seat * size : (seat + 1) * size] for seat in range(seats)]
            stock = self.pack[seats * size : -1]
            for index, table in enumerate(tables):
                sums[index] += try_all([start], table, 0, hands, stock)[0]
        return [total / TENTHS / deals for total in sums]


def tune(start: Weights, rivals: list[Weights], grounds: list[Ground], steps: int) -> Weights:
    chance = Random(1)
    sizes = [
        STEP_SIZES.get(name, 0.7 if name.endswith("a_card") else 4 + abs(value) / 8)
        for name, value in start._asdict().items()
    ]
    values = [float(value) for value in start]
    for step in range(steps):
        change = [chance.choice((-size, size)) for size in sizes]
        tried = [
            Weights(*(round(v + sign * c) for v, c in zip(values, change, strict=True)))
            for sign in (1, -1)
        ]
        ground, rival = chance.choice(grounds), chance.choice(rivals)
        more, less = ground.leads(tried, rival, DEALS_A_STEP, chance.randrange(1, 1 << 30))
        rate = 0.03 * (more - less) * (1.05 - step / steps)
        values = [v + rate * c for v, c in zip(values, change, strict=True)]
    return Weights(*map(round, values))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("style")
    parser.add_argument("--against", nargs="+", required=True)
    parser.add_argument("--on", nargs="+", default=["classic:2", "family:2", "classic:4"])
    parser.add_argument("--steps", type=int, default=3000)
    args = parser.parse_args()
    start, rivals = getattr(styles, args.style), [getattr(styles, name) for name in args.against]
    grounds = [Ground(name) for name in args.on]
    tuned = tune(start, rivals, grounds, args.steps)
    print(tuned)
    for name, ground in zip(args.on, grounds, strict=True):
        leads = [ground.leads([start, tuned], rival, 20_000, 7) for rival in rivals]
        before, after = map(fmean, zip(*leads, strict=True))
        print(f"{name}: {before:+.1f} before, {after:+.1f} after")


if __name__ == "__main__":
    main()
