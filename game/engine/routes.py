"""The routes by which a card that is no joker can reach the table.

Any meld is a three-card meld and some lay-offs. So a route is either two partners for a new meld,
or the cards that must be laid off between a meld and the card. A joker can fill in for any of them.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from game.engine.cards import DECK, JOKER, RANKS, SUITS, Card, Cards, card_of, without
from game.engine.melds import (
    SHORTEST,
    Meld,
    TableCards,
    extensions,
    high_end,
    is_run,
    low_end,
    stretch,
)
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.swaps import offers

Route = frozenset[Card]
Routes = dict[Card, dict[Route, Cards]]  # for each card its routes, and each route's faces in order


class Onto(NamedTuple):
    """The ways onto one meld."""

    fitting: tuple[tuple[Card, str], ...]  # each card that it takes now, and the word for it there
    routes: Routes  # the faces are those to lay off in turn, the card itself the last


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
def onto_melds(melds: tuple[Meld, ...], rules: Rules) -> tuple[Onto, ...]:
    onto = _onto_meld_under(rules)
    return tuple([onto(meld.table_cards) for meld in melds])


@lru_cache(maxsize=8)
def _onto_meld_under(rules: Rules) -> Callable[[TableCards], Onto]:
    return lru_cache(maxsize=2048)(partial(_onto_meld, rules=rules))


def _onto_meld(cards: TableCards, rules: Rules) -> Onto:
    pairs = ((card_of(table_card), table_card) for table_card in extensions(cards, rules))
    fitting = tuple(pair for pair in pairs if rules.jokers or JOKER not in pair[1])
    if not is_run(cards):
        return Onto(fitting, {card: {frozenset(): (card,)} for card, _ in fitting})
    up: Cards = ()
    while face := high_end(cards + up, rules):
        up += (face,)
    down: Cards = ()
    while face := low_end(down[::-1] + cards, rules):
        down += (face,)
    routes: Routes = {}
    for faces in (up, down):
        for steps, card in enumerate(faces):
            routes.setdefault(card, {})[frozenset(faces[:steps])] = faces[: steps + 1]
    return Onto(fitting, routes)


def _has_route(routes: Iterable[Route], held: set[Card], jokers: int, spare: int) -> bool:
    """Whether the cards held and the jokers make one of the routes, of at most `spare` cards."""
    for route in routes:
        if (len(route - held) <= jokers if jokers else route <= held) and len(route) <= spare:
            return True
    return False


def prospects(
    position: Position, seat: int, hand: Cards, to_keep: int, must_meld: bool, reach: int
) -> Iterator[tuple[int, bool]]:
    """Each depth of the row whose card the seat might get down, and whether that is certain.

    Routes settle it at once, unless the card is a joker, a steal or an opening meld might help,
    or `owed_first` may bar the lay-offs on the way.
    """
    rules = position.rules
    new_melds = into_new_melds(rules)
    table = () if must_meld else onto_melds(position.melds, rules)
    may_steal = rules.swaps and bool(offers(position, seat))
    held, jokers, spare = set(hand), hand.count(JOKER), len(hand) - to_keep
    for depth, card in enumerate(position.discards[::-1][:reach]):
        held.add(card)
        if card == JOKER:
            jokers += 1
            yield depth + 1, False
        elif _has_route(new_melds[card], held, jokers, spare + depth):
            yield depth + 1, True
        else:
            for _, routes in table:
                if card in routes and _has_route(routes[card], held, jokers, spare + depth):
                    yield depth + 1, position.has_opened(seat) and not rules.owed_first
                    break
            else:
                if may_steal:
                    yield depth + 1, False


def keeps_a_route(position: Position, play: Move, card: Card) -> bool:
    """Whether a meld or lay-off leaves one of a card's routes untouched."""
    rest, rules = without(position.hand, play.cards), position.rules
    if card == JOKER or card not in rest:
        return False
    routes = list(into_new_melds(rules)[card])
    if position.may_lay_off and not position.owed_to_meld:
        for index, onto in enumerate(onto_melds(position.melds, rules)):
            if card in onto.routes and (play.verb, play.number) != ("layoff", index):
                routes += onto.routes[card]
    spare = len(rest) - 1 - position.must_keep_a_discard
    return _has_route(routes, set(rest), rest.count(JOKER), spare)
