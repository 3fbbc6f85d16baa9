"""The melds that are worth most together, so that no card is picked out of a better one."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import JOKER, RANKS, Cards, card_of, without
from game.engine.melds import melds_in
from game.engine.position import Position
from game.engine.routes import onto_melds
from game.engine.rules import Rules
from game.engine.scoring import points

_STATES_KEPT = 60  # at each card. Only a hand of dozens of cards ever has more.


class Split(NamedTuple):
    points: int = 0
    plays: tuple[Cards, ...] = ()


def worth(cards: Iterable[str], rules: Rules) -> int:
    return sum(points(card, rules) for card in cards)


def best_melds(cards: Cards, rules: Rules) -> Split:
    return _best(tuple(sorted(cards)), (), rules)


def best_plays(position: Position, cards: Cards) -> Split:
    """With lay-offs too: those that need each other count as one play."""
    table = onto_melds(position, position.turn)
    paths = (
        faces for onto in table for card in cards for faces in onto.routes.get(card, {}).values()
    )
    lay_offs = sorted({faces for faces in paths if set(faces) <= set(cards)})
    return _best(tuple(sorted(cards)), tuple(lay_offs), position.rules)


@lru_cache(maxsize=256)
def _best(cards: Cards, lay_offs: tuple[Cards, ...], rules: Rules) -> Split:
    """Each card in turn is left over, or starts a play. Of equal splits, the fewest plays win."""
    naturals = sorted((c for c in cards if c != JOKER), key=lambda c: (RANKS.index(c[0]), c))
    jokers = (JOKER,) * cards.count(JOKER)
    # One joker to a meld, or a large hand would have thousands of them.
    melds = (tuple(map(card_of, each)) for each in melds_in((*naturals, *jokers[:1]), rules))
    plays = [(each, set(each), worth(each, rules)) for each in (*lay_offs, *melds)]

    def merit(split: Split) -> tuple[int, int]:
        return split.points, -len(split.plays)

    def promise(state: tuple[Cards, Split]) -> tuple[int, int]:
        return state[1].points + worth(state[0], rules), state[1].points

    states = {(*naturals, *jokers): Split()}
    for card in naturals:
        starting, after = [each for each in plays if card in each[1]], dict[Cards, Split]()
        for left, split in states.items():
            held, options = set(left), [(left, split)]
            if left[:1] == (card,):
                options = [(left[1:], split)] + [
                    (without(left, play), Split(split.points + value, (*split.plays, play)))
                    for play, needed, value in starting
                    if needed <= held
                ]
            for rest, reached in options:
                if rest not in after or merit(reached) > merit(after[rest]):
                    after[rest] = reached
        if len(after) > _STATES_KEPT:
            after = dict(sorted(after.items(), key=promise)[-_STATES_KEPT:])
        states = after
    return max(states.values(), key=merit)
