"""Nobody is ever stuck: the search for a way to get every owed card onto the table.

Trying every play explodes, so the search is aimed at the debt. Only these are worth trying: the
steps of an owed card's routes, swaps, melds that make a swap cheaper, and one opening meld. Most
debts need no search at all: see `Outlook`. The tests compare both with a plain search.
"""

from collections.abc import Iterator
from itertools import product

from game.engine.cards import JOKER, Card, Cards, card_of, joker_as
from game.engine.effects import put_down, take
from game.engine.melds import SHORTEST, Words, extensions, is_run, melds_in, set_order
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.routes import has_route, into_new_melds, onto_melds
from game.engine.rules import Rules
from game.engine.swaps import stealable, swaps

Plan = tuple[Move, ...]


class Outlook:
    """Judges a seat's single debt by its routes alone, which is far quicker than a search."""

    def __init__(self, position: Position, seat: int) -> None:
        rules = position.rules
        self._new_melds = into_new_melds(rules)
        self._table = onto_melds(position.melds, rules)
        self._may_lay_off = position.has_opened(seat)
        self._may_steal = rules.swaps and any(
            stealable(position._replace(turn=seat), meld) for meld in position.melds
        )

    def can_pay(self, card: Card, hand: Cards, to_keep: int, must_meld: bool) -> bool | None:
        """None if only a search can tell: for a joker, or if a steal or an opening might help."""
        if card == JOKER:
            return None
        held, jokers, spare = set(hand), hand.count(JOKER), len(hand) - 1 - to_keep
        if has_route(self._new_melds[card], held, jokers, spare):
            return True
        if not must_meld:
            for routes in self._table:
                if card in routes and has_route(routes[card], held, jokers, spare):
                    return self._may_lay_off or None
        return None if self._may_steal else False


def can_pay(position: Position) -> bool:
    """Whether the seat on turn can still finish its turn."""
    owed, hand = position.owed, position.hand
    if len(owed) == 1 and owed[0] in hand:
        must_meld = position.owed_to_meld is not None
        outlook = Outlook(position, position.turn)
        answer = outlook.can_pay(owed[0], hand, position.must_keep_a_discard, must_meld)
        if answer is not None:
            return answer
    return way_to_pay(position) is not None


def way_to_pay(position: Position) -> Plan | None:
    """Plays after which the turn can end, or None if the seat on turn would be stuck."""
    return _search(position, position.must_keep_a_discard, set())


def way_to_call(position: Position, call: Move) -> Plan | None:
    """Plays that get a called card down without any card from the caller's hand."""
    empty_handed = position._replace(hands=position.hands_with(call.seat, ()))
    return _search(take(empty_handed, call), 0, set())


def _search(position: Position, to_keep: int, dead_ends: set[object]) -> Plan | None:
    if len(position.hand) < len(position.owed) + to_keep:
        return None
    if not position.owed:
        return ()
    state = (*sorted(position.melds), position.owed, position.owed_to_meld)
    if state in dead_ends:
        return None
    dead_ends.add(state)
    steals = list(swaps(position))
    if not all(_within_reach(position, card, steals) for card in position.owed):
        return None
    for move in _aimed_plays(position, steals):
        rest = _search(put_down(position, move), to_keep, dead_ends)
        if rest is not None:
            return (move, *rest)
    return None


def _within_reach(position: Position, card: Card, steals: list[Move]) -> bool:
    """False only if the card can't go down even with every joker that might be had."""
    hand, rules = position.hand, position.rules
    if hand.count(card) < position.owed.count(card):
        return False
    if card == JOKER:
        return True
    routes = list(into_new_melds(rules)[card])
    if card != position.owed_to_meld:
        if any(card in steal.words for steal in steals):
            return True
        for onto in onto_melds(position.melds, rules):
            routes += onto.get(card, ())
    robbed = {steal.number for steal in steals}
    jokers = hand.count(JOKER) + sum(len(stealable(position, position.melds[i])) for i in robbed)
    return has_route(routes, set(hand), jokers, len(hand))


def _aimed_plays(position: Position, steals: list[Move]) -> Iterator[Move]:
    seat, hand, rules = position.turn, position.hand, position.rules
    for card in dict.fromkeys(position.owed):
        if position.may_lay_off:
            yield from _lay_offs_towards(position, card)
        for words in trios_holding(card, hand, rules):
            yield Move(seat, "meld", words=words)
    yield from steals
    # Melding part of a price lowers it, and that meld may be the one that the joker extends.
    for card in dict.fromkeys(card for steal in steals if steal.words[1:] for card in steal.words):
        for words in trios_holding(card, hand, rules):
            yield Move(seat, "meld", words=words)
    if not position.may_lay_off:
        for words in melds_in(hand, rules, longest=SHORTEST):
            yield Move(seat, "meld", words=words)


def trios_holding(card: Card, hand: Cards, rules: Rules) -> Iterator[Words]:
    """The three-card melds that a card makes with others of its hand."""
    if card == JOKER:
        trios = melds_in(hand, rules, longest=SHORTEST)
        yield from (words for words in trios if JOKER in map(card_of, words))
        return
    found: set[Words] = set()
    for faces in into_new_melds(rules)[card].values():
        run = is_run(faces)
        choices = [(card,) if face == card else _stand_ins(face, hand, run) for face in faces]
        for words in product(*choices):
            ordered = words if run else set_order(words)
            jokers = sum(card_of(word) == JOKER for word in words)
            if jokers <= hand.count(JOKER) and ordered not in found:
                found.add(ordered)
                yield ordered


def _stand_ins(face: Card, hand: Cards, in_run: bool) -> Words:
    return (face,) * (face in hand) + (joker_as(face) if in_run else JOKER,) * (JOKER in hand)


def _lay_offs_towards(position: Position, card: Card) -> Iterator[Move]:
    seat = position.turn
    if card == JOKER:
        for index, meld in enumerate(position.melds):
            for word in extensions(meld.words, position.rules):
                if card_of(word) == JOKER:
                    yield Move(seat, "layoff", index, (word,))
    elif card != position.owed_to_meld:
        for index, routes in enumerate(onto_melds(position.melds, position.rules)):
            for step, *further in routes.get(card, {}).values():
                for word in _stand_ins(step, position.hand, in_run=True) if further else (card,):
                    yield Move(seat, "layoff", index, (word,))
