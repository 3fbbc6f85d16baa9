"""A hint: the best choice with its plan for the turn, the next best, and what tells them apart."""

from typing import NamedTuple

from game.ai.appraisal import Appraiser
from game.ai.choices import Choice, Danger, dangers, ranked
from game.ai.coach import fact_words, facts
from game.ai.coach.lines import (
    SHORT_HAND,
    SHORT_STOCK,
    before_discard,
    common,
    deepest,
    depths,
    fewest_held,
    fitting,
    gain,
    gist,
    goes_out,
    has_time,
    less,
    reach,
    rivals_of,
)
from game.ai.coach.reasons import reason_for
from game.ai.coach.wording import in_full, instead_of, next_step, points
from game.ai.lookahead import FORESIGHT
from game.ai.memory import recall
from game.ai.plays import Candidate, fullest
from game.engine.cards import JOKER, Card, Cards
from game.engine.moves import Move, Plan
from game.engine.view import View
from game.words import _, joined, sentences

CLEARLY = 5  # points; a smaller gap may be only the network's error
WORK = FORESIGHT // 4  # of looking ahead, for one choice

_MOST_NAMED = 4
_A_LONG_TAKE = 4  # cards


class Hint(NamedTuple):
    view: View
    plan: Plan  # the rest of the turn, or as far as a card not yet seen; none for "make no call"
    outcomes: tuple[facts.Outcome, ...]
    next_best: Plan | None = None
    margin: float = 0  # in points, over the next best
    reason: facts.Reason | None = None  # why it beats the next best
    change: facts.Change | None = None
    held: Cards = ()  # that the seat could play or take, and is advised not to
    dangers: dict[Card, Danger] | None = None  # of each card in the hand, when it is to discard

    @property
    def move(self) -> Move | None:
        return self.plan[0] if self.plan else None

    @property
    def message(self) -> str:
        position = self.view.position
        step = next_step(position, self.move) if self.move else in_full(position, ())
        change = fact_words.change(self.change) if self.change else ""
        advice = sentences(change, step, *map(fact_words.outcome, self.outcomes))
        if self.next_best is None:
            return advice
        other, behind = instead_of(position, self.plan, self.next_best), round(self.margin)
        if behind:
            versus = _("Next best, {points} behind: {advice}", points=points(behind), advice=other)
        else:
            versus = _("About as good: {advice}", advice=other)
        why = fact_words.reason(self.reason) if self.reason else ""
        return joined("\n", [advice, sentences(versus, why)])


def hint(view: View, earlier: Hint | None = None, work: int = WORK) -> Hint:
    """On turn, or off turn about a call. `earlier` is the last hint that the seat was given."""
    appraiser = Appraiser(view, recall(view))
    best, *others = _choices(view, _promised(view, earlier), work)
    plan = best.candidate
    if plan.taken and not view.position.drawn:
        start = Candidate((), view.position).then(plan.moves[0])
        later = view._replace(position=start.position, moves=view.moves + start.moves)
        plan = start.then(*ranked(later, work)[0].candidate.moves)
    held = _held_back(view, plan, others)
    found = Hint(view, plan.moves, tuple(_outcomes(appraiser, plan, held, others)), held=held)
    if others:
        other, margin = others[0].candidate, max(0, best.value - others[0].value)
        is_slight = margin < CLEARLY if held else not round(margin)  # the held cards matter more
        is_said = goes_out(view, plan) or plan.taken > other.taken or is_slight
        found = found._replace(
            next_best=other.moves if view.position.drawn else other.moves[:1],
            margin=margin,
            reason=None if is_said else reason_for(appraiser, best.candidate, other),
        )
    is_discard = found.move and found.move.verb == "discard" and not plan.position.over
    if is_discard:
        each_card = dangers(view)
        warning = _punishment(each_card[plan.discard or ""])
        found = found._replace(dangers=each_card, outcomes=(*found.outcomes, *warning))
    return found._replace(change=_change(view, plan, earlier))


def _is_after(view: View, earlier: Hint) -> bool:
    """Whether play has gone on from an earlier hint, in the same round."""
    was = earlier.view
    is_same_round = (was.seat, was.round_number) == (view.seat, view.round_number)
    return is_same_round and view.moves[: len(was.moves)] == was.moves


def _promised(view: View, earlier: Hint | None) -> Candidate | None:
    """What is left of an earlier plan that has been followed so far."""
    if not (earlier and _is_after(view, earlier)):
        return None
    made = view.moves[len(earlier.view.moves) :]
    if not made or made != earlier.plan[: len(made)] or len(made) == len(earlier.plan):
        return None
    return Candidate((), view.position).then(*earlier.plan[len(made) :])


def _choices(view: View, promised: Candidate | None, work: int) -> list[Choice]:
    """The advised one, and then those behind it. A plan that is under way is kept to."""
    choices = ranked(view, work, [promised] if promised else [])
    best = next(each for each in choices if promised in (None, each.candidate))
    return [best, *(c for c in choices if gist(view, c.candidate) != gist(view, best.candidate))]


def _held_back(view: View, plan: Candidate, others: list[Choice]) -> Cards:
    if plan.position.over:
        return ()
    if view.position.drawn or plan.taken:
        stop = before_discard(view, plan)
        spare = less(fullest(stop).played, stop.played) if stop.goes_on else ()
        return common(spare, plan.position.hands[view.seat])
    takes = [each.candidate for each in others if each.candidate.played]
    return (deepest(view, takes[0]),) if takes else ()


def _outcomes(
    appraiser: Appraiser, plan: Candidate, held: Cards, others: list[Choice]
) -> list[facts.Outcome]:
    view, position = appraiser.view, appraiser.view.position
    if goes_out(view, plan):
        return [facts.GoesOut(gain(view, plan))]
    if not (position.drawn or plan.taken):
        if position.turn == view.seat and not depths(position, view.seat, view.hand):
            return [facts.NoTake()]
        left = next((each.candidate for each in others if each.candidate.played), None)
        return _exposure(appraiser, left) if left and not plan.position.over else []
    found: list[facts.Outcome] = []
    if plan.played:
        later = less(plan.played, plan.moves[0].cards)
        found.append(facts.PutsDown(later, gain(view, plan), _from_row(view, plan)))
    if held:
        found += [facts.KeepsBack(held), *(_why_held(appraiser, plan) if position.drawn else ())]
    return found


def _why_held(appraiser: Appraiser, plan: Candidate) -> list[facts.Outcome]:
    view, memory, rivals = appraiser.view, appraiser.memory, rivals_of(appraiser.view)
    if has_time(view):
        return [facts.NoHurry(fewest_held(view))]
    stop = before_discard(view, plan)
    full = fullest(Candidate((), stop.position))
    theirs = {*memory.unseen, *(card for seat in rivals for card in memory.shown[seat])}
    fed = sorted(theirs & fitting(full.position, rivals) - fitting(stop.position, rivals))
    return [facts.WouldFeed(tuple(fed[:_MOST_NAMED]), full.moves)] if fed else []


def _from_row(view: View, plan: Candidate) -> int | None:
    """The points of the plays that use a card taken."""
    if not plan.taken:
        return None
    taken, line, found = view.position.discards[-plan.taken :], Candidate((), view.position), 0
    for move in plan.moves:
        before, line = line, line.then(move)
        found += (gain(view, line) - gain(view, before)) * bool(common(move.cards, taken))
    return found


def _exposure(appraiser: Appraiser, take: Candidate) -> list[facts.Outcome]:
    view = appraiser.view
    open_now = reach(view, appraiser.memory, view.position)
    if open_now.shown >= take.taken:
        return [facts.Exposed(deepest(view, take), ())]
    keys = sorted((key for key, n in open_now.keys.items() if n >= take.taken), key=JOKER.__eq__)
    return [facts.Exposed(deepest(view, take), tuple(keys[:_MOST_NAMED]))] if keys else []


def _punishment(danger: Danger) -> list[facts.Outcome]:
    """Even the best discard may be dear, and then the hint says so."""
    naturals = {key: depth for key, depth in danger.punishers.items() if key != JOKER}
    depth = max([danger.certain, *naturals.values()])
    keys = tuple(key for key in naturals if naturals[key] == depth)
    return [facts.Punished(depth, keys[:_MOST_NAMED])] if depth >= _A_LONG_TAKE else []


def _change(view: View, plan: Candidate, earlier: Hint | None) -> facts.Change | None:
    """Only where the plan lets go of a card that the last hint said to hold, or to leave lying."""
    if not (earlier and _is_after(view, earlier)):
        return None
    used = (*plan.played, *view.position.discards[len(view.position.discards) - plan.taken :])
    if not common(earlier.held, (*used, plan.discard or "")):
        return None
    was, now = earlier.view.position, view.position
    before, fewest = fewest_held(earlier.view), fewest_held(view)
    if fewest < before and fewest <= SHORT_HAND:
        return facts.RivalShorter(before, fewest)
    if len(now.stock) < len(was.stock) and len(now.stock) <= SHORT_STOCK:
        return facts.StockShorter(len(was.stock), len(now.stock))
    if plan.taken and len(now.discards) > len(was.discards):
        return facts.RowLonger(len(was.discards), len(now.discards))
    if gained := less(view.hand, earlier.view.hand):
        return facts.NewCards(gained)
    return None
