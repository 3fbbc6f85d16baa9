"""Why one line is better than another: the weightiest fact that tells them apart, if any does.

The weights are rough guesses in points. They only choose among facts that are all true.
"""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.appraisal import Appraiser
from game.ai.coach import facts
from game.ai.coach.facts import Reason
from game.ai.coach.lines import (
    before_discard,
    common,
    deepest,
    depths,
    fewest_held,
    fitting,
    gain,
    goes_out,
    has_time,
    less,
    mates,
    reach,
    rivals_of,
    total,
)
from game.ai.memory import unseen_pairs
from game.ai.plays import Candidate
from game.engine.cards import JOKER, Card, Cards
from game.engine.debts import can_pay
from game.engine.position import Position
from game.engine.routes import trios_holding
from game.engine.view import View

Weighed = Iterator[tuple[float, Reason]]

_LEAST_WEIGHT = 2
_MOST_NAMED = 4
_FEW_CARDS, _MORE_PAIRS = 3, 2
_AN_OUT, _A_FETCH, _A_WAIT = 2.5, 10, 6


def reason_for(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Reason | None:
    """For two ways to draw, two answers to a call, or two ways to end a turn."""
    view = appraiser.view
    if appraiser.clinches(good) and not bad.position.over:
        return facts.WinsMatch()
    if appraiser.loses(bad) and not good.position.over:
        return facts.LosesMatch()
    held = sum(len(view.position.hands[seat]) for seat in rivals_of(view))
    if goes_out(view, good) and not bad.position.over:
        return facts.Catches(held)
    if goes_out(view, bad) and not good.position.over:
        return facts.EndsEarly(held, len(view.position.stock))
    found = (_endings if view.position.drawn else _draws)(appraiser, good, bad)
    weight, reason = max(found, key=lambda each: each[0], default=(0, None))
    return reason if weight >= _LEAST_WEIGHT else None


def _draws(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Weighed:
    view, position = appraiser.view, appraiser.view.position
    if good.taken > bad.taken:
        card = deepest(view, good)
        if card in good.played and gain(view, good) > 0:
            yield gain(view, good), facts.TakeScores(card, gain(view, good))
        elif found := mates(position, view.hand, card):
            yield _LEAST_WEIGHT, facts.GoesWith(card, found[:_MOST_NAMED])
    elif bad.taken > good.taken:
        extra = position.discards[-bad.taken : len(position.discards) - good.taken]
        taken = Candidate((), position).then(bad.moves[0]).position
        if stuck := tuple(card for card in extra if not _might_go_down(taken, card)):
            dead, share = total(position, stuck), 1 if _shortest_hand(view) else 0.3
            yield max(_LEAST_WEIGHT, dead * share), facts.Burden(stuck, dead)
        if bad.played and not (good.position.over or _shortest_hand(view)):
            left = reach(view, appraiser.memory, good.position)
            if max(left.shown, *left.keys.values(), 0) < bad.taken - good.taken:
                yield _A_WAIT, facts.CanWait(deepest(view, bad))


def _endings(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Weighed:
    view, position = appraiser.view, appraiser.view.position
    kept, left = (each.position.hands[view.seat] for each in (good, bad))
    is_over = good.position.over or bad.position.over
    shortest, more = _shortest_hand(view), gain(view, good) - gain(view, bad)
    is_late = is_over or shortest or len(position.stock) <= position.seats
    if more > 0:
        yield more * (2 if is_late else 0.5), facts.Scores(more, shortest)
        stop = before_discard(view, bad).position
        unplayed = common(less(good.played, bad.played), stop.hands[view.seat])
        if stuck := tuple(card for card in unplayed if not _might_go_down(stop, card)):
            yield 2 * more + 1, facts.Strands(stuck)
    elif more == 0 and (lighter := total(position, left) - total(position, kept)) > 0:
        yield lighter * (1.5 if is_late else 0.3), facts.Lighter(lighter)
    if is_over:
        return
    if position.rules.wild_cards(kept) > position.rules.wild_cards(left):
        yield total(position, (JOKER,)) / 2, facts.KeepsJoker()
    yield from _openings(appraiser, good.position, bad.position)
    yield from _lay_offs(appraiser, good.position, bad.position)
    yield from _fetches(view, good.position, bad.position)
    yield from _outs(appraiser, kept, left)
    if more < 0 and has_time(view):
        yield _LEAST_WEIGHT, facts.NoHurry(fewest_held(view))
    if set(good.position.melds) == set(bad.position.melds) and good.discard and bad.discard:
        few, many = (
            len(unseen_pairs(appraiser.memory, position, e)) for e in (good.discard, bad.discard)
        )
        if many >= few + _MORE_PAIRS and fewest_held(view) > 1:
            yield _LEAST_WEIGHT, facts.Pairs(bad.discard, many, good.discard, few)


def _openings(appraiser: Appraiser, good: Position, bad: Position) -> Weighed:
    view, memory = appraiser.view, appraiser.memory
    safe, risky = reach(view, memory, good), reach(view, memory, bad)

    def lost(depth: int, otherwise: int) -> int:
        """What the deeper take scores at the least, and a little for each card that it brings."""
        return 3 * total(bad, bad.discards[-depth:][:1]) + 3 * (depth - otherwise)

    thrown = bad.discards[-1] if set(good.melds) == set(bad.melds) else None
    if risky.shown > safe.shown:
        fact = facts.Opens(risky.shown, (), risky.bare < risky.shown, thrown)
        yield lost(risky.shown, safe.shown), fact
        return
    keys = {card: depth for card, depth in risky.keys.items() if depth > safe.keys[card]}
    if sum(risky.keys.values()) <= sum(safe.keys.values()):
        return
    for depth in set(keys.values()):
        cards = tuple(sorted((card for card in keys if keys[card] == depth), key=JOKER.__eq__))
        chance = min(1, len(cards) * _share_held(appraiser))
        weight = chance * lost(depth, min(safe.keys[card] for card in cards))
        if cards != (JOKER,):  # a joker punishes nearly anything
            yield weight, facts.Opens(depth, cards[:_MOST_NAMED], thrown=thrown)


def _lay_offs(appraiser: Appraiser, good: Position, bad: Position) -> Weighed:
    view, memory = appraiser.view, appraiser.memory
    after_good, after_bad = (fitting(each, rivals_of(view)) for each in (good, bad))
    opened, others = after_bad - after_good, after_good - after_bad
    shown = {card for seat in rivals_of(view) for card in memory.shown[seat]}
    if held := tuple(sorted(opened & shown)):
        yield 2 * total(bad, held), facts.Feeds(held, True)
    unseen = tuple(sorted(opened.intersection(memory.unseen)))
    if net := max(0, total(bad, unseen) - total(bad, tuple(others.intersection(memory.unseen)))):
        yield net / 2, facts.Feeds(unseen[:_MOST_NAMED], False)


def _fetches(view: View, good: Position, bad: Position) -> Weighed:
    kept, left = good.hands[view.seat], bad.hands[view.seat]
    could = {bad.discards[-depth] for depth in depths(bad, view.seat, left)}
    for depth in depths(good, view.seat, kept):
        card = good.discards[-depth]
        if card not in (*could, *left, *fitting(good, [view.seat]), JOKER) and (
            pair := _pair_for(good, kept, card)
        ):
            yield _A_FETCH + 2 * depth, facts.Fetches(card, pair)


def _outs(appraiser: Appraiser, kept: Cards, left: Cards) -> Weighed:
    position, unseen = appraiser.view.position, dict.fromkeys(appraiser.memory.unseen)
    wanted, otherwise = (
        [card for card in unseen if card != JOKER and _pair_for(position, hand, card)]
        for hand in (kept, left)
    )
    for card in dict.fromkeys(less(kept, left)) if len(wanted) > len(otherwise) else ():
        rest = less(kept, (card,))
        outs = [
            out for out in wanted if out not in otherwise and not _pair_for(position, rest, out)
        ]
        if outs and not _pair_for(position, rest, card):  # a whole meld is waiting for nothing
            weight = _AN_OUT * min(len(outs), len(wanted) - len(otherwise))
            yield weight, facts.Outs(card, tuple(outs[:_MOST_NAMED]))


def _pair_for(position: Position, hand: Cards, card: Card) -> Cards:
    """Two cards of the hand, neither a joker, that make a meld with one."""
    naturals = (*(each for each in hand if each != JOKER), card)
    return less(next(trios_holding(card, naturals, position.rules), ()), (card,))


def _might_go_down(position: Position, card: Card) -> bool:
    """In this turn, after any other plays and in any order."""
    if position.over or not position.drawn:
        return True
    rules = replace(position.rules, owed_first=False)
    return can_pay(position._replace(rules=rules, owed=(card,), owed_to_meld=None))


def _shortest_hand(view: View) -> int | None:
    """Of the rivals', if it is short enough to go out soon."""
    fewest = fewest_held(view)
    return fewest if 0 < fewest <= _FEW_CARDS else None


def _share_held(appraiser: Appraiser) -> float:
    """Of the unseen cards, by the rivals."""
    view, memory = appraiser.view, appraiser.memory
    hidden = sum(len(view.position.hands[s]) - len(memory.shown[s]) for s in rivals_of(view))
    return hidden / max(1, len(memory.unseen))
