"""From the parts that `packing` finds to plays in a legal order.

It takes a hopeful view of steals and ignores `open_first` and `owed_first`. That is seldom wrong,
so steals and orders of play are tried one by one only where its answer can't be played.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, product

from game.engine.cards import DECK, JOKER, RANKS, SUITS, Card, bits_of, card_of
from game.engine.effects import put_down
from game.engine.melds import (
    LONGEST_SET,
    SHORTEST,
    TableCards,
    is_run,
    melds_in,
    new_meld,
    sets_of,
)
from game.engine.moves import Move, Plan
from game.engine.opening.packing import way_to_score
from game.engine.opening.parts import holds_every_copy
from game.engine.position import Position
from game.engine.routes import jumps_a_debt, lacking, lay_offs, onto_melds, stand_ins, trios_holding
from game.engine.rules import Rules
from game.engine.scoring import meld_points, table_points
from game.engine.swaps import offer_on, offers, swaps

Payer = Callable[[Position], Plan | None]


def way_to_open(position: Position, to_keep: int, pay: Payer, like: Plan = ()) -> Plan | None:
    """`pay` finds a way to pay the debts alone. `like` opens with some of the hand, if it is known.

    The quick tries come first: the whole search is slow in a large hand.
    """
    if (payment := pay(position)) is None:
        return None
    if (rest := _by_plain_melds(_after(position, payment), to_keep)) is not None:
        return payment + rest
    if like:
        made, after = _allowed(position, like, owed_first=False)
        plays = made + (pay(after) or ())
        if found := _arranged(position, plays, to_keep, position.rules.owed_first):
            return found
        made, after = _allowed(_after(position, payment), like, position.rules.owed_first)
        if (rest := _in_order(after, to_keep, set())) is not None:
            return payment + made + rest
    return _in_order(position, to_keep, set())


def _by_plain_melds(position: Position, to_keep: int) -> Plan | None:
    """A quick try, which a large hand seldom fails: the dearest short melds that it has."""
    rules, seat, left = position.rules, position.turn, list(position.hand)
    short, held, plays = rules.opening_points - table_points(position, seat), set(left), []
    for worth, needed, cards in _plain_melds(rules):
        while short > 0 and needed <= held:
            plays.append(Move(seat, "meld", table_cards=cards))
            for card in cards:
                left.remove(card)
            short, held = short - worth, set(left)
    return tuple(plays) if short <= 0 and len(left) >= to_keep else None


@lru_cache(maxsize=8)
def _plain_melds(rules: Rules) -> list[tuple[int, frozenset[Card], TableCards]]:
    """Runs of three, and sets with at most one joker."""
    jokers = min(1, rules.jokers * rules.jokers_wild)
    found = [cards for cards in melds_in(DECK, rules, SHORTEST) if is_run(cards)]
    for rank in RANKS:
        found += sets_of(frozenset(rank + suit for suit in SUITS), jokers, LONGEST_SET)
    rated = [(sum(meld_points(new_meld(c, 0, rules), rules)), frozenset(c), c) for c in found]
    price = rules.joker_points + 15
    return sorted(
        rated, key=lambda m: ((price * (JOKER in m[1]) - m[0]) / len(m[1] - {JOKER}), -m[0])
    )


def _in_order(position: Position, to_keep: int, dead_ends: set[object]) -> Plan | None:
    """As `open_first` and `owed_first` allow. They seldom bar every way, so they are asked last."""
    state = ("in order", position.may_lay_off, *_state(position))  # not for players
    if state in dead_ends:
        return None
    likely = _with_steals(position.as_if_opened(), to_keep, dead_ends)
    if likely is None or (position.may_lay_off and not position.rules.owed_first):
        return likely
    if (plays := _arranged(position, likely, to_keep, position.rules.owed_first)) is not None:
        return plays
    wanted = {card for move in likely for card in move.table_cards}
    melds = _melding(position, melds_in(position.hand, position.rules, SHORTEST))
    moves = chain(swaps(position), melds, lay_offs(position))
    for move in sorted(moves, key=lambda move: not wanted.issuperset(move.table_cards)):
        if not jumps_a_debt(position, move):
            rest = _in_order(put_down(position, move), to_keep, dead_ends)
            if rest is not None:
                return (move, *rest)
    dead_ends.add(state)
    return None


def _arranged(position: Position, plays: Plan, to_keep: int, owed_first: bool) -> Plan | None:
    """Those that are allowed, if they open and pay every debt."""
    made, after = _allowed(position, plays, owed_first)
    is_enough = table_points(after, after.turn) >= after.rules.opening_points
    return made if is_enough and not after.owed and len(after.hand) >= to_keep else None


def _allowed(position: Position, plays: Plan, owed_first: bool) -> tuple[Plan, Position]:
    """Makes each play as soon as it is allowed, and leaves out those that never are."""
    waiting, made = list(plays), []
    while move := next((m for m in waiting if _is_allowed(position, m, owed_first)), None):
        waiting.remove(move)
        made.append(move)
        position = put_down(position, move)
    return tuple(made), position


def _is_allowed(position: Position, move: Move, owed_first: bool) -> bool:
    cards = move.cards
    if any(position.hand.count(card) < cards.count(card) for card in cards):
        return False
    if owed_first and jumps_a_debt(position, move):
        return False
    plays = lay_offs if move.verb == "layoff" else swaps
    return move.verb == "meld" or move in plays(position)


def _with_steals(position: Position, to_keep: int, dead_ends: set[object]) -> Plan | None:
    state = ("with steals", *_state(position))  # not for players
    if state in dead_ends:
        return None
    found = way_to_score(position, to_keep, may_steal=True)
    if found and any(move.verb == "swap" for move in found):
        found = _arranged(position, found, to_keep, False) or way_to_score(
            position, to_keep, may_steal=False
        )
        for plays in _steals(position) if found is None else ():
            rest = _with_steals(_after(position, plays), to_keep, dead_ends)
            if rest is not None:
                return plays + rest
    if found is None:
        dead_ends.add(state)
    return found


def _steals(position: Position) -> Iterator[Plan]:
    yield from ((steal,) for steal in swaps(position))
    for offer in offers(position, position.turn):
        yield from _steals_at_a_cut_price(position, offer.meld)


def _steals_at_a_cut_price(position: Position, index: int) -> Iterator[Plan]:
    """A price falls if its set grows, or once every copy of a card of it is down."""
    hand, offer = position.hand, offer_on(position, index)
    if offer is None or offer.needed == 1:
        return
    cuts: list[Plan] = [(move,) for move in lay_offs(position) if move.number == index]
    for card in offer.accepted:
        if card in hand and holds_every_copy(position, card):
            cuts += _ways_down(position, card)
    for cut in cuts:
        after = _after(position, cut)
        yield from ((*cut, s) for s in swaps(after) if s.number == index and len(s.cards) == 1)
        yield from (cut + rest for rest in _steals_at_a_cut_price(after, index))


def _ways_down(position: Position, card: Card) -> Iterator[Plan]:
    """Each route of a real card, with jokers in every place that they could take."""
    seat, hand, rules = position.turn, position.hand, position.rules
    yield from ((move,) for move in _melding(position, trios_holding(card, hand, rules)))
    held, jokers = bits_of(hand), rules.wild_cards(hand)
    for index, onto in enumerate(onto_melds(position, seat)):
        for route, faces in onto.routes.get(card, {}).items():
            if lacking(route, held) <= jokers:
                for steps in product(*(stand_ins(face, hand, True, rules) for face in faces[:-1])):
                    if sum(card_of(step) == JOKER for step in steps) <= jokers:
                        yield tuple(Move(seat, "layoff", index, (c,)) for c in (*steps, card))


def _state(position: Position) -> tuple[object, ...]:
    return (*sorted(position.hand), *sorted(position.melds), position.owed, position.owed_to_meld)


def _after(position: Position, plays: Plan) -> Position:
    for move in plays:
        position = put_down(position, move)
    return position


def _melding(position: Position, melds: Iterable[TableCards]) -> Iterator[Move]:
    return (Move(position.turn, "meld", table_cards=cards) for cards in melds)
