"""Plain measures of a line of play, and of the takes that it leaves open to the rivals."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.ai.memory import Memory
from game.ai.plays import Candidate
from game.engine.cards import JOKER, Card, Cards
from game.engine.legal import takes
from game.engine.position import Position
from game.engine.questions import could_start_meld
from game.engine.routes import onto_melds
from game.engine.rules import Rules
from game.engine.scoring import cost, table_scores
from game.engine.view import View

SHORT_HAND, SHORT_STOCK = 4, 6  # cards


class Reach(NamedTuple):
    """How many cards of the row some rival could take, were it that rival's turn."""

    bare: int  # with no card from the hand
    shown: int  # with the cards that it was seen to take
    keys: dict[Card, int]  # with those and one unseen card


def less(cards: Cards, others: Cards) -> Cards:
    return tuple((Counter(cards) - Counter(others)).elements())


def common(cards: Cards, others: Cards) -> Cards:
    return less(cards, less(cards, others))


def total(position: Position, cards: Cards) -> int:
    """What they cost in the hand."""
    return sum(cost(card, position.rules) for card in cards)


def gain(view: View, line: Candidate) -> int:
    """The points that it adds to the seat's own on the table."""
    return table_scores(line.position)[view.seat] - table_scores(view.position)[view.seat]


def before_discard(view: View, line: Candidate) -> Candidate:
    return Candidate((), view.position).then(*line.moves[: -1 if line.discard else None])


def deepest(view: View, line: Candidate) -> Card:
    return view.position.discards[-line.taken]


def goes_out(view: View, line: Candidate) -> bool:
    return line.position.went_out == view.seat


def gist(view: View, line: Candidate) -> object:
    """Equal for two lines that are one choice: the same take, or the same cards put down."""
    if not view.position.drawn:
        return line.taken
    return sorted(line.played), line.discard


def rivals_of(view: View) -> list[int]:
    team = view.position.team
    return [seat for seat in range(view.position.seats) if team(seat) != team(view.seat)]


def fewest_held(view: View) -> int:
    return min(len(view.position.hands[seat]) for seat in rivals_of(view))


def has_time(view: View) -> bool:
    """Whether neither a rival's hand nor the stock is near its end."""
    return fewest_held(view) > SHORT_HAND and len(view.position.stock) > SHORT_STOCK


def fitting(position: Position, seats: list[int]) -> set[Card]:
    """The real cards that one of these seats has a place for."""
    ends = (onto.fitting for seat in seats for onto in onto_melds(position, seat))
    return {card for pairs in ends for card, _ in pairs if card != JOKER}


def mates(position: Position, hand: Cards, card: Card) -> Cards:
    """The cards of a hand that could share a meld with one."""
    others = (each for each in dict.fromkeys(hand) if not position.rules.wild_cards((card, each)))
    return tuple(other for other in others if could_start_meld((card, other), position.rules))


@lru_cache(maxsize=8)  # the engine's caches are quicker with the very same rules each time
def _owing_the_top_card(rules: Rules) -> Rules:
    return rules if rules.top_card == "play" else replace(rules, top_card="play")


def depths(position: Position, seat: int, cards: Cards) -> list[int]:
    """The takes that a seat could make and pay for, with only these cards of its hand."""
    hand = cards + position.hands[seat][len(cards) :]
    rules = _owing_the_top_card(position.rules)
    table = position._replace(rules=rules, hands=position.hands_with(seat, hand), turn=seat)
    return [move.number for move in takes(table._replace(drawn=False, owed=(), kept=None))]


def _may_play(position: Position, seat: int) -> object:
    """Equal for two seats that the rules let play alike."""
    onto = tuple(position.may_extend(seat, meld) for meld in position.melds)
    return position.has_opened(seat), position.needs_points(seat), onto


def reach(view: View, memory: Memory, position: Position) -> Reach:
    hands, shown = position.hands, memory.shown
    alike = {
        (shown[s], min(len(hands[s]), len(shown[s]) + 2), _may_play(position, s)): s
        for s in rivals_of(view)
    }
    rivals = list(alike.values())
    hiding = [seat for seat in rivals if len(hands[seat]) > len(shown[seat])]

    def most(known: dict[int, Cards]) -> int:
        return max((n for each in known.items() for n in depths(position, *each)), default=0)

    sure = most({seat: shown[seat] for seat in rivals})
    keys = {
        card: max(sure, most({seat: (*shown[seat], card) for seat in hiding}))
        for card in dict.fromkeys(memory.unseen)
    }
    return Reach(most(dict.fromkeys(rivals, ())), sure, keys)
