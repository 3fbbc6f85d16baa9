"""The most that a handful of cards can do at once: several melds, lay-offs, or both."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, reduce
from heapq import nlargest

from game.engine.cards import JOKER, Cards, bits_of, card_of, without
from game.engine.effects import advance
from game.engine.legal import plays
from game.engine.melds import TableCards, melds_in
from game.engine.moves import Move, Plan
from game.engine.position import Position
from game.engine.questions import readings
from game.engine.referee import refusal
from game.engine.routes import lacking, lay_offs, onto_melds
from game.seat.hand.best_melds import best_plays, worth

_SPLITS_TRIED = 6
_MOST_SPLIT = 20  # cards, beyond which trying several splits would hold up a discard
_MOST_SEARCHED = 6  # cards left over, that jokers or steals might still get down
_MOST_POSITIONS = 300  # that are looked at for them


def cards_spent(plan: Plan) -> Cards:
    return tuple(card for move in plan for card in move.cards)


def fullest_plans(position: Position, cards: Cards) -> list[Plan]:
    """Legal plans that put the most of the cards down. They differ only in what jokers are."""
    plans = [_played(position, cards, melds) for melds in _splits(position, cards)]

    def merit(plan: Plan) -> tuple[int, int, int]:
        spent = cards_spent(plan)
        return len(spent), worth(spent, position.rules), -len(plan)

    best = max(map(merit, plans))
    by_jokers: dict[TableCards, Plan] = {}
    for plan in plans:
        if plan and merit(plan) == best:
            jokers = sorted(
                card for move in plan for card in move.table_cards if card_of(card) == JOKER
            )
            by_jokers.setdefault(tuple(jokers), plan)
    return list(by_jokers.values())


def _splits(position: Position, cards: Cards) -> list[tuple[TableCards, ...]]:
    """A few ways to make melds of the cards, leaving over the fewest that can't be laid off."""
    naturals, held = tuple(sorted(card for card in cards if card != JOKER)), bits_of(cards)
    table = onto_melds(position, position.turn)
    fits = {
        c for onto in table for c in cards for r in onto.routes.get(c, ()) if not lacking(r, held)
    }
    jokers = (JOKER,) * cards.count(JOKER)
    # One joker to a meld, or a large hand would have thousands of them.
    melds = [
        (table_cards, tuple(map(card_of, table_cards)))
        for table_cards in melds_in(naturals + jokers[:1], position.rules)
    ]

    @cache
    def best(left: Cards) -> list[tuple[int, tuple[TableCards, ...]]]:
        if not left or left[0] == JOKER:
            return [(0, tuple(melds_in(left, position.rules))[-1:])]  # jokers that are not wild
        found = [(down + (left[0] in fits), split) for down, split in best(left[1:])]
        for table_cards, used in melds:
            if left[0] in used and set(used) <= set(left):
                rest = best(without(left, used))
                found += [(down + len(used), (table_cards, *split)) for down, split in rest]
        return nlargest(_SPLITS_TRIED, found, key=lambda each: (each[0], -len(each[1])))

    return [split for _, split in best(naturals + jokers)]


def _played(position: Position, cards: Cards, melds: tuple[TableCards, ...]) -> Plan:
    """The melds and then every lay-off, in whatever order the engine allows."""
    seat, plan = position.turn, []
    wanted = list(melds)
    loose = without(cards, (card_of(card) for table_cards in melds for card in table_cards))

    def candidates() -> Iterator[Move]:
        yield from (Move(seat, "meld", table_cards=table_cards) for table_cards in wanted)
        yield from (
            m for m in lay_offs(position) if m.table_cards[0] in loose and m.table_cards != (JOKER,)
        )

    while move := next((each for each in candidates() if not refusal(position, each)), None):
        plan.append(move)
        position = advance(position, move)
        if move.verb == "meld":
            wanted.remove(move.table_cards)
        else:
            loose = without(loose, move.cards)
    return tuple(plan)


def way_out(position: Position) -> Plan | None:
    """A way to end the round in this turn. It may miss one that needs several jokers or steals."""
    hand, rules = position.hand, position.rules
    if rules.floating:  # where only a discard goes out
        position = position._replace(rules=replace(rules, floating=False, must_discard=True))
    likely = best_plays(position, hand).plays
    if len(hand) - sum(map(len, likely)) > _MOST_SEARCHED:
        return None
    if len(hand) <= _MOST_SPLIT:
        splits = _splits(position, hand)
    else:  # The longest meld may have to give up a card for the discard.
        melds = sorted((meld for play in likely for meld in readings(play, rules)[:1]), key=len)
        splits = [tuple(melds), (*melds[:-1], *(meld[:-1] for meld in melds[-1:]))]
    tried: set[Position] = set()
    for start in (*(_played(position, hand, split) for split in splits), ()):
        after = reduce(advance, start, position)
        if len(after.hand) <= _MOST_SEARCHED and (rest := _finish(after, tried)) is not None:
            return start + rest
    return None


def _finish(position: Position, tried: set[Position]) -> Plan | None:
    if position.over:
        return ()
    if position in tried or len(tried) > _MOST_POSITIONS:
        return None
    tried.add(position)
    # A joker fits almost anywhere, so it waits for the cards that don't.
    for move in sorted(plays(position), key=lambda move: move.cards.count(JOKER)):
        if (rest := _finish(advance(position, move), tried)) is not None:
            return (move, *rest)
    last = Move(position.turn, "discard", table_cards=position.hand[:1])
    return (last,) if len(position.hand) == 1 and not refusal(position, last) else None
