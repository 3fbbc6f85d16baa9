"""What putting some cards somewhere would mean. The engine does all the judging."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

from game.engine import questions
from game.engine.cards import JOKER, Card, Cards, card_of
from game.engine.melds import SHORTEST, extensions, melds_in
from game.engine.moves import Move, Plan
from game.engine.position import Position
from game.engine.referee import refusal
from game.engine.routes import trios_holding
from game.engine.swaps import swaps
from game.seat.hand.combinations import cards_spent, fullest_plans
from game.seat.hand.targets import AREA, LANE, Target
from game.words import _
from game.words.cards import names

_MOST_MATES = 6  # of the waiting cards, that are tried in every combination


class Situation(NamedTuple):
    """What a drop is judged by."""

    position: Position
    seat: int
    waiting: Cards = ()  # other than those being dropped
    new_melds: int = 0  # how many of the last melds were made this turn


class Verdict(NamedTuple):
    plans: tuple[Plan, ...] = ()  # more than one, and the player is asked
    waits: bool = False
    reason: str = ""  # why nothing is played

    @property
    def is_legal(self) -> bool:
        return bool(self.plans) or self.waits


@lru_cache(maxsize=256)
def drop(now: Situation, cards: Cards, target: Target) -> Verdict:
    position, seat = now.position, now.seat
    if target == LANE:
        if len(cards) > 1 and position.drawn and seat == position.turn:
            return Verdict(
                reason=_("Discard one card only, not the {cards} together.", cards=names(cards))
            )
        return _judged(position, [Move(seat, "discard", table_cards=cards[:1])])
    if position.over or seat != position.turn or not position.drawn:
        return Verdict(reason=refusal(position, Move(seat, "meld", table_cards=cards)) or "")
    if target.kind == "meld":
        return _on_meld(position, cards, target.number)
    return _in_own_area(now, cards)


def legal_targets(now: Situation, cards: Cards) -> list[Target]:
    melds = (Target("meld", index) for index in range(len(now.position.melds)))
    return [target for target in (*melds, AREA, LANE) if drop(now, cards, target).is_legal]


def _judged(position: Position, moves: list[Move]) -> Verdict:
    plans = tuple((move,) for move in moves if not refusal(position, move))
    return Verdict(plans) if plans else Verdict(reason=refusal(position, moves[0]) or "")


def _on_meld(position: Position, cards: Cards, index: int) -> Verdict:
    plans = questions.plans_on_meld(position, index, cards)
    # A joker that costs two cards is on offer as soon as one of them is put there.
    plans += [
        (steal,)
        for steal in swaps(position)
        if steal.number == index
        and len(steal.table_cards) > len(cards)
        and set(cards) < set(steal.table_cards)
        and not refusal(position, steal)
    ]
    if plans:
        return Verdict(tuple(plans))
    return Verdict(reason=questions.why_not_on_meld(position, index, cards))


def onto_any_meld(position: Position, cards: Cards, first: int = 0) -> tuple[Plan, ...]:
    """The ways to put all the cards on one meld, of those from `first` on."""
    indexes = range(first, len(position.melds))
    return tuple(chain(*(questions.plans_on_meld(position, index, cards) for index in indexes)))


def _in_own_area(now: Situation, cards: Cards) -> Verdict:
    position, rules = now.position, now.position.rules
    parties = list(_with_waiting(cards, now.waiting))
    for party in parties:
        if readings := questions.readings(party, rules):
            return _judged(
                position,
                [Move(now.seat, "meld", table_cards=table_cards) for table_cards in readings],
            )
    joined = parties[:-1]
    if any(_hand_completes(position, party) for party in joined):
        return Verdict(waits=True)
    if cards == (JOKER,) and any(trios_holding(JOKER, position.hand, rules)):
        return Verdict(waits=True)
    made_this_turn = len(position.melds) - now.new_melds
    for party in parties:
        if plans := onto_any_meld(position, party, made_this_turn if party is cards else 0):
            return Verdict(plans)
    if any(questions.could_start_meld(party, rules) for party in joined):
        return Verdict(waits=True)
    if len(cards) < SHORTEST and JOKER not in cards and _hand_completes(position, cards, False):
        return Verdict(waits=True)
    if plans := onto_any_meld(position, cards):
        return Verdict(plans)
    return _alone(position, cards[0]) if len(cards) == 1 else _together(position, cards)


def _with_waiting(cards: Cards, waiting: Cards) -> Iterator[Cards]:
    """The cards with as many waiting ones as may be, then with fewer, and last by themselves."""
    lead = next((card for card in cards if card != JOKER), None)
    mates = [c for c in waiting if not lead or c == JOKER or c[0] == lead[0] or c[1] == lead[1]]
    if len(mates) > _MOST_MATES:
        yield (*mates, *cards)
    for count in range(min(len(mates), _MOST_MATES), 0, -1):
        yield from ((*some, *cards) for some in combinations(mates[:_MOST_MATES], count))
    yield cards


def _hand_completes(position: Position, cards: Cards, with_jokers: bool = True) -> bool:
    """Whether the rest of the hand makes a meld of these cards."""
    lead = next((card for card in cards if card != JOKER), None)
    if not lead:
        return False
    kin = tuple(card for card in position.hand if card[0] == lead[0] or card[1] == lead[1])
    jokers = (JOKER,) * (position.hand.count(JOKER) if with_jokers else 0)
    needed = Counter(cards)
    melds = melds_in(tuple(card for card in kin if card != JOKER) + jokers, position.rules)
    return any(needed <= Counter(map(card_of, table_cards)) for table_cards in melds)


def _alone(position: Position, card: Card) -> Verdict:
    """It can't go down by itself, so it waits for others; but the last card is a discard."""
    fitting = (
        i for i, m in enumerate(position.melds) if card in extensions(m.table_cards, position.rules)
    )
    reason = next((questions.why_not_on_meld(position, index, (card,)) for index in fitting), "")
    if len(position.hand) == 1:
        go_out = _("The {card} fits no meld. Discard it to go out.", card=names([card]))
        return Verdict(reason=reason or go_out)
    return Verdict(waits=True, reason=reason)


def _together(position: Position, cards: Cards) -> Verdict:
    plans = fullest_plans(position, cards)
    is_whole = any(len(cards_spent(plan)) == len(cards) for plan in plans)
    could_start = questions.could_start_meld(cards, position.rules)
    if not is_whole and (could_start or _hand_completes(position, cards)):
        return Verdict(waits=True)
    return Verdict(
        tuple(plans), reason="" if plans else questions.why_no_meld(cards, position.rules)
    )
