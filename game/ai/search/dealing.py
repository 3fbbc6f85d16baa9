"""Deals the unseen cards as they might be."""

from math import exp
from typing import NamedTuple

from game.ai.value.hand_inputs import stuck_cards
from game.ai.value.masks import (
    JOKER_BIT,
    NATURALS,
    Ends,
    Pack,
    joining,
    near,
    playable,
    wanted,
    worth,
)
from game.ai.value.network import Network, run
from game.ai.value.sketch import Conduct, Inputs

_TRIES = 5  # hands for a seat, of which the likelier are the more often kept
_MODULUS = 2**31 - 1


class Clues(NamedTuple):
    """What is known of one seat's hand."""

    hidden: int
    size: int
    shown: int
    opened: int
    conduct: Conduct
    turns: int
    passed: int  # the row that it left lying on its last turn
    discard: int
    seats: int
    free_top: int


class Odds(NamedTuple):
    pack: Pack
    ends: Ends
    stock: int
    cards: list[int]  # the unseen ones
    clues: list[Clues]
    chances: list[list[float]]  # for each seat, that it holds each of the cards


def deal(network: Network, odds: Odds, seed: int) -> list[int]:
    """To be dealt from the end: each seat's hidden cards in turn, and then the stock.

    Cards that are each likely may be unlikely together, such as a pair that would have taken from
    the row. So whole hands are tried, and weighed by the network.
    """
    dice, count = [_scrambled(seed)], len(odds.cards)
    left, free, found = list(range(count)), [1.0] * count, odds.cards[:0]
    for seat, clues in enumerate(odds.clues):
        if not clues.hidden:
            continue
        chances = [odds.chances[seat][at] / max(free[at], 1e-3) + 1e-9 for at in range(count)]
        kept, total = left[:0], 0.0
        for _ in range(_TRIES):
            tried, hand = draw(left, chances, clues.hidden, dice), 0
            for at in tried:
                hand |= odds.cards[at]
            weight = exp(min(8.0, run(network, hand_inputs(odds, clues, hand))))
            total += weight
            if roll(dice) * total <= weight:
                kept = tried
        for at in kept:
            left.remove(at)
            found.append(odds.cards[at])
        free = [free[at] - odds.chances[seat][at] for at in range(count)]
    _shuffle(left, dice)
    found += [odds.cards[at] for at in left[: odds.stock]]
    return found[::-1]


def draw(places: list[int], chances: list[float], count: int, dice: list[int]) -> list[int]:
    """Lays the chances end to end and picks at even steps, so each is picked with its chance."""
    _shuffle(places, dice)
    step = sum([chances[at] for at in places]) / count
    ahead, found = step * roll(dice), places[:0]
    for index, at in enumerate(places):
        ahead -= chances[at]
        if len(found) < count and (ahead < 0 or len(places) - index <= count - len(found)):
            found.append(at)
            ahead += step
    return found


def roll(dice: list[int]) -> float:
    """From 0 to 1. Python's own generator would not give the same numbers under Numba."""
    dice[0] = dice[0] * 48271 % _MODULUS
    return dice[0] / _MODULUS


def _scrambled(seed: int) -> int:
    """Or seeds in a row would give deals that are much alike."""
    for _ in range(3):
        seed = (seed % _MODULUS ^ seed % _MODULUS >> 15) * 1_103_515_245 + 12_345
    return seed % (_MODULUS - 1) + 1


def _shuffle(places: list[int], dice: list[int]) -> None:
    for last in range(len(places) - 1, 0, -1):
        other = int(roll(dice) * (last + 1))
        places[last], places[other] = places[other], places[last]


def hand_inputs(odds: Odds, clues: Clues, hidden: int) -> Inputs:
    """What the "hand" network is told of one guess at a seat's hidden cards."""
    pack, ends, conduct = odds.pack, odds.ends, clues.conduct
    hand, jokers = (hidden | clues.shown) & NATURALS, int(hidden | clues.shown >= JOKER_BIT)
    wants, ready = wanted(pack, hand), playable(pack, ends, hand, clues.opened)
    loose, passed = hand & ~ready, clues.passed & NATURALS
    stuck = stuck_cards(pack, loose, jokers)
    declined = playable(pack, ends, hand | passed, clues.opened) & ~ready
    return (
        min(clues.hidden, 13),
        min(clues.size, 20),
        min(clues.turns, 12),
        min(odds.stock, 40),
        1 - clues.opened,
        min(conduct.held, 3),
        min(conduct.eager, 3),
        min(conduct.takes, 3),
        min(conduct.quiet, 6),
        min(clues.seats - 2, 3),
        clues.free_top,
        min(passed.bit_count(), 15),
        (ready & clues.shown).bit_count(),
        int(ready & hidden != 0),
        (wants & hand & hidden).bit_count(),
        (ready & ~wants & conduct.spurned).bit_count(),
        int(stuck == 0),
        int(stuck == 1),
        min(stuck, 6),
        (loose & near(pack, loose)).bit_count(),
        (loose & ~near(pack, hand)).bit_count(),
        int(declined & passed != 0),
        min(worth(pack, declined), 100),
        (wants & passed & ~conduct.thrown).bit_count(),
        (wants & conduct.thrown).bit_count(),
        int(wants & clues.discard != 0),
        int(joining(pack, hand, passed) & clues.discard != 0),
        (near(pack, clues.discard & NATURALS) & hand).bit_count(),
        (wants & clues.shown).bit_count(),
        jokers,
    )
