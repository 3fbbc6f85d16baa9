"""Draws the rules and the opponents for each round of training."""

from dataclasses import replace
from random import Random
from typing import TypeVar

from game.ai.search.table import Terms, terms_of
from game.engine.rules import PRESETS, SEATS
from tools.training.scripts import GREEDY, PATIENT, RACER, Quirks
from tools.training.selfplay import SCRIPTED, Entrant

T = TypeVar("T")

LEARNER, ELDERS = 0, 4  # the learner's place among the networks, and how many past selves follow
PARENTS = {"trio": "crowd"}  # a network that goes on from where another stopped

# For each network, how often each preset and each number of seats comes up.
_PRESETS = {
    "duel": {"classic": 14, "joker": 3, "book": 3},
    "free-duel": {"family": 1, "600": 1},
    "crowd": {"classic": 10, "joker": 2, "book": 1, "family": 3, "600": 4},
}
_CROWDS = {3: 42, 4: 38, 5: 8, 6: 6, 7: 2, 8: 4}
_OPPONENTS = {
    "duel": {"itself": 40, "elder": 6, "hasty": 6, "greedy": 12, "patient": 17, "racer": 19},
    "free-duel": {"itself": 60, "elder": 8, "hasty": 8, "greedy": 8, "patient": 8, "racer": 8},
    "crowd": {"itself": 65, "elder": 5, "hasty": 12, "greedy": 8, "patient": 6, "racer": 4},
}
_SCRIPTS = {"greedy": GREEDY, "patient": PATIENT, "racer": RACER}
_PLAIN = Quirks(GREEDY, 2, 0.0, 1.0, 1.0)
LEARNING = Entrant(LEARNER, 1, 1.0, 0.015, 0, 0.0, _PLAIN)


def _weighted(chance: Random, weights: dict[T, int]) -> T:
    return chance.choices(list(weights), list(weights.values()))[0]


def draw_terms(network: str, chance: Random) -> Terms:
    """A preset, now and then with a house rule or two."""
    rules = PRESETS[_weighted(chance, _PRESETS[PARENTS.get(network, network)])]
    seats = _weighted(chance, _CROWDS) if network == "crowd" else 3 if network == "trio" else 2
    if chance.random() < 0.12:
        flags = chance.sample(("fives", "ace_high", "open_first", "must_discard", "swaps"), 2)
        rules = replace(
            rules,
            jokers=chance.choice((rules.jokers, 0, 1, 2)),
            decks=chance.choice((None, None, None, 2)),
            deal_for_two=chance.randint(7, 13),
            deal_size=chance.randint(5, 10),
            **{flag: not getattr(rules, flag) for flag in flags},  # type: ignore[arg-type]
        )
    rules = replace(rules, partners=chance.random() < 0.1, calls=rules.needs_calls(seats))
    return terms_of(rules, seats, chance.choice(rules.deal_sizes(seats)))


def draw_opponent(network: str, chance: Random) -> tuple[str, Entrant]:
    kind = _weighted(chance, _OPPONENTS[PARENTS.get(network, network)])
    return kind, opponent(kind, chance)


def opponent(kind: str, chance: Random) -> Entrant:
    if kind == "itself":
        return LEARNING
    elder = LEARNING._replace(network=chance.randint(1, ELDERS), learns=0, whims=0.0)
    if kind == "elder":
        return elder._replace(noise=chance.uniform(0, 10), digging=chance.uniform(-2, 4))
    if kind == "hasty":
        return elder._replace(prompt=1, noise=chance.uniform(0, 20), digging=chance.uniform(0, 10))
    quirks = _PLAIN._replace(kind=_SCRIPTS[kind])
    if chance.random() < 0.5:
        appetite = chance.gauss(0, 20 if kind == "patient" else 8)
        scales = chance.lognormvariate(0, 0.6), chance.uniform(-1, 2)
        quirks = Quirks(quirks.kind, chance.randint(1, 5), appetite, *scales)
    return elder._replace(network=SCRIPTED, quirks=quirks)


def padded(entrants: list[Entrant]) -> tuple[Entrant, ...]:
    """Always as many, because Numba compiles afresh for each length of a tuple."""
    return (*entrants, *[LEARNING] * (SEATS[-1] - len(entrants)))
