"""The small questions that a table asks about a few cards. None lists every move."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from game.engine.cards import JOKER, RANKS, Card, Cards, card_of, face_of, joker_as, without
from game.engine.debts import can_pay
from game.engine.effects import advance, put_down
from game.engine.legal import leaves_a_way_on
from game.engine.melds import (
    SHORTEST,
    TableCards,
    extensions,
    flaw,
    is_run,
    melds_in,
    stretch,
)
from game.engine.moves import Move, Plan
from game.engine.position import Position
from game.engine.referee import refusal
from game.engine.routes import jumps_a_debt, lay_offs, onto_melds, trios_holding
from game.engine.rules import Rules
from game.engine.swaps import offer_on, swaps
from game.words import _
from game.words.cards import names


def readings(cards: Cards, rules: Rules) -> list[TableCards]:
    """The melds that exactly these cards could be: several, if a joker could be several cards."""
    naturals = sorted(card for card in cards if card != JOKER)
    if not naturals or len(set(naturals)) < len(naturals):
        return [] if flaw(cards, rules) else [cards]
    found = [(*naturals, *(JOKER,) * cards.count(JOKER))]
    if is_run(found[0]):
        found.clear()
    for rank in RANKS:
        faces = stretch(rank + naturals[0][1], len(cards), rules)
        if faces and set(naturals) <= set(faces):
            found.append(tuple(face if face in naturals else joker_as(face) for face in faces))
    return [table_cards for table_cards in found if not flaw(table_cards, rules)]


def could_start_meld(cards: Cards, rules: Rules) -> bool:
    """Whether one or two cards are on the way to a three-card meld."""
    padded = cards + (JOKER,) * (SHORTEST - len(cards))
    if len(cards) >= SHORTEST or (JOKER in cards and not rules.jokers_wild):
        return len(cards) < SHORTEST and set(cards) == {JOKER}
    return set(cards) == {JOKER} or bool(readings(padded, with_wild_jokers(rules)))


@lru_cache(maxsize=8)
def with_wild_jokers(rules: Rules) -> Rules:
    """A wild joker is the simplest way to ask whether some other card would do."""
    return rules if rules.jokers_wild else replace(rules, jokers_wild=True)


def why_no_meld(cards: Cards, rules: Rules) -> str:
    """For cards that have no reading and start none."""
    ordered = tuple(sorted(cards, key=lambda card: (card == JOKER, RANKS.index(card[0]), card)))
    if JOKER in cards and not rules.jokers_wild and set(cards) != {JOKER}:
        return _(
            "The {cards} don't make a meld: jokers meld only with each other in this game.",
            cards=names(ordered),
        )
    # If they would make a run but for the ace, that is what to say.
    round_the_corner = replace(
        rules, round_the_corner=True, jokers_wild=JOKER not in cards or rules.jokers_wild
    )
    padded = cards + (JOKER,) * (SHORTEST - len(cards))
    for run in readings(padded, round_the_corner):
        if len(cards) < SHORTEST or JOKER in cards:
            return _stopped_by_the_ace(names(ordered), rules)
        ordered = run
    if len(cards) < SHORTEST:
        return _("The {cards} don't start a set or a run.", cards=names(ordered))
    return flaw(ordered, rules) or ""


def _stopped_by_the_ace(cards: str, rules: Rules) -> str:
    if not (rules.ace_low or rules.ace_high):
        return _("The {cards} can't be in one run: aces go only in sets in this game.", cards=cards)
    if not rules.ace_low:
        return _("The {cards} can't be in one run: the ace is only high in this game.", cards=cards)
    if rules.ace_high:
        return _(
            "The {cards} can't be in one run: a run can't go round the corner from king to two.",
            cards=cards,
        )
    return _("The {cards} can't be in one run: the ace is only low in this game.", cards=cards)


def plans_on_meld(position: Position, index: int, cards: Cards) -> list[Plan]:
    """The different legal ways to put all these cards of the hand on one meld.

    A plan is either lay-offs, in an order that works, or one swap.
    """
    plans: dict[TableCards, Plan] = {}
    may_lay_off = position.drawn and position.may_lay_off and not position.over
    is_open = position.may_extend(position.turn, position.melds[index])
    if may_lay_off and is_open and not _stray(position, index, cards):
        for plan, after in _lay_off_orders(position, index, cards, set()):
            table_cards = after.melds[index].table_cards
            if plan and can_pay(after):
                plans.setdefault(table_cards if is_run(table_cards) else (), plan)
    steal = Move(position.turn, "swap", index, tuple(sorted(cards)))
    may_steal = offer_on(position, index) and not refusal(position, steal)
    return [*plans.values(), *([(steal,)] if may_steal else [])]


def _stray(position: Position, index: int, cards: Cards) -> Card | None:
    """One of the cards that could never join that meld, whatever was laid off before it."""
    routes = onto_melds(position, position.turn)[index].routes
    return next((card for card in cards if card != JOKER and card not in routes), None)


def _lay_off_orders(
    position: Position, index: int, cards: Cards, tried: set[TableCards]
) -> Iterator[tuple[Plan, Position]]:
    table_cards = position.melds[index].table_cards
    if table_cards in tried:
        return
    tried.add(table_cards)
    if not cards:
        yield (), position
    for card in extensions(table_cards, position.rules):
        move = Move(position.turn, "layoff", index, (card,))
        # A joker can't stand for a card of the run that has yet to go down itself.
        is_offered = card_of(card) in cards and (card in cards or face_of(card) not in cards)
        if is_offered and not jumps_a_debt(position, move):
            rest = without(cards, move.cards)
            for plan, after in _lay_off_orders(put_down(position, move), index, rest, tried):
                yield (move, *plan), after


def why_not_on_meld(position: Position, index: int, cards: Cards) -> str:
    """For cards that have no plan on that meld."""
    seat, meld = position.turn, position.melds[index]
    if offer := offer_on(position, index):
        is_offer = set(cards) <= set(offer.accepted)
        fits = cards[0] in extensions(meld.table_cards, position.rules) and position.may_lay_off
        if is_offer and not (fits and len(cards) == 1):
            return refusal(position, Move(seat, "swap", index, tuple(sorted(cards)))) or ""
    if stray := _stray(position, index, cards):
        cards = (stray,)
    while cards:
        fitting = extensions(position.melds[index].table_cards, position.rules)
        card = next((card for card in fitting if card_of(card) in cards), cards[0])
        move = Move(seat, "layoff", index, (card,))
        if reason := refusal(position, move):
            return reason
        position, cards = advance(position, move), without(cards, move.cards)
    return ""


def can_be_played(position: Position, card: Card) -> bool:
    """Whether the seat on turn, having drawn, could put this card on the table right now."""
    hand, rules = position.hand, position.rules
    # It may have to share its meld with an owed card, and that can take more than three.
    must_share = position.owed_to_meld or (position.owed and rules.owed_first)
    longer = melds_in(hand, rules) if must_share else ()
    found = chain(trios_holding(card, hand, rules), longer)
    melds = (Move(position.turn, "meld", table_cards=cards) for cards in found)
    return any(
        card in move.cards and leaves_a_way_on(position, move)
        for move in chain(lay_offs(position), swaps(position), melds)
    )
