"""Why one course is better than another.

Each cause is a fact that holds for one of them and not the other, with the points that it puts at
stake. The weightiest is the one given.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.appraisal import Appraiser
from game.ai.coach.facts import (
    deepest,
    end_is_near,
    gain,
    goes_out,
    less,
    mates,
    played_out,
    scores,
    total,
    without_a_take,
)
from game.ai.coach.faults import Fault
from game.ai.coach.wording import points
from game.ai.leanings import is_bait
from game.ai.plays import Candidate
from game.ai.value.masks import NATURALS, fitting, playable, wanted
from game.ai.value.reading import BITS, cards_in, ends_of, mask_of, pack_of, ready_in
from game.engine.cards import JOKER, Cards
from game.engine.debts import trios_holding, way_to_call
from game.engine.position import Position
from game.words import _, either, ngettext
from game.words.cards import name, names

_MOST_NAMED = 3
_AN_OUT = 4  # points, for each unseen card that would complete a meld
_A_BAIT = 15


class Cause(NamedTuple):
    stake: float
    fault: Fault
    reason: str


_UNCLEAR = Cause(0, Fault.UNCLEAR, _("No one thing decides it: the hand that is left does better."))


def cause_of(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Cause:
    """For two ways to draw, two answers to a call, or two ways to end a turn."""
    view = appraiser.view
    if goes_out(view, good) != goes_out(view, bad):
        return _going_out(appraiser, good, bad)
    if not view.position.drawn:
        return _drawing(appraiser, good, bad)
    if set(good.position.melds) == set(bad.position.melds):
        return discarding(appraiser, good, bad)
    if gain(view, good) > gain(view, bad) and less(good.played, bad.played):
        return _playing(appraiser, good, bad)
    if less(bad.played, good.played):
        return holding(appraiser, good, bad)
    return Cause(0, Fault.WRONG_ORDER, _("The same cards do more for you when they lie that way."))


def _going_out(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Cause:
    if appraiser.clinches(good):
        return Cause(0, Fault.MISSED_OUT, _("Going out wins the match."))
    if goes_out(appraiser.view, good):
        reason = _("Going out ends the round before the others can play what they hold.")
        return Cause(0, Fault.MISSED_OUT, reason)
    if appraiser.loses(bad):
        return Cause(0, Fault.EARLY_OUT, _("Going out now would probably lose the match."))
    return Cause(
        0, Fault.EARLY_OUT, _("Going out now would end a round that has more to give you.")
    )


def _drawing(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Cause:
    view = appraiser.view
    fulls = [played_out(each) if each.taken else without_a_take(view) for each in (good, bad)]
    more = gain(view, fulls[0]) - gain(view, fulls[1])
    left, left_by_bad = (total(view.position, full.position.hands[view.seat]) for full in fulls)
    if good.taken > bad.taken:
        card = deepest(view, good)
        if more > 0:
            reason = ngettext(
                "Taking the {card} lets you put down {n} more point.",
                "Taking the {card} lets you put down {n} more points.",
                more,
                card=name(card),
            )
        elif good.taken > 1:
            reason = _(
                "Taking from the {card} up keeps those cards from the others.", card=name(card)
            )
        elif found := mates(view.position, view.hand, card)[:_MOST_NAMED]:
            reason = _("The {card} goes with your {cards}.", card=name(card), cards=names(found))
        elif card == JOKER:
            reason = _("A joker can stand for any card.")
        else:
            reason = _("Taking the top card leaves the stock as it is, so the round lasts longer.")
        is_call = good.moves[0].verb == "rummy"
        return Cause(more, Fault.MISSED_CALL if is_call else Fault.MISSED_TAKE, reason)
    if not bad.taken or good.taken == bad.taken:
        return _UNCLEAR
    card, burden = name(deepest(view, bad)), left_by_bad - left
    if not scores(view, bad):
        return Cause(
            0,
            Fault.POOR_TAKE,
            _("The {card} can't be played yet, and a new card might.", card=card),
        )
    if burden > -more and (end_is_near(view) or good.taken or view.position.seats > 2):
        reason = _(
            "Taking the {card} brings {points} that you can't play.",
            card=card,
            points=points(burden),
        )
        return Cause(burden, Fault.POOR_TAKE, reason)
    if good.position.over:
        return Cause(
            0,
            Fault.POOR_TAKE,
            _("Taking the {card} would give the others another turn.", card=card),
        )
    if way_to_call(view.position, bad.moves[0]) is None:
        reason = _(
            "The {card} needs cards that you hold, so it can wait while the row grows.", card=card
        )
        return Cause(0, Fault.EARLY_TAKE, reason)
    reason = _(
        "Taking the {card} adds {points}, and costs you a better chance.",
        card=card,
        points=points(-more),
    )
    return Cause(0, Fault.POOR_TAKE, reason)


def _playing(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Cause:
    view, left = appraiser.view, less(good.played, bad.played)
    cards, worth = names(left), points(gain(view, good) - gain(view, bad))
    if any(move.verb == "swap" for move in good.moves) and JOKER not in view.hand:
        return Cause(0, Fault.LATE_MELD, _("A stolen joker scores for you instead of its owner."))
    undiscarded = Candidate((), view.position).then(*bad.moves[: -1 if bad.discard else None])
    if bad.played and played_out(undiscarded) == undiscarded:
        return Cause(
            0, Fault.WRONG_ORDER, _("The other way of playing strands the {cards}.", cards=cards)
        )
    if bad.discard in left:
        reason = _("The {card} can go on the table, so don't give it away.", card=name(bad.discard))
        return Cause(0, Fault.BROKEN_HAND, reason)
    if end_is_near(view):
        reason = _(
            "The round may end before your next turn, and {points} would turn against you.",
            points=worth,
        )
        return Cause(0, Fault.LATE_MELD, reason)
    reason = _(
        "Playing the {cards} makes sure of {points}, and brings you nearer to going out.",
        cards=cards,
        points=worth,
    )
    return Cause(0, Fault.LATE_MELD, reason)


def holding(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Cause:
    """Why it pays to keep back what the worse course plays."""
    return max(_holding(appraiser, good, bad), key=lambda cause: cause.stake)


def _holding(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Iterator[Cause]:
    view, position, pack = appraiser.view, good.position, pack_of(good.position.rules)
    held = less(bad.played, good.played)
    kept, played = (mask_of(each.position.hands[view.seat]) for each in (good, bad))
    opened = _fitting(bad.position) & ~_fitting(position)
    setting, row = appraiser.setting, mask_of(position.discards)

    def cause(stake: float, reason: str) -> Cause:
        return Cause(stake, Fault.EARLY_MELD, reason)

    if own := cards_in(wanted(pack, kept) & ~wanted(pack, played) & row & ~_fitting(position)):
        card = min(own, key=position.discards.index)
        stake = _A_BAIT + total(position, position.discards[position.discards.index(card) :])
        yield cause(
            stake,
            _("With those cards you can dig out the {card} when the row is long.", card=name(card)),
        )
    if known := cards_in(opened & (setting.follower.shown | setting.others.shown)):
        reason = _(
            "A rival holds the {cards}, and could lay off on what you put down.", cards=names(known)
        )
        yield cause(2 * total(position, known), reason)
    if unseen := cards_in(opened & setting.unseen.cards):
        cards = either(map(name, unseen[:_MOST_NAMED]))
        reason = _("Once those are down, anyone can lay off the {cards}.", cards=cards)
        yield cause(total(position, unseen) / 2, reason)
    if JOKER in held:
        yield cause(
            total(position, (JOKER,)), _("A joker in the hand can complete any meld later.")
        )
    if len(bad.position.hands[view.seat]) <= _MOST_NAMED:
        yield cause(_AN_OUT, _("A hand that is nearly empty can seldom take from the row."))
    yield cause(0, _("The others then can't see how near you are to going out."))


def discarding(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Cause:
    if not (good.discard and bad.discard) or good.position.over or not bad.position.discards:
        return _UNCLEAR
    return max((_UNCLEAR, *_discarding(appraiser, good, bad)), key=lambda cause: cause.stake)


def _discarding(appraiser: Appraiser, good: Candidate, bad: Candidate) -> Iterator[Cause]:
    view, position, pack = appraiser.view, bad.position, pack_of(bad.position.rules)
    right, wrong = good.position.discards[-1], position.discards[-1]
    better, card, setting = name(right), name(wrong), appraiser.setting
    kept, left = good.position.hands[view.seat], position.hands[view.seat]
    if wrong == JOKER:
        yield Cause(
            1000, Fault.GIFT, _("A joker can stand for any card, so it is the best of gifts.")
        )
        return

    risk = appraiser.risk(bad) - appraiser.risk(good)
    theirs = setting.follower.shown | setting.others.shown
    if _free_with(position, 0) & ~_free_with(good.position, 0):
        reason = _("The {card} fits the table or the row, so anyone can play it.", card=card)
        yield Cause(max(risk, total(position, (wrong,))) + _A_BAIT, Fault.GIFT, reason)
    elif BITS[wrong] & _free_with(position, theirs):
        yield Cause(
            risk, Fault.GIFT, _("A rival has shown cards that meld with the {card}.", card=card)
        )
    else:
        reason = _(
            "The {card} is likelier than the {better} to let a rival into the row.",
            card=card,
            better=better,
        )
        yield Cause(risk, Fault.GIFT, reason)

    if is_bait(good.position, view.seat) and not is_bait(position, view.seat):
        yield Cause(_A_BAIT, Fault.MISSED_BAIT, bait(good.position, view.seat))
    if not is_bait(position, view.seat):
        reach = [wanted(pack, mask_of(hand)) for hand in (kept, left)]
        outs = [(each & setting.unseen.cards).bit_count() for each in reach]
        if dug := cards_in(reach[0] & ~reach[1] & mask_of(position.discards[:-1])):
            reason = _(
                "With the {card} in your hand you can take the {other} from the row.",
                card=card,
                other=name(dug[0]),
            )
            yield Cause(3 * total(position, dug[:1]), Fault.BROKEN_HAND, reason)
        if BITS[wrong] & ready_in(good.position, view.seat):
            reason = _("The {card} can go on the table, so don't give it away.", card=card)
            yield Cause(2 * total(position, (wrong,)), Fault.BROKEN_HAND, reason)
        if found := mates(position, left, wrong)[:_MOST_NAMED]:
            reason = _(
                "The {card} goes with your {cards}, and a meld may yet come of it.",
                card=card,
                cards=names(found),
            )
            yield Cause(_AN_OUT * (outs[0] - outs[1]), Fault.BROKEN_HAND, reason)

    dearer = total(position, (right,)) - total(position, (wrong,))
    reason = _(
        "The {better} would cost you more than the {card} if the round ended.",
        better=better,
        card=card,
    )
    yield Cause(dearer * (2 if end_is_near(view) else 0.3), Fault.DEAD_WEIGHT, reason)
    reason = _(
        "The {card} is worth more than the {better} to whoever melds it.", card=card, better=better
    )
    yield Cause(-dearer / 2, Fault.GIFT, reason)


def bait(position: Position, seat: int) -> str:
    """Why a discard that melds with the hand is no loss."""
    card = position.discards[-1]
    naturals = tuple(each for each in position.hands[seat] if each != JOKER)
    trio: Cards = next(trios_holding(card, (*naturals, card), position.rules))
    others = names(less(trio, (card,)))
    return _(
        "The {card} is bait: with your {others} you can dig it out again later.",
        card=name(card),
        others=others,
    )


def _fitting(position: Position) -> int:
    return fitting(pack_of(position.rules), ends_of(position.melds, position.rules))


def _free_with(position: Position, cards: int) -> int:
    """The cards of the row that could go down with the help of some others."""
    rules, row = position.rules, mask_of(position.discards)
    return (
        playable(pack_of(rules), ends_of(position.melds, rules), (row | cards) & NATURALS, 1) & row
    )
