"""Remakes the small networks in assets/networks, from rounds that the engine plays.

    python -m tools.training.fit [NETWORK…] [--rounds N]

It needs the `train` extra. "hand" corrects "card", so remake it whenever that is remade.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from math import pi, sqrt
from random import Random

import numpy as np

from game.ai.appraisal import Appraiser, lead, no_choice
from game.ai.holdings import card_inputs, clues_to, holdings
from game.ai.memory import just_taken, recall
from game.ai.plays import Candidate
from game.ai.search.dealing import draw, hand_inputs
from game.ai.search.discarding import discard_inputs
from game.ai.search.table import discards
from game.ai.value.masks import all_of
from game.ai.value.network import FOLDER
from game.ai.value.prospects import fate_inputs
from game.ai.value.reading import BITS, mask_of, row_of
from game.ai.value.sketch import Inputs
from game.engine.cards import JOKER, card_of, without
from game.engine.scoring import round_scores, table_scores
from game.engine.view import view_of
from tools.training.games import Game, game
from tools.training.learner import Learner

Examples = Iterator[tuple[Inputs, float]]

_BATCH, _STEPS = 512, 12_000


def _cards(played: Game, chance: Random) -> Examples:
    """Whether a rival held each unseen card."""
    for step in played.steps():
        if chance.random() < 0.12:
            view = view_of(step, step.position.turn)
            memory, seat = recall(view), _a_rival(view.seat, view.position.seats, chance)
            if (clues := clues_to(view, memory, seat)).hidden:
                held = without(step.position.hands[seat], memory.shown[seat])
                shares = (held.count(card) / memory.unseen.count(card) for card in memory.unseen)
                yield from zip(card_inputs(view, memory, seat, clues), shares, strict=True)


def _hands(played: Game, chance: Random) -> Examples:
    """A rival's true hand, against one that is dealt card by card."""
    for step in played.steps():
        if not step.position.drawn and chance.random() < 0.6:
            view = view_of(step, step.position.turn)
            memory, seat = recall(view), _a_rival(view.seat, view.position.seats, chance)
            odds = holdings(view, memory).odds
            if (clues := odds.clues[seat]).hidden:
                held = without(step.position.hands[seat], memory.shown[seat])
                yield hand_inputs(odds, clues, mask_of(held)), 1
                places, dice = list(range(len(odds.cards))), [chance.randrange(1, 2**30)]
                guess = draw(places, odds.chances[seat], clues.hidden, dice)
                yield hand_inputs(odds, clues, all_of([odds.cards[at] for at in guess])), 0


def _discards(played: Game, chance: Random) -> Examples:
    """Whether `master` threw each card that it held."""
    for step, move in zip(played.steps(), played.played.moves, strict=True):
        if move.verb == "discard" and played.players[move.seat] == "master":
            view = view_of(step, move.seat)
            appraiser, taken = Appraiser(view, recall(view)), just_taken(view)
            sketch = appraiser.sketch(Candidate((), view.position))
            cards = discards(sketch.hand, BITS[taken] if taken else 0)
            inputs = discard_inputs(appraiser.setting, sketch, row_of(view.position), cards)
            yield from zip(inputs, (card == BITS[move.cards[0]] for card in cards), strict=True)


def _moments(played: Game, chance: Random) -> Iterator[tuple[Appraiser, Candidate]]:
    """A few of those at which a position is valued."""
    for step in played.steps():
        position = step.position
        if chance.random() < 0.12 and not position.owed:
            waits = position.discarder is not None and chance.random() < 0.6
            view = view_of(step, step.moves[-1].seat if waits else position.turn)
            yield Appraiser(view, recall(view)), no_choice(view)


def _gains(played: Game, chance: Random) -> Examples:
    """What the teams scored beyond what was on the table, on average."""
    end = played.played.position
    for appraiser, now in _moments(played, chance):
        gained = sum(round_scores(end)) - sum(table_scores(now.position))
        yield appraiser.round_inputs(now), gained / len(set(map(end.team, range(end.seats))))


def _doubts(played: Game, chance: Random) -> Examples:
    """How far out the expected lead was, scaled to be the standard deviation of a team's score."""
    end = played.played.position
    teams = len(set(map(end.team, range(end.seats))))
    for appraiser, now in _moments(played, chance):
        miss = lead(end, appraiser.view.seat, round_scores(end)) - appraiser.lead(now)
        yield appraiser.round_inputs(now), abs(miss) * sqrt(pi / 2 * (teams - 1) / teams)


def _outs(played: Game, chance: Random) -> Examples:
    """What a bonus of 100 for going out would have done to the lead."""
    end = played.played.position
    bonuses = [100 * (seat == end.went_out) for seat in range(end.seats)]
    for appraiser, now in _moments(played, chance):
        yield appraiser.round_inputs(now), lead(end, appraiser.view.seat, bonuses)


def _fates(played: Game, chance: Random) -> Examples:
    """What it would have done to the lead, had a card of the hand or the row counted 100 more."""
    end = played.played.position
    melded = [pair for meld in end.melds for pair in zip(meld.table_cards, meld.seats, strict=True)]
    for appraiser, now in _moments(played, chance):
        seen, inputs, view = appraiser.seen(now), appraiser.round_inputs(now), appraiser.view
        for card in view.hand + view.position.discards:
            if end.rules.pack(end.seats).count(card) == 1 or card == JOKER:
                scores = [-hand.count(card) for hand in end.hands]
                for table_card, seat in melded:
                    scores[seat] += card_of(table_card) == card
                share = lead(end, view.seat, scores) / end.rules.pack(end.seats).count(card)
                yield inputs + fate_inputs(*seen, BITS[card]), 100 * share


def _a_rival(seat: int, seats: int, chance: Random) -> int:
    return (seat + chance.randrange(1, seats)) % seats


# Each network's examples, the sizes of its layers, and whether it gives log odds.
NETWORKS: dict[str, tuple[Callable[[Game, Random], Examples], int, int, bool]] = {
    "card": (_cards, 24, 8, True),
    "hand": (_hands, 16, 8, True),
    "discard": (_discards, 32, 8, True),
    "gain": (_gains, 8, 4, False),
    "doubt": (_doubts, 8, 4, False),
    "out": (_outs, 8, 4, False),
    "fate": (_fates, 12, 4, False),
}


def fit(name: str, games: list[Game]) -> None:
    examples_of, hidden, deep, odds = NETWORKS[name]
    chance, sampling = Random(name), np.random.default_rng(1)
    examples = [(*inputs, target) for each in games for inputs, target in examples_of(each, chance)]
    table = np.array(examples, np.float32)
    inputs, targets = table[:, :-1], table[:, -1]
    learner = Learner(inputs, sampling, hidden, deep, odds)
    for step in range(_STEPS):
        batch = sampling.integers(len(targets), size=_BATCH)
        learner.fit(inputs[batch], targets[batch], 4e-3 * 0.02 ** (step / _STEPS))
    weights = json.dumps(learner.exported(), separators=(",", ":"))
    (FOLDER / f"{name}.json").write_text(weights + "\n")
    print(f"{name}: {len(targets):,} examples", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", metavar="NETWORK", help=", ".join(NETWORKS))
    parser.add_argument("--rounds", type=int, default=3000)
    options = parser.parse_args()
    games = [game(seed) for seed in range(options.rounds)]
    for name in options.networks or NETWORKS:
        fit(name, games)


if __name__ == "__main__":
    main()
