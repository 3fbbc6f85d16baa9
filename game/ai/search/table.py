"""A simulated round: its state, what one seat sees of it, and the choices that it has."""

import random
from typing import NamedTuple

from game.ai.search.melding import Layout, Limits, Spread, ends_of, lowest, payments
from game.ai.value.masks import (
    JOKER_BIT,
    NATURALS,
    Heap,
    added,
    all_of,
    fitting,
    folded,
    heap_worth,
    near,
    playable,
    removed,
    size,
    worth,
)
from game.ai.value.reading import house_of
from game.ai.value.sketch import (
    NOBODY,
    UNTRIED,
    Conduct,
    House,
    Rival,
    Setting,
    Sketch,
    after_turn,
    hidden_worth,
    together,
)
from game.engine.rules import Rules
from game.engine.switches import LARGEST_DEAL_WITHOUT_OPENING


class Terms(NamedTuple):
    """How a round is dealt and played."""

    house: House
    limits: Limits
    decks: int
    jokers: int
    dealt: int
    opened: int  # from the start, where no opening meld is needed
    owes_top: int


class Table(NamedTuple):
    terms: Terms
    hands: list[Heap]
    shown: list[int]
    points: list[int]
    opened: list[int]
    conduct: list[Conduct]
    melds: list[Spread]
    row: list[int]
    stock: list[int]


class Take(NamedTuple):
    depth: int
    taken: int
    layout: Layout  # with the debt paid


def terms_of(rules: Rules, seats: int, dealt: int) -> Terms:
    house = house_of(rules, seats)
    limits = Limits(house.pack, rules.low_ace, house.must_discard, house.swaps)
    opened = not rules.open_first or dealt <= LARGEST_DEAL_WITHOUT_OPENING
    owes_top = rules.top_card == "play"
    decks = rules.deck_count(seats)
    return Terms(house, limits, decks, rules.jokers, dealt, int(opened), int(owes_top))


def dealt(terms: Terms) -> Table:
    cards, seats = [JOKER_BIT] * (terms.jokers * terms.decks), terms.house.seats
    for place in range(62):
        cards += [1 << place] * (terms.decks * (NATURALS >> place & 1))
    for last in range(len(cards) - 1, 0, -1):
        other = random.randrange(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    hands = [Heap(0, 0, 0)] * seats
    for count in range(seats * terms.dealt):
        hands[count % seats] = added(hands[count % seats], cards.pop())
    row, melds = [cards.pop()], [Spread(0, 0, 0, 0, 0)][:0]  # so that Numba knows of what
    opened, conduct = [terms.opened] * seats, [UNTRIED] * seats
    return Table(terms, hands, [0] * seats, [0] * seats, opened, conduct, melds, row, cards)


def team(house: House, seat: int) -> int:
    return seat % (house.seats // 2) if house.teams else seat


def setting_of(table: Table, seat: int) -> Setting:
    house, unseen = table.terms.house, Heap(0, 0, 0)
    for card in table.stock:
        unseen = added(unseen, card)
    follower, others, partner = NOBODY, NOBODY, 0
    for step in range(1, house.seats):
        other = (seat + step) % house.seats
        hand, shown = table.hands[other], table.shown[other]
        hidden = removed(hand, shown)
        twins = unseen.twins | hidden.twins | unseen.cards & hidden.cards
        unseen = Heap(unseen.cards | hidden.cards, twins, unseen.jokers + hidden.jokers)
        rival = Rival(
            shown,
            size(hand),
            size(hidden),
            table.points[other],
            table.opened[other],
            table.conduct[other],
        )
        if team(house, other) == team(house, seat):
            partner = shown
        elif step == 1:
            follower = rival
        else:
            others = together(others, rival)
    return Setting(house, len(table.stock), unseen, follower, others, partner)


def layout_of(table: Table, seat: int) -> Layout:
    return Layout(seat, table.hands[seat], table.melds, table.opened[seat], 0, -1, 0)


def holding(layout: Layout, hand: Heap) -> Layout:
    seat, _, melds, opened, gained, victim, victim_gained = layout
    return Layout(seat, hand, melds, opened, gained, victim, victim_gained)


def sketch_of(table: Table, layout: Layout, moment: int, taken: int) -> Sketch:
    house, seat, theirs, mine = table.terms.house, layout.seat, 0, 0
    for meld in layout.melds:
        if house.swaps and meld.owner == seat:
            mine |= folded(house.pack, meld.wild)
        elif house.swaps:
            theirs |= folded(house.pack, meld.wild)
    shown, points = table.shown[seat] | taken, table.points[seat] + layout.gained
    ends = ends_of(house.pack, layout.melds)
    return Sketch(moment, layout.hand, shown, points, layout.opened, 0, ends, ends, theirs, mine)


def takes(table: Table, seat: int, is_call: bool, may_idle: bool) -> list[Take]:
    """`may_idle` allows a free top card to be taken and not played."""
    terms, start = table.terms, layout_of(table, seat)
    pack, hand, taken = terms.house.pack, start.hand, 0
    found = []
    ends = ends_of(pack, table.melds)
    for depth in range(1, len(table.row) + 1):
        card = table.row[-depth]
        hand, taken = added(hand, card), taken | card
        usable = taken if is_call else taken | hand.cards | (JOKER_BIT if hand.jokers else 0)
        reach = playable(pack, ends, usable & NATURALS, start.opened)
        if usable >= JOKER_BIT:
            reach |= near(pack, usable) | JOKER_BIT
        if depth == 1 and may_idle and not (is_call or terms.owes_top or not len(table.stock)):
            found.append(Take(depth, taken, holding(start, hand)))
        elif card & reach:
            for layout in payments(terms.limits, holding(start, hand), card):
                found.append(Take(depth, taken, layout))
    return found


def lay(table: Table, layout: Layout, taken: int) -> None:
    """Makes a layout the table's own."""
    seat, hand, house = layout.seat, layout.hand, table.terms.house
    table.hands[seat] = hand
    table.shown[seat] = (table.shown[seat] | taken) & (hand.cards | JOKER_BIT * (hand.jokers > 0))
    table.points[seat] += layout.gained
    table.points[layout.victim] += layout.victim_gained
    table.melds[:] = layout.melds.copy()
    for other in range(house.seats):
        if team(house, other) == team(house, seat):
            table.opened[other] = layout.opened


def end_turn(table: Table, seat: int, drew: bool, played: bool, card: int) -> None:
    """Puts a discard on the row, and notes what the turn has shown."""
    pack, lying = table.terms.house.pack, all_of(table.row)
    seen = table.shown[seat], lying, card, fitting(pack, ends_of(pack, table.melds))
    table.conduct[seat] = after_turn(pack, table.conduct[seat], drew, played, *seen)
    table.row.append(card)


def _share(house: House, seat: int, other: int) -> float:
    """What one of another seat's points does to a seat's lead."""
    teams = house.seats // 2 if house.teams else house.seats
    return 1.0 if team(house, other) == team(house, seat) else -1 / (teams - 1)


def table_lead(table: Table, layout: Layout) -> float:
    house, seat = table.terms.house, layout.seat
    lead = layout.gained + layout.victim_gained * _share(house, seat, layout.victim)
    for other, points in enumerate(table.points):
        lead += points * _share(house, seat, other)
    return lead


def final_lead(table: Table, layout: Layout, guess: bool) -> float:
    """If the round ends here; `guess` if by what the seat can see."""
    house, seat = table.terms.house, layout.seat
    each = hidden_worth(house.pack, setting_of(table, seat).unseen) if guess else 0.0
    lead = 0.0
    for other, hand in enumerate(table.hands):
        held = 1.0 * heap_worth(house.pack, layout.hand if other == seat else hand)
        if guess and other != seat:
            shown = table.shown[other]
            held = worth(house.pack, shown) + each * (size(hand) - shown.bit_count())
        score = table.points[other] - held + layout.gained * (other == seat)
        score += layout.victim_gained * (other == layout.victim)
        lead += score * _share(house, seat, other)
    return lead


def discards(hand: Heap, barred: int) -> list[int]:
    cards = hand.cards & ~barred or hand.cards
    found = []
    while cards:
        found.append(lowest(cards))
        cards &= cards - 1
    return found if found else [JOKER_BIT]
