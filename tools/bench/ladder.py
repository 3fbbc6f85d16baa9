"""Each level's lead over each of the three bots in tools/bots, and the mean of the three.

    python tools/bench/ladder.py [LEVEL…] --rules PRESET --seats N --deals N [--bots FILE…]

With more than two seats, the level sits among copies of the bot.
"""

import argparse
from pathlib import Path
from statistics import fmean, stdev

from game.ai.arena.rounds import Contest, play_deals
from game.ai.arena.standings import summary
from game.engine.rules import PRESETS
from game.model.seats import LEVELS

BOTS = sorted((Path(__file__).parents[1] / "bots").glob("*.py"))


def measure(level: str, bots: list[Path], preset: str, seats: int, deals: int, seed: int) -> str:
    figures, by_deal = [], [0.0] * deals
    for bot in bots:
        players = (level, *[str(bot)] * (seats - 1))
        outcomes = play_deals(Contest(players, PRESETS[preset], seed), range(deals))
        row = summary(players, outcomes)["players"][0]
        figures.append(
            f"{bot.stem} {row['lead']:+.1f} ± {row['lead_error']:.1f} ({row['won']:.0%})"
        )
        for outcome in outcomes:
            lead = outcome.scores[0] - fmean(outcome.scores[1:])
            by_deal[outcome.deal] += lead / seats / len(bots)
    mean = f"mean {fmean(by_deal):+.1f} ± {stdev(by_deal) / deals**0.5:.1f}"
    return "   ".join([f"{level:<9}", mean, *figures])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", default=list(LEVELS))
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--bots", nargs="+", type=Path, default=BOTS)
    options = parser.parse_args()
    for level in options.levels:
        print(
            measure(level, options.bots, options.rules, options.seats, options.deals, options.seed),
            flush=True,
        )


if __name__ == "__main__":
    main()
