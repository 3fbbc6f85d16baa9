"""The routes by which a card that is no joker can reach the table.

Any meld is a three-card meld and some lay-offs. So a route is either two partners for a new meld,
or the cards that must be laid off between a meld and the card. A joker can fill in for any of them.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import combinations, product
from typing import NamedTuple

from game.engine.cards import (
    BIT,
    DECK,
    JOKER,
    RANKS,
    SUITS,
    Card,
    Cards,
    bits_of,
    card_of,
    cards_of,
    joker_as,
    without,
)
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

Route = int  # its cards, as `bits_of` gives them
Routes = dict[Card, dict[Route, Cards]]  # for each card its routes, and each route's faces in order


class Onto(NamedTuple):
    """The ways onto one meld."""

    fitting: tuple[tuple[Card, str], ...]  # each card that it takes now, and how it would lie there
    routes: Routes  # the faces are those to lay off in turn, the card itself the last
    bits: int = 0  # of the cards that it takes now, but for jokers


class _Table:
    """The routes that some melds and rules allow."""

    def __init__(self, melds: tuple[Meld, ...], rules: Rules) -> None:
        self.melds, self.rules = melds, rules
        self.new_melds, onto = _under(rules)
        self.onto = tuple([onto(meld.table_cards) for meld in melds])


_latest: _Table | None = None


def _table_of(position: Position) -> _Table:
    """Most moves leave the melds alone, and to see that is quicker than to hash them."""
    global _latest
    table = _latest
    if table is None or table.melds is not position.melds or table.rules is not position.rules:
        table = _latest = _Table(position.melds, position.rules)
    return table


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
            routes[card][bits_of(faces) - BIT[card]] = faces
    return routes


def onto_melds(position: Position, seat: int) -> tuple[Onto, ...]:
    """For each meld of the table. There is no way onto one that is closed to the seat."""
    table = _table_of(position).onto
    if not position.rules.own_melds_only:
        return table
    pairs = zip(table, position.melds, strict=True)
    return tuple(onto if position.may_extend(seat, meld) else Onto((), {}) for onto, meld in pairs)


@lru_cache(maxsize=8)
def _under(rules: Rules) -> tuple[Routes, Callable[[TableCards], Onto]]:
    return into_new_melds(rules), lru_cache(maxsize=2048)(partial(_onto_meld, rules=rules))


def _onto_meld(cards: TableCards, rules: Rules) -> Onto:
    pairs = ((card_of(table_card), table_card) for table_card in extensions(cards, rules))
    fitting = tuple(pair for pair in pairs if rules.jokers or JOKER not in pair[1])
    bits = bits_of(extensions(cards, rules))
    if not is_run(cards):
        return Onto(fitting, {card: {0: (card,)} for card, _ in fitting}, bits)
    up: Cards = ()
    while face := high_end(cards + up, rules):
        up += (face,)
    down: Cards = ()
    while face := low_end(down[::-1] + cards, rules):
        down += (face,)
    routes: Routes = {}
    for faces in (up, down):
        for steps, card in enumerate(faces):
            routes.setdefault(card, {})[bits_of(faces[:steps])] = faces[: steps + 1]
    return Onto(fitting, routes, bits)


def lacking(route: Route, held: int) -> int:
    """How many of its cards are not among those held."""
    return (route & ~held).bit_count()


def _has_route(routes: dict[Route, Cards], held: int, jokers: int, spare: int) -> bool:
    """Whether the cards held and the jokers make one of the routes, of at most `spare` cards."""
    for route, faces in routes.items():
        is_made = lacking(route, held) <= jokers if jokers else not route & ~held
        if is_made and len(faces) - 1 <= spare:
            return True
    return False


def _has_route_onto(
    table: tuple[Onto, ...], card: Card, held: int, jokers: int, spare: int
) -> bool:
    for onto in table:
        if card in onto.routes and _has_route(onto.routes[card], held, jokers, spare):
            return True
    return False


def prospects(
    position: Position, seat: int, hand: Cards, to_keep: int, must_meld: bool, reach: int
) -> list[tuple[int, bool]]:
    """Each depth of the row whose card the seat might get down, and whether that is certain.

    Routes settle it at once, unless the card is a joker, a steal or an opening meld might help,
    `owed_first` may bar the lay-offs on the way, or the seat needs points to open.
    """
    rules, row, new_melds = position.rules, position.discards, _table_of(position).new_melds
    table = () if must_meld else onto_melds(position, seat)
    may_steal = rules.swaps and bool(offers(position, seat))
    held, jokers, spare = bits_of(hand), hand.count(JOKER) * rules.jokers_wild, len(hand) - to_keep
    is_enough = not (rules.opening_points and position.needs_points(seat))
    found = []
    for depth in range(1, reach + 1):
        card = row[-depth]
        held |= BIT.get(card, 0)
        if card == JOKER:
            jokers += rules.jokers_wild
            found.append((depth, False))
        elif _has_route(new_melds[card], held, jokers, spare):
            found.append((depth, is_enough))
        elif _has_route_onto(table, card, held, jokers, spare):
            found.append((depth, is_enough and position.has_opened(seat) and not rules.owed_first))
        elif may_steal:
            found.append((depth, False))
        spare += 1
    return found


def keeps_a_route(position: Position, play: Move, card: Card) -> bool:
    """Whether a meld or lay-off leaves one of a card's routes untouched."""
    rest = without(position.hands[play.seat], cards_of(play.table_cards))
    if card == JOKER or card not in rest:
        return False
    held, jokers = bits_of(rest), position.rules.wild_cards(rest)
    spare = len(rest) - 1 - position.must_keep_a_discard
    if _has_route(_table_of(position).new_melds[card], held, jokers, spare):
        return True
    if position.owed_to_meld or not position.may_lay_off:
        return False
    table = onto_melds(position, position.turn)
    if play.verb == "layoff":
        table = table[: play.number] + table[play.number + 1 :]
    return _has_route_onto(table, card, held, jokers, spare)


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
    hand, seat = position.hand, position.turn
    held, has_joker = bits_of(hand), JOKER in hand
    return [
        known_move(seat, "layoff", index, (table_card,))
        for index, onto in enumerate(onto_melds(position, seat))
        if has_joker or onto.bits & held
        for card, table_card in onto.fitting
        if card in hand
    ]
