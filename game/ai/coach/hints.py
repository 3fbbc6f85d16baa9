"""A hint: the next move of a plan for the turn, and what the plan comes to."""

import time
from math import inf
from typing import NamedTuple

from game.ai.appraisal import Appraiser
from game.ai.coach.causes import bait, cause_of, holding
from game.ai.coach.counsel import Counsel, counsel
from game.ai.coach.facts import (
    common,
    deepest,
    gain,
    goes_out,
    kept_back,
    less,
    mates,
    played_out,
    without_a_take,
)
from game.ai.coach.wording import keep, next_step, spelt
from game.ai.leanings import is_bait
from game.ai.memory import recall
from game.ai.plays import Candidate
from game.engine.cards import JOKER, Cards
from game.engine.debts import Plan
from game.engine.moves import Move
from game.engine.view import View
from game.words.cards import name, names
from game.words.numbers import plural

_MOST_NAMED = 7


class Hint(NamedTuple):
    move: Move
    reason: str
    plan: Plan  # the rest of the turn from that move on, or as far as a card not yet seen


def hint(view: View, seconds: float | None = None) -> Hint:
    """The plan is found by taking each hint in turn, so that later hints keep its promises.

    Once the `seconds` are up, it settles for the best ending that it has seen so far.
    """
    deadline = inf if seconds is None else time.monotonic() + seconds
    appraiser = Appraiser(view, recall(view))
    first = advice = counsel(appraiser)
    plan = Candidate((), view.position)
    if first.advised.moves[0].verb == "draw":
        plan = first.advised
    while not plan.moves or plan.goes_on:
        if plan.moves:
            later = view._replace(position=plan.position, moves=view.moves + plan.moves)
            advice = counsel(Appraiser(later, recall(later)))
        is_late = time.monotonic() >= deadline
        plan = plan.then(*advice.advised.moves[: None if is_late else 1])
    move = plan.moves[0]
    sentences = [next_step(view.position, move), *_why(appraiser, first, plan)]
    return Hint(move, " ".join(sentences), plan.moves)


def _why(appraiser: Appraiser, first: Counsel, plan: Candidate) -> list[str]:
    view, move = appraiser.view, plan.moves[0]
    if goes_out(view, plan):
        if len(plan.moves) == 1:
            return ["That goes out."]
        return [f"You can go out this turn, putting down {plural(gain(view, plan), 'point')}."]
    if move.verb in ("draw", "pass"):
        takes = {candidate: value for candidate, value in first.values.items() if candidate.taken}
        if not takes:
            return ["Nothing in the row can be played."]
        return [cause_of(appraiser, plan, appraiser.best(takes)).reason]
    if plan.taken:
        return [_yield_of_take(view, plan)]
    if plan.played:
        return [_yield_of_plays(view, plan), *_kept_back(appraiser, first, plan)]
    return _kept_back(appraiser, first, plan) or [_why_that_card(appraiser, first, plan)]


def _yield_of_take(view: View, plan: Candidate) -> str:
    card, points = deepest(view, plan), gain(view, plan)
    if card not in plan.played:
        if card == JOKER:
            return "It can stand for any card."
        if found := mates(view.position, view.hand, card)[:_MOST_NAMED]:
            return f"It goes with your {names(found)}."
        return "That changes your hand and leaves the stock as it is."
    anyway, taken = without_a_take(view), Candidate((), view.position).then(plan.moves[0])
    thanks = gain(view, played_out(taken)) - gain(view, anyway)
    cards, worth = _listed(plan.played), plural(points, "point")
    if common(plan.played, anyway.played) and 0 <= thanks < points:
        return f"Then play {cards} for {worth}, {thanks or 'none'} of them thanks to the take."
    return f"Then play {cards} for {worth}."


def _yield_of_plays(view: View, plan: Candidate) -> str:
    move, points = plan.moves[0], plural(gain(view, plan), "point")
    if later := less(plan.played, move.cards):
        return f"Then play {_listed(later)}, for {points} in all."
    return f"That scores {points}."


def _kept_back(appraiser: Appraiser, first: Counsel, plan: Candidate) -> list[str]:
    """The cards that could be played and are not, and why that pays."""
    view = appraiser.view
    stop = Candidate((), view.position).then(*plan.moves[: -1 if plan.discard else None])
    full = played_out(stop)
    if not (held := less(full.played, plan.played)):
        return []
    if goes_out(view, first.plain):
        reason = cause_of(appraiser, plan, first.plain).reason
    elif plan.discard in held and is_bait(plan.position, view.seat):
        reason = bait(plan.position, view.seat)
    else:
        reason = holding(appraiser, plan, full).reason
    kept = kept_back(view, plan, full)
    return [keep(kept), reason] if kept else [reason]


def _why_that_card(appraiser: Appraiser, first: Counsel, plan: Candidate) -> str:
    seat, position, card = appraiser.view.seat, plan.position, plan.moves[0].table_cards[0]
    if position.over:
        return "The round ends with this turn."
    if is_bait(position, seat):
        return bait(position, seat)
    others = [each for each in first.values if not each.played and each.discard != card]
    is_safest = all(appraiser.risk(plan) <= appraiser.risk(each) for each in others)
    if card != JOKER and not mates(position, position.hands[seat], card):
        if is_safest and others:
            return "It goes with nothing in your hand, and is the safest card to throw."
        return "It goes with nothing in your hand."
    if is_safest and others:
        return "It is the safest card to throw."
    return f"Your hand can spare the {name(card)} best."


def _listed(cards: Cards) -> str:
    return f"the {names(cards)}" if len(cards) <= _MOST_NAMED else f"{spelt(len(cards))} cards"
