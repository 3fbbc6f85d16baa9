"""Plain facts about a course, for the coach to give as reasons."""

from collections import Counter
from dataclasses import replace

from game.ai.plays import Candidate, fullest
from game.ai.value.reading import BITS, ready_in
from game.engine.cards import JOKER, Card, Cards
from game.engine.position import Position
from game.engine.questions import could_start_meld
from game.engine.scoring import points, table_scores
from game.engine.view import View

_FEW_CARDS = 3


def less(cards: Cards, others: Cards) -> Cards:
    return tuple((Counter(cards) - Counter(others)).elements())


def common(cards: Cards, others: Cards) -> Cards:
    return less(cards, less(cards, others))


def total(position: Position, cards: Cards) -> int:
    return sum(points(card, position.rules) for card in cards)


def gain(view: View, candidate: Candidate) -> int:
    """The points that it adds to the seat's own on the table."""
    return table_scores(candidate.position)[view.seat] - table_scores(view.position)[view.seat]


def played_out(candidate: Candidate) -> Candidate:
    """With everything played that can be."""
    return fullest(candidate) if candidate.goes_on else candidate


def without_a_take(view: View) -> Candidate:
    """All that the hand could play as it is."""
    rules = replace(view.position.rules, must_discard=False, floating=False)  # a draw gives one
    return fullest(Candidate((), view.position._replace(rules=rules, turn=view.seat, drawn=True)))


def kept_back(view: View, candidate: Candidate, fuller: Candidate) -> Cards:
    """The cards that stay in the hand, and that a fuller course plays."""
    return common(less(fuller.played, candidate.played), candidate.position.hands[view.seat])


def deepest(view: View, candidate: Candidate) -> Card:
    return view.position.discards[-candidate.taken]


def scores(view: View, candidate: Candidate) -> bool:
    """Whether it is a take whose deepest card can go down."""
    if not candidate.taken:
        return False
    return bool(
        candidate.played or BITS[deepest(view, candidate)] & ready_in(candidate.position, view.seat)
    )


def goes_out(view: View, candidate: Candidate) -> bool:
    return candidate.position.went_out == view.seat


def end_is_near(view: View) -> bool:
    position = view.position
    others = [len(hand) for seat, hand in enumerate(position.hands) if seat != view.seat]
    return min(others) <= _FEW_CARDS or len(position.stock) <= position.seats


def mates(position: Position, hand: Cards, card: Card) -> Cards:
    """The cards of a hand that could share a meld with one."""
    others = (other for other in dict.fromkeys(hand) if JOKER not in (card, other))
    return tuple(other for other in others if could_start_meld((card, other), position.rules))
