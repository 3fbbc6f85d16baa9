"""Works out the levels' ratings in game/progress/rating.py from the arena."""

from itertools import pairwise
from math import log10, sqrt
from statistics import NormalDist

from game.ai.arena.rounds import Contest, play_deals
from game.ai.arena.standings import summary
from game.engine.rules import PRESETS
from game.model.seats import LEVELS

LOWEST, DEALS, SEED = 800, 200, 77


def gap(stronger: str, weaker: str) -> float:
    """The share of rounds won gives the lead in spreads, which grows as the root of the rounds."""
    outcomes = play_deals(Contest((stronger, weaker), PRESETS["classic"], SEED), range(DEALS))
    player, normal = summary((stronger, weaker), outcomes)["players"][0], NormalDist()
    rounds = PRESETS["classic"].target / player["score"]
    matches_won = normal.cdf(normal.inv_cdf(player["won"]) * sqrt(rounds))
    return 400 * log10(matches_won / (1 - matches_won))


def main() -> None:
    rating = float(LOWEST)
    print(LEVELS[0], LOWEST)
    for weaker, stronger in pairwise(LEVELS):
        rating += gap(stronger, weaker)
        print(stronger, int(round(rating, -1)), flush=True)


if __name__ == "__main__":
    main()
