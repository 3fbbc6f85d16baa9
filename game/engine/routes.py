"""The routes by which a card that is no joker can reach the table.

Any meld is a three-card meld and some lay-offs. So a route is either two partners for a new meld,
or the cards that must be laid off between a meld and the card. A joker can fill in for any of them.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from game.engine.cards import DECK, JOKER, RANKS, SUITS, Card, Cards
from game.engine.melds import (
    SHORTEST,
    Meld,
    Words,
    extensions,
    high_end,
    is_run,
    low_end,
    stretch,
)
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.swaps import offers

Route = frozenset[Card]
Routes = dict[Card, dict[Route, Cards]]  # for each card its routes, and each route's faces in order


@lru_cache(maxsize=32)
def into_new_melds(rules: Rules) -> Routes:
    """The faces are those of the whole three-card meld."""
    sets = (
        tuple(rank + suit for suit in suits)
        for rank in RANKS
        for suits in combinations(SUITS, SHORTEST)
    )
    runs = filter(None, (stretch(first, SHORTEST, rules) for first in DECK))
    routes: Routes = {card: {} for card in DECK}
    for faces in (*sets, *runs):
        for card in faces:
            routes[card][frozenset(faces) - {card}] = faces
    return routes


@lru_cache(maxsize=256)
def onto_melds(melds: tuple[Meld, ...], rules: Rules) -> tuple[Routes, ...]:
    """For each meld. The faces are those to lay off in turn, the card itself the last."""
    return tuple([_onto_meld(meld.words, rules) for meld in melds])


@lru_cache(maxsize=2048)
def _onto_meld(words: Words, rules: Rules) -> Routes:
    if not is_run(words):
        return {card: {frozenset(): (card,)} for card in extensions(words, rules)}
    up: Cards = ()
    while face := high_end(words + up, rules):
        up += (face,)
    down: Cards = ()
    while face := low_end(down[::-1] + words, rules):
        down += (face,)
    routes: Routes = {}
    for faces in (up, down):
        for steps, card in enumerate(faces):
            routes.setdefault(card, {})[frozenset(faces[:steps])] = faces[: steps + 1]
    return routes


class Outlook:
    """Judges a seat's single debt by its routes alone, which is far quicker than a search."""

    def __init__(self, position: Position, seat: int) -> None:
        rules = position.rules
        self._new_melds = into_new_melds(rules)
        self._table = onto_melds(position.melds, rules)
        self._may_lay_off = position.has_opened(seat)
        self._may_steal = bool(offers(position, seat))

    def can_pay(self, card: Card, hand: Cards, to_keep: int, must_meld: bool) -> bool | None:
        """None if only a search can tell: for a joker, or if a steal or an opening might help."""
        if card == JOKER:
            return None
        held, jokers, spare = set(hand), hand.count(JOKER), len(hand) - 1 - to_keep
        if _has_route(self._new_melds[card], held, jokers, spare):
            return True
        if not must_meld:
            for routes in self._table:
                if card in routes and _has_route(routes[card], held, jokers, spare):
                    return self._may_lay_off or None
        return None if self._may_steal else False


def _has_route(routes: Iterable[Route], held: set[Card], jokers: int, spare: int) -> bool:
    """Whether the cards held and the jokers make one of the routes, of at most `spare` cards."""
    for route in routes:
        if (len(route - held) <= jokers if jokers else route <= held) and len(route) <= spare:
            return True
    return False
