"""Holds the computer players' chances against what came true, for each tenth of their range.

    python -m tools.bench.calibrate cards|dealt|match [--count N] [--seed N]

`cards` is the chance that a rival holds an unseen card, and `dealt` how often that card is dealt to
that rival. Both are over rounds among players of all kinds. `match` is the chance of winning, over
rounds among equals. It fails if a tenth is out by more than 5 points and twice its error.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import sqrt
from operator import add
from random import Random

from game.ai.arena.rounds import play_round
from game.ai.choices import standing
from game.ai.holdings import holdings
from game.ai.levels import computer
from game.ai.memory import recall
from game.engine.cards import without
from game.engine.match import Match, Round
from game.engine.rules import PRESETS, Rules
from game.engine.scoring import round_scores, totals_after, winner
from game.engine.view import view_of
from tools.training.games import Game, game

Forecasts = Iterable[tuple[float, float]]  # a chance, and how far it came true

_TABLES = ("classic", 2), ("600", 2), ("classic", 3), ("600", 3)
_DEALS, _ENDINGS = 40, 6
_MOST_MISS = 0.05


def cards(played: Game, by_dealing: bool) -> Forecasts:
    for step in list(played.steps())[:: 23 if by_dealing else 5]:
        view = view_of(step, step.position.turn)
        known = holdings(view, memory := recall(view))
        deals = [known.dealt(seed) for seed in range(_DEALS * by_dealing)]
        for seat, shown in enumerate(memory.shown):
            held = without(step.position.hands[seat], shown) if seat != view.seat else ()
            given = Counter(card for deal in deals for card in deal.hands[seat][len(shown) :])
            for card, chance in known.chances(seat).items() if held else ():
                copies = memory.unseen.count(card)
                yield chance, (given[card] / _DEALS if by_dealing else held.count(card)) / copies


def matches(seeds: range) -> Iterator[Forecasts]:
    """Each round gets made-up totals, and other rounds' scores follow until the match is won."""
    for at, (preset, seats) in enumerate(_TABLES):
        rounds = [_among_equals(PRESETS[preset], seats, seed) for seed in seeds[at :: len(_TABLES)]]
        scores = [round_scores(each.position) for each in rounds]
        for played in rounds:
            chance = Random(repr(played.deal.stock))
            steps = list(Game(played, []).steps())
            yield [_forecast(chance.choice(steps), played, scores, chance) for _ in range(8)]


def _among_equals(rules: Rules, seats: int, seed: int) -> Round:
    start = Match.new(rules, seats, seed).deal(Random(seed).choice(rules.deal_sizes(seats)))
    return play_round(start.rounds[0], [computer("master", looks_ahead=False)] * seats)[0]


def _forecast(
    step: Round, played: Round, later: list[tuple[int, ...]], chance: Random
) -> tuple[float, float]:
    end, seat, wins = played.position, step.position.turn, 0
    short = chance.choice((450, 250, 150, 100, 80))  # it matters most near the end
    before = tuple(end.rules.target - max(5, short + chance.randint(-90, 90)) for _ in end.hands)
    for _ in range(_ENDINGS):
        totals, count = list(totals_after(before, end)), 1
        while (won := winner(totals, count, end)) is None:
            scores = chance.sample(chance.choice(later), end.seats)
            totals, count = list(map(add, totals, scores)), count + 1
        wins += won == seat
    said = standing(view_of(step._replace(totals_before=before), seat)).win_chance
    return said, wins / _ENDINGS


def report(lots: Iterable[Forecasts]) -> bool:
    """The forecasts of one lot share its luck, so the errors are over lots."""
    tenths: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for lot in lots:
        for tenth, count, said, true in _sums(lot):
            tenths[tenth].append((count, said, true))
    is_sound = True
    for tenth, sums in sorted(tenths.items()):
        count, said, true = map(sum, zip(*sums, strict=True))
        miss = (true - said) / count
        error = sqrt(sum((t - s - miss * c) ** 2 for c, s, t in sums)) / count
        is_sound &= abs(miss) <= max(_MOST_MISS, 2 * error)
        figures = f"said {said / count:6.1%}, was {true / count:6.1%} ± {error:.1%}"
        print(f"{10 * tenth:>2} to {10 * tenth + 10:<3} {count:>9,}  {figures}", flush=True)
    return is_sound


def _sums(lot: Forecasts) -> Iterator[tuple[int, int, float, float]]:
    found = defaultdict(list)
    for said, true in lot:
        found[min(9, int(10 * said))].append((said, true))
    for tenth, pairs in found.items():
        yield tenth, len(pairs), sum(each[0] for each in pairs), sum(each[1] for each in pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("cards", "dealt", "match"))
    parser.add_argument("--count", type=int, default=500, help="of rounds")
    parser.add_argument("--seed", type=int, default=100_000, help="the first; fitting begins at 0")
    options = parser.parse_args()
    seeds, by_dealing = range(options.seed, options.seed + options.count), options.what == "dealt"
    by_cards = (cards(game(seed), by_dealing) for seed in seeds)
    lots = matches(seeds) if options.what == "match" else by_cards
    sys.exit(not report(lots))


if __name__ == "__main__":
    main()
