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
from game.ai.coach.wording import keep, next_step, points, spelt
from game.ai.leanings import is_bait
from game.ai.memory import recall
from game.ai.plays import Candidate
from game.engine.cards import JOKER, Cards
from game.engine.debts import Plan
from game.engine.moves import Move
from game.engine.view import View
from game.words import _, pgettext, sentences
from game.words.cards import name, names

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
    reason = sentences(next_step(view.position, move), *_why(appraiser, first, plan))
    return Hint(move, reason, plan.moves)


def _why(appraiser: Appraiser, first: Counsel, plan: Candidate) -> list[str]:
    view, move = appraiser.view, plan.moves[0]
    if goes_out(view, plan):
        if len(plan.moves) == 1:
            return [_("That goes out.")]
        worth = points(gain(view, plan))
        return [_("You can go out this turn, putting down {points}.", points=worth)]
    if move.verb in ("draw", "pass"):
        takes = {candidate: value for candidate, value in first.values.items() if candidate.taken}
        if not takes:
            return [_("Nothing in the row can be played.")]
        return [cause_of(appraiser, plan, appraiser.best(takes)).reason]
    if plan.taken:
        return [_yield_of_take(view, plan)]
    if plan.played:
        return [_yield_of_plays(view, plan), *_kept_back(appraiser, first, plan)]
    return _kept_back(appraiser, first, plan) or [_why_that_card(appraiser, first, plan)]


def _yield_of_take(view: View, plan: Candidate) -> str:
    card, gained = deepest(view, plan), gain(view, plan)
    if card not in plan.played:
        if card == JOKER:
            return _("It can stand for any card.")
        if found := mates(view.position, view.hand, card)[:_MOST_NAMED]:
            return _("It goes with your {cards}.", cards=names(found))
        return _("That changes your hand and leaves the stock as it is.")
    anyway, taken = without_a_take(view), Candidate((), view.position).then(plan.moves[0])
    thanks = gain(view, played_out(taken)) - gain(view, anyway)
    cards, worth = _listed(plan.played), points(gained)
    if not (common(plan.played, anyway.played) and 0 <= thanks < gained):
        return _("Then play {cards} for {points}.", cards=cards, points=worth)
    if thanks:
        return _(
            "Then play {cards} for {points}, {n} of them thanks to the take.",
            cards=cards,
            points=worth,
            n=thanks,
        )
    return _(
        "Then play {cards} for {points}, none of them thanks to the take.",
        cards=cards,
        points=worth,
    )


def _yield_of_plays(view: View, plan: Candidate) -> str:
    worth = points(gain(view, plan))
    if later := less(plan.played, plan.moves[0].cards):
        return _("Then play {cards}, for {points} in all.", cards=_listed(later), points=worth)
    return _("That scores {points}.", points=worth)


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
        return _("The round ends with this turn.")
    if is_bait(position, seat):
        return bait(position, seat)
    others = [each for each in first.values if not each.played and each.discard != card]
    is_safest = all(appraiser.risk(plan) <= appraiser.risk(each) for each in others)
    if card != JOKER and not mates(position, position.hands[seat], card):
        if is_safest and others:
            return _("It goes with nothing in your hand, and is the safest card to throw.")
        return _("It goes with nothing in your hand.")
    if is_safest and others:
        return _("It is the safest card to throw.")
    return _("Your hand can spare the {card} best.", card=name(card))


def _listed(cards: Cards) -> str:
    if len(cards) > _MOST_NAMED:
        return _("{count} cards", count=spelt(len(cards)))
    return pgettext("what to play", "the {cards}", cards=names(cards))
