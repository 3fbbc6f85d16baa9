"""The routes by which a card that is no joker can reach the table.

Any meld is a three-card meld and some lay-offs. So a route is either two partners for a new meld,
or the cards that must be laid off between a meld and the card. A joker can fill in for any of them.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import combinations, product
from typing import NamedTuple

from game.engine.cards import DECK, JOKER, RANKS, SUITS, Card, Cards, card_of, joker_as, without
from game.engine.melds import (
    SHORTEST,
    Meld,
    TableCards,
    extensions,
    high_end,
    is_run,
    low_end,
    melds_in,
    set_order,
    stretch,
)
from game.engine.moves import Move, known_move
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


def onto_melds(position: Position, seat: int) -> tuple[Onto, ...]:
    """For each meld of the table. There is no way onto one that is closed to the seat."""
    table = _onto_melds(position.melds, position.rules)
    if not position.rules.own_melds_only:
        return table
    pairs = zip(table, position.melds, strict=True)
    return tuple(onto if position.may_extend(seat, meld) else Onto((), {}) for onto, meld in pairs)


@lru_cache(maxsize=256)
def _onto_melds(melds: tuple[Meld, ...], rules: Rules) -> tuple[Onto, ...]:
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
    `owed_first` may bar the lay-offs on the way, or the seat needs points to open.
    """
    rules = position.rules
    new_melds = into_new_melds(rules)
    table = () if must_meld or not position.melds else onto_melds(position, seat)
    may_steal = rules.swaps and bool(offers(position, seat))
    held, jokers, spare = set(hand), hand.count(JOKER) * rules.jokers_wild, len(hand) - to_keep
    is_enough = not (rules.opening_points and position.needs_points(seat))
    for depth, card in enumerate(position.discards[::-1][:reach]):
        held.add(card)
        if card == JOKER:
            jokers += rules.jokers_wild
            yield depth + 1, False
        elif _has_route(new_melds[card], held, jokers, spare + depth):
            yield depth + 1, is_enough
        else:
            for _, routes in table:
                if card in routes and _has_route(routes[card], held, jokers, spare + depth):
                    yield (
                        depth + 1,
                        is_enough and position.has_opened(seat) and not rules.owed_first,
                    )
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
        for index, onto in enumerate(onto_melds(position, position.turn)):
            if card in onto.routes and (play.verb, play.number) != ("layoff", index):
                routes += onto.routes[card]
    spare = len(rest) - 1 - position.must_keep_a_discard
    return _has_route(routes, set(rest), rules.wild_cards(rest), spare)


def jumps_a_debt(position: Position, play: Move) -> bool:
    """Whether `owed_first` bars a play, because it pays nothing that is owed."""
    if not (position.rules.owed_first and position.owed):
        return False
    may_pay = play.verb == "meld" or not position.owed_to_meld
    return not may_pay or set(play.cards).isdisjoint(position.owed)


def trios_holding(card: Card, hand: Cards, rules: Rules) -> Iterator[TableCards]:
    """The three-card melds that a card makes with others of its hand."""
    if card == JOKER:
        trios = melds_in(hand, rules, longest=SHORTEST)
        yield from (cards for cards in trios if JOKER in map(card_of, cards))
        return
    found: set[TableCards] = set()
    for faces in into_new_melds(rules)[card].values():
        run = is_run(faces)
        choices = [(card,) if face == card else stand_ins(face, hand, run, rules) for face in faces]
        for cards in product(*choices):
            ordered = cards if run else set_order(cards)
            jokers = sum(card_of(table_card) == JOKER for table_card in cards)
            if jokers <= hand.count(JOKER) and ordered not in found:
                found.add(ordered)
                yield ordered


def stand_ins(face: Card, hand: Cards, in_run: bool, rules: Rules) -> TableCards:
    """What the hand could play as that face: the card itself, a joker, both or neither."""
    has_wild = rules.jokers_wild and JOKER in hand
    return (face,) * (face in hand) + (joker_as(face) if in_run else JOKER,) * has_wild


def lay_offs(position: Position) -> list[Move]:
    """The lay-offs that fit, whether or not the turn could be finished after them."""
    if not (position.melds and position.may_lay_off):
        return []
    held, seat = set(position.hand), position.turn
    return [
        known_move(seat, "layoff", index, (table_card,))
        for index, onto in enumerate(onto_melds(position, seat))
        for card, table_card in onto.fitting
        if card in held
    ]
