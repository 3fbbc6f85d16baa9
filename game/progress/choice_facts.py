"""What can be said for certain of a choice, from the view of the seat that has it."""

from itertools import combinations
from typing import NamedTuple

from game.ai.coach.lines import fewest_held
from game.ai.memory import recall
from game.ai.plays import Candidate, fullest
from game.engine.cards import Card, Cards
from game.engine.legal import discards, plays, takes
from game.engine.moves import Move, Plan
from game.engine.position import Position
from game.engine.routes import lay_offs
from game.engine.scoring import table_points, tally
from game.engine.view import View
from game.words import _, either, ngettext, sentences
from game.words.cards import name, names

_MOST_NAMED = 5
_WORTH_TELLING = 3  # cards in a take


class Exposure(NamedTuple):
    """What a discard opens to the next player: takes that they could not have made without it."""

    certain: int  # the cards of the deepest, with only those that they were seen to pick up
    singles: dict[Card, int]  # unseen cards that are each enough for a deeper one, and its cards
    pairs: int  # of the other unseen cards, that together are enough for one


def exposure(view: View, thrown: Position) -> Exposure:
    """`thrown` is the position after the discard."""
    memory, seat = recall(view), thrown.turn
    # With no stock, even the top card must be played: one that is only kept does no harm yet.
    after = thrown._replace(stock=())
    before, shown = after._replace(discards=after.discards[:-1]), memory.shown[seat]
    hidden = after.hand[len(shown) :]

    def opened(*cards: Card) -> int:
        if len(cards) > len(hidden):
            return 0
        hands = after.hands_with(seat, (*shown, *cards, *hidden[len(cards) :]))
        now = {move.number for move in takes(after._replace(hands=hands))}
        had = {move.number + 1 for move in takes(before._replace(hands=hands))} if now else set()
        return max(now - had, default=0)

    certain = opened()
    singles = {card: depth for card in memory.unseen if (depth := opened(card)) > certain}
    others = [] if certain else [card for card in memory.unseen if card not in singles]
    pairs = set(combinations(sorted(others), 2))
    return Exposure(certain, singles, sum(opened(*two) > 0 for two in pairs))


def named(position: Position, plan: Plan) -> str:
    """Of a draw, a take, or the rest of a turn."""
    first, course = plan[0], Candidate(plan, position)
    if first.verb in ("take", "rummy"):
        return _("Take from the {card}", card=name(position.discards[-first.number]))
    if first.verb in ("draw", "pass"):
        return _("Draw from the stock") if first.verb == "draw" else _("Pass")
    if not course.discard:
        return _("Play the {cards}", cards=names(course.played))
    if course.played:
        cards = names(course.played)
        return _("Play the {cards}, and discard the {card}", cards=cards, card=name(course.discard))
    if any(plays(position)):
        return _("Play nothing, and discard the {card}", card=name(course.discard))
    return _("Discard the {card}", card=name(course.discard))


def describe(view: View, plan: Plan) -> str:
    start, seat = view.position, view.seat
    if plan[0].verb in ("draw", "pass"):
        return _holding(start, seat)
    if plan[0].verb in ("take", "rummy"):
        return _of_a_take(view, plan[0])
    after = Candidate((), start).then(*plan).position
    if after.over:
        return sentences(_of_the_plays(view, after), _("That ends the round."))
    open_to = exposure(view, after)
    thrown = _of_a_discard(open_to, after.discards[-1])
    if not any(plays(start)):
        return sentences(thrown, _own_reach(after, seat))
    danger = thrown if open_to.certain or open_to.singles else ""
    return sentences(
        _of_the_plays(view, after), _holding(after, seat), danger, _own_reach(after, seat)
    )


def time_left(view: View) -> str:
    return ngettext(
        "The shortest rival hand has {n} card, and the stock {stock}.",
        "The shortest rival hand has {n} cards, and the stock {stock}.",
        fewest_held(view),
        stock=len(view.position.stock),
    )


def _holding(position: Position, seat: int) -> str:
    return ngettext(
        "You keep {n} card, worth {points} against you.",
        "You keep {n} cards, worth {points} against you.",
        len(position.hands[seat]),
        points=tally(position, seat).hand_points,
    )


def _own_reach(after: Position, seat: int) -> str:
    deepest = max((move.number for move in takes(after._replace(turn=seat))), default=0)
    if deepest < _WORTH_TELLING:
        return ""
    return _("If nobody takes from the row first, you can dig {n} cards deep.", n=deepest)


def _of_a_take(view: View, take: Move) -> str:
    start, seat = view.position, view.seat
    full = fullest(Candidate((), start).then(take))
    gained = table_points(full.position, seat) - table_points(start, seat)
    taken = ngettext(
        "That is {n} card, and you can put down {points} points.",
        "That is {n} cards, and you can put down {points} points.",
        take.number,
        points=gained,
    )
    if not gained:
        taken = ngettext("That is {n} card.", "That is {n} cards.", take.number)
    ends = [full.then(move) for move in discards(full.position)] if full.goes_on else [full]
    if any(each.position.went_out == seat for each in ends):
        return sentences(taken, _("Then you can go out."))
    return sentences(taken, _holding(full.position, seat))


def _of_the_plays(view: View, after: Position) -> str:
    start, seat = view.position, view.seat
    if after.melds == start.melds:
        return ""
    gained = table_points(after, seat) - table_points(start, seat)
    scored = ngettext("That puts down {n} point.", "That puts down {n} points.", gained)
    unseen = recall(view).unseen
    opened = sorted(_fitting(after, unseen) - _fitting(start, unseen))
    if not opened or after.over:
        return scored
    return sentences(
        scored, _("Whoever has the {cards} can then lay off.", cards=either(map(name, opened)))
    )


def _fitting(position: Position, cards: Cards) -> set[Card]:
    holding = position._replace(hands=position.hands_with(position.turn, cards)).as_if_opened()
    return {move.cards[0] for move in lay_offs(holding)}


def _of_a_discard(open_to: Exposure, card: Card) -> str:
    if open_to.certain:
        return ngettext(
            "It is certain that the next player can take the {card} and play it.",
            "It is certain that the {card} lets the next player take {n} cards.",
            open_to.certain,
            card=name(card),
        )
    if open_to.singles:
        most = max(open_to.singles.values())
        keys = sorted(key for key, depth in open_to.singles.items() if depth == most)
        return ngettext(
            "The next player needs only the {keys} to take the {card} and play it.",
            "After the {card}, the next player needs only the {keys} to take {n} cards.",
            most,
            card=name(card),
            keys=either(map(name, keys[:_MOST_NAMED])),
        )
    if open_to.pairs:
        return ngettext(
            "No single hidden card can punish the {card}. It would take {n} particular pair.",
            "No single hidden card can punish the {card}. It would take one of {n} pairs.",
            open_to.pairs,
            card=name(card),
        )
    return _("No hidden card or pair of cards can punish the {card}.", card=name(card))
