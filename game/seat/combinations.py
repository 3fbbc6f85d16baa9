"""The most that a handful of cards can do at once: several melds, lay-offs, or both."""

from collections.abc import Iterator
from functools import cache
from heapq import nlargest

from game.engine.cards import JOKER, Cards, card_of, without
from game.engine.debts import Plan
from game.engine.effects import advance
from game.engine.legal import lay_offs
from game.engine.melds import Words, melds_in
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.referee import refusal
from game.engine.routes import onto_melds

_SPLITS_TRIED = 6


def fullest_plans(position: Position, cards: Cards) -> list[Plan]:
    """Legal plans that put the most of the cards down. They differ only in what jokers are."""
    plans = [_played(position, cards, melds) for melds in _splits(position, cards)]

    def merit(plan: Plan) -> tuple[int, int]:
        return sum(len(move.words) for move in plan), -len(plan)

    best = max(map(merit, plans))
    by_jokers: dict[Words, Plan] = {}
    for plan in plans:
        if plan and merit(plan) == best:
            jokers = sorted(word for move in plan for word in move.words if card_of(word) == JOKER)
            by_jokers.setdefault(tuple(jokers), plan)
    return list(by_jokers.values())


def _splits(position: Position, cards: Cards) -> list[tuple[Words, ...]]:
    """A few ways to make melds of the cards, leaving over the fewest that can't be laid off."""
    naturals, held = tuple(sorted(card for card in cards if card != JOKER)), set(cards)
    table = onto_melds(position.melds, position.rules)
    fits = {c for onto in table for c in held if any(r <= held for r in onto.routes.get(c, ()))}
    jokers = (JOKER,) * cards.count(JOKER)
    # One joker to a meld, or a large hand would have thousands of them.
    melds = [
        (words, tuple(map(card_of, words)))
        for words in melds_in(naturals + jokers[:1], position.rules)
    ]

    @cache
    def best(left: Cards) -> list[tuple[int, tuple[Words, ...]]]:
        if not left or left[0] == JOKER:
            return [(0, ())]
        found = [(down + (left[0] in fits), split) for down, split in best(left[1:])]
        for words, used in melds:
            if left[0] in used and set(used) <= set(left):
                rest = best(without(left, used))
                found += [(down + len(used), (words, *split)) for down, split in rest]
        return nlargest(_SPLITS_TRIED, found, key=lambda each: (each[0], -len(each[1])))

    return [split for _, split in best(naturals + jokers)]


def _played(position: Position, cards: Cards, melds: tuple[Words, ...]) -> Plan:
    """The melds and then every lay-off, in whatever order the engine allows."""
    seat, plan = position.turn, []
    wanted = list(melds)
    loose = without(cards, (card_of(word) for words in melds for word in words))

    def candidates() -> Iterator[Move]:
        yield from (Move(seat, "meld", words=words) for words in wanted)
        yield from (m for m in lay_offs(position) if m.words[0] in loose and m.words != (JOKER,))

    while move := next((each for each in candidates() if not refusal(position, each)), None):
        plan.append(move)
        position = advance(position, move)
        if move.verb == "meld":
            wanted.remove(move.words)
        else:
            loose = without(loose, move.cards)
    return tuple(plan)
