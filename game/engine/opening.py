"""The search for a way to reach `opening_points` in one turn, and pay any debt as well.

`packing` finds the melds and lay-offs. Around it, steals are tried where it finds none, and other
orders of play where `open_first` or `owed_first` bars the one found. The tests compare the answers
with those of a plain search.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product

from game.engine.cards import DECK, JOKER, Card, Cards, card_of
from game.engine.effects import put_down
from game.engine.melds import SHORTEST, TableCards, melds_in, new_meld
from game.engine.moves import Move
from game.engine.packing import way_to_score
from game.engine.position import Position
from game.engine.routes import jumps_a_debt, lay_offs, onto_melds, stand_ins, trios_holding
from game.engine.rules import Rules
from game.engine.scoring import meld_points, table_points
from game.engine.swaps import offer_on, offers, swaps

Plays = tuple[Move, ...]


def way_to_open(position: Position, to_keep: int, payment: Plays) -> Plays | None:
    """`payment` is one way to pay the debts alone."""
    rest = _by_plain_trios(_after(position, payment), to_keep)
    return _in_order(position, to_keep, set()) if rest is None else payment + rest


def _by_plain_trios(position: Position, to_keep: int) -> Plays | None:
    """A quick try, which a large hand seldom fails: the dearest trios that it has."""
    rules, seat, left = position.rules, position.turn, list(position.hand)
    short, held, plays = rules.opening_points - table_points(position, seat), set(left), []
    for worth, needed, cards in _trios(rules):
        if short <= 0:
            break
        if needed <= held:
            plays.append(Move(seat, "meld", table_cards=cards))
            for card in cards:
                left.remove(card)
            short, held = short - worth, set(left)
    return tuple(plays) if short <= 0 and len(left) >= to_keep else None


@lru_cache(maxsize=8)
def _trios(rules: Rules) -> list[tuple[int, frozenset[Card], TableCards]]:
    melds = (new_meld(cards, 0, rules) for cards in melds_in(DECK, rules, SHORTEST))
    found = ((sum(meld_points(m, rules)), frozenset(m.table_cards), m.table_cards) for m in melds)
    return sorted(found, key=lambda trio: -trio[0])


def _in_order(position: Position, to_keep: int, dead_ends: set[object]) -> Plays | None:
    """As `open_first` and `owed_first` allow. They seldom bar every way, so they are asked last."""
    state = ("in order", position.may_lay_off, *_state(position))  # not for players
    if state in dead_ends:
        return None
    likely = _with_steals(position.as_if_opened(), to_keep, dead_ends)
    if likely is None or _is_in_order(position, likely):
        return likely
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


def _is_in_order(position: Position, plays: Plays) -> bool:
    for move in plays:
        if jumps_a_debt(position, move) or (move.verb == "layoff" and not position.may_lay_off):
            return False
        position = put_down(position, move)
    return True


def _with_steals(position: Position, to_keep: int, dead_ends: set[object]) -> Plays | None:
    state = ("with steals", *_state(position))  # not for players
    if state in dead_ends:
        return None
    found = way_to_score(position, to_keep)
    if found is None and _could_steals_help(position, to_keep):
        for plays in _steals(position):
            rest = _with_steals(_after(position, plays), to_keep, dead_ends)
            if rest is not None:
                return plays + rest
    if found is None:
        dead_ends.add(state)
    return found


def _could_steals_help(position: Position, to_keep: int) -> bool:
    """Not if there would be no way even with each joker for one card, and not owed."""
    if not (prices := _prices(position)):
        return False
    hand = position.hand + (JOKER,) * len(prices)
    eased = position._replace(hands=position.hands_with(position.turn, hand))
    if not position.owed_to_meld:  # a steal might pay the debt
        eased = eased._replace(owed=tuple(c for c in position.owed if c not in chain(*prices)))
    return way_to_score(eased, to_keep, [(*cards, JOKER) for cards in prices]) is not None


def _prices(position: Position) -> list[Cards]:
    """For each joker that the hand might buy, the cards that it has to pay with."""
    sure: list[Cards] = []
    with_a_joker: list[Cards] = []
    for offer in offers(position, position.turn):
        held = tuple(card for card in offer.accepted if card in position.hand)
        if len(held) + 1 >= offer.needed:
            kind = sure if len(held) >= offer.needed else with_a_joker
            kind += [held] * min(offer.jokers, len(held))
    return sure + with_a_joker * bool(sure or JOKER in position.hand)


def _steals(position: Position) -> Iterator[Plays]:
    yield from ((steal,) for steal in swaps(position))
    for offer in offers(position, position.turn):
        yield from _steals_at_a_cut_price(position, offer.meld)


def _steals_at_a_cut_price(position: Position, index: int) -> Iterator[Plays]:
    """A price falls if its set grows, or once every copy of a card of it is down."""
    hand, offer = position.hand, offer_on(position, index)
    if offer is None or offer.needed == 1:
        return
    cuts: list[Plays] = [(move,) for move in lay_offs(position) if move.number == index]
    in_sight = [*hand, *(card for meld in position.melds for card in meld.table_cards)]
    for card in offer.accepted:
        if card in hand and in_sight.count(card) >= position.rules.deck_count(position.seats):
            cuts += _ways_down(position, card)
    for cut in cuts:
        after = _after(position, cut)
        yield from ((*cut, s) for s in swaps(after) if s.number == index and len(s.cards) == 1)
        yield from (cut + rest for rest in _steals_at_a_cut_price(after, index))


def _ways_down(position: Position, card: Card) -> Iterator[Plays]:
    """Each route of a real card, with jokers in every place that they could take."""
    seat, hand, rules = position.turn, position.hand, position.rules
    yield from ((move,) for move in _melding(position, trios_holding(card, hand, rules)))
    held, jokers = set(hand), rules.wild_cards(hand)
    for index, onto in enumerate(onto_melds(position, seat)):
        for route, faces in onto.routes.get(card, {}).items():
            if len(route - held) <= jokers:
                for steps in product(*(stand_ins(face, hand, True, rules) for face in faces[:-1])):
                    if sum(card_of(step) == JOKER for step in steps) <= jokers:
                        yield tuple(Move(seat, "layoff", index, (c,)) for c in (*steps, card))


def _state(position: Position) -> tuple[object, ...]:
    return (*sorted(position.hand), *sorted(position.melds), position.owed, position.owed_to_meld)


def _after(position: Position, plays: Plays) -> Position:
    for move in plays:
        position = put_down(position, move)
    return position


def _melding(position: Position, melds: Iterable[TableCards]) -> Iterator[Move]:
    return (Move(position.turn, "meld", table_cards=cards) for cards in melds)
