"""Nobody is ever stuck: the search for a way to get every owed card onto the table.

Trying every play explodes, so the search is aimed at the debt. Any meld is a three-card meld and
some lay-offs, which leaves only these worth trying: three-card melds that hold an owed card,
lay-offs that lead to it, swaps, and one opening meld. The tests compare it with a plain search.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

from game.engine.cards import BELOW, JOKER, SUITS, Card, Cards, card_of, joker_as
from game.engine.effects import put_down, take
from game.engine.melds import (
    SHORTEST,
    Words,
    extensions,
    high_end,
    is_run,
    low_end,
    melds_in,
    stretch,
)
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.swaps import stealable, swaps

Plan = tuple[Move, ...]


def way_to_pay(position: Position) -> Plan | None:
    """Plays after which the turn can end, or None if the seat on turn would be stuck."""
    return _search(position, int(position.must_keep_a_discard), set())


def way_to_call(position: Position, call: Move) -> Plan | None:
    """Plays that get a called card down without any card from the caller's hand."""
    empty_handed = position._replace(hands=position.hands_with(call.seat, ()))
    return _search(take(empty_handed, call), 0, set())


def _search(position: Position, to_keep: int, dead_ends: set[object]) -> Plan | None:
    if len(position.hand) < to_keep:
        return None
    if not position.owed:
        return ()
    state = (frozenset(position.melds), position.owed, position.owed_to_meld)
    if state in dead_ends or not all(_within_reach(position, card) for card in position.owed):
        return None
    dead_ends.add(state)
    for move in _aimed_plays(position):
        rest = _search(put_down(position, move), to_keep, dead_ends)
        if rest is not None:
            return (move, *rest)
    return None


def _within_reach(position: Position, card: Card) -> bool:
    """False only if the card can't go down even with every joker that might be had."""
    hand = position.hand
    if hand.count(card) < position.owed.count(card):
        return False
    if card == JOKER:
        return True
    steals = list(swaps(position))
    robbed = {steal.number for steal in steals}
    jokers = hand.count(JOKER) + sum(len(stealable(position, position.melds[i])) for i in robbed)
    ways = list(_trios(card, position.rules))
    if card != position.owed_to_meld:
        if any(card in steal.words for steal in steals):
            return True
        ways += (path for _, path in _lay_off_paths(position, card))
    return any(sum(face not in hand for face in faces) <= jokers for faces in ways)


def _aimed_plays(position: Position) -> Iterator[Move]:
    seat, hand, rules = position.turn, position.hand, position.rules
    for card in dict.fromkeys(position.owed):
        if position.may_lay_off:
            yield from _lay_offs_towards(position, card)
        for words in trios_holding(card, hand, rules):
            yield Move(seat, "meld", words=words)
    yield from swaps(position)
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
    for faces in _trios(card, rules):
        run = is_run(faces)
        choices = [(card,) if face == card else _stand_ins(face, hand, run) for face in faces]
        for words in product(*choices):
            ordered = words if run else tuple(sorted(words, key=lambda w: (w == JOKER, w)))
            if (
                sum(card_of(w) == JOKER for w in words) <= hand.count(JOKER)
                and ordered not in found
            ):
                found.add(ordered)
                yield ordered


def _stand_ins(face: Card, hand: Cards, in_run: bool) -> Words:
    return (face,) * (face in hand) + (joker_as(face) if in_run else JOKER,) * (JOKER in hand)


@cache
def _trios(card: Card, rules: Rules) -> tuple[Cards, ...]:
    """The faces of each three-card meld that a card belongs to."""
    sets = combinations((card[0] + suit for suit in SUITS), SHORTEST)
    runs = (stretch(first, SHORTEST, rules) for first in (card, BELOW[card], BELOW[BELOW[card]]))
    return tuple(faces for faces in (*sets, *runs) if faces and card in faces)


def _lay_offs_towards(position: Position, card: Card) -> Iterator[Move]:
    seat = position.turn
    if card == JOKER:
        for index, meld in enumerate(position.melds):
            for word in extensions(meld.words, position.rules):
                if card_of(word) == JOKER:
                    yield Move(seat, "layoff", index, (word,))
    elif card != position.owed_to_meld:
        for index, (step, *further) in _lay_off_paths(position, card):
            for word in _stand_ins(step, position.hand, in_run=True) if further else (card,):
                yield Move(seat, "layoff", index, (word,))


def _lay_off_paths(position: Position, card: Card) -> Iterator[tuple[int, Cards]]:
    """Each meld that a card could join, with the faces to lay off in turn, itself the last."""
    rules = position.rules
    for index, meld in enumerate(position.melds):
        words = meld.words
        if not is_run(words):
            if card in extensions(words, rules):
                yield index, (card,)
        elif words[0][-1] == card[1]:
            up: Cards = ()
            while card not in up and (face := high_end(words + up, rules)):
                up += (face,)
            down: Cards = ()
            while card not in down and (face := low_end(down + words, rules)):
                down = (face, *down)
            yield from ((index, path) for path in (up, down[::-1]) if card in path)
