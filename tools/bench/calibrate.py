"""Holds the computer players' chances against what came true, for each tenth of their range.

    python -m tools.bench.calibrate cards|dealt|match [--count N] [--seed N]

`cards` is the chance that a rival holds an unseen card, and `dealt` how often that card is dealt to
that rival. Both are over rounds among players of all kinds. `match` is the chance of winning, over
matches among equals. It fails if a tenth is out by more than 5 points and twice its error.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import sqrt
from random import Random

from game.ai.arena.rounds import play_round
from game.ai.choices import standing
from game.ai.holdings import holdings
from game.ai.levels import computer
from game.ai.memory import recall
from game.engine.cards import without
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.engine.view import view_of
from tools.training.games import Game, game

Forecasts = Iterable[tuple[float, float]]  # a chance, and how far it came true

_DEALS = 40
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


def match(seed: int) -> Forecasts:
    chance = Random(f"match {seed}")
    rules, seats = PRESETS[chance.choice(("classic", "600"))], chance.choice((2, 2, 3))
    # Most begin part of the way through, since the chance matters most near the end.
    start = chance.choice((0, 250, 350, 400, 400))
    carried = tuple(start and min(490, start + chance.randint(-90, 90)) for _ in range(seats))
    played, said = Match.new(rules, seats, chance.getrandbits(40), carried), []
    players = [computer("master", looks_ahead=False)] * seats
    while played.winner is None:
        played = played.deal(chance.choice(rules.deal_sizes(seats)))
        played = played.with_round(play_round(played.rounds[-1], players)[0])
        for step in list(Game(played.rounds[-1], []).steps())[::7]:
            seat = step.position.turn
            said.append((seat, standing(view_of(step, seat)).win_chance))
    return [(each, seat == played.winner) for seat, each in said]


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
    parser.add_argument("--count", type=int, default=500, help="of rounds, or of matches")
    parser.add_argument("--seed", type=int, default=100_000, help="the first; fitting begins at 0")
    options = parser.parse_args()
    seeds, by_dealing = range(options.seed, options.seed + options.count), options.what == "dealt"
    lots = (
        match(seed) if options.what == "match" else cards(game(seed), by_dealing) for seed in seeds
    )
    sys.exit(not report(lots))


if __name__ == "__main__":
    main()
