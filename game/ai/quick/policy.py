"""The rules of thumb for digging, melding and discarding. They see only what the seat can."""

from typing import Final

from mypy_extensions import i64

from game.ai.quick.masks import ACES, DECK, JOKER_NUMBER, SUIT, count
from game.ai.quick.table import QuickSeat, Table

FULL_HAND: Final = 10  # a larger hand is no more of a threat
UNIT: Final = 100  # weights are in hundredths
MUST: Final = 1_000_000


def joker_meld(table: Table, cards: i64, owed: i64) -> i64:
    """The best meld that lacks one card, with that card."""
    pack = table.pack
    best: i64 = 0
    most: i64 = 0
    wanted, made = pack.wanted(cards), pack.melded(cards)
    while wanted:
        bit = wanted & -wanted
        wanted ^= bit
        meld = pack.melded(cards & ~made | bit)
        value = pack.worth(meld & cards) + (MUST if meld & owed else 0)
        if value > most:
            best, most = meld, value
    return best


def dig_value(table: Table, seat: QuickSeat, taken: i64, playable: i64, held: i64) -> i64:
    """How much better than drawing it is to take these cards."""
    style, idle = seat.style, taken & ~playable
    value = UNIT * table.pack.worth(playable & ~held) + style.extra * count(idle) - style.draw
    if table.is_safe:
        value -= style.wait
        if not taken & (table.open_cards() | table.pack.melded(taken)):
            value -= style.lurk + style.lurk_a_card * table.stock_size
    return value - style.risk * table.pressure * table.pack.worth(idle)


def best_dig(table: Table, seat: QuickSeat) -> i64:
    """How many cards to take from the row: none, to draw."""
    hand = seat.hand
    in_reach = DECK if seat.jokers else table.playable(seat, hand | table.in_row) & table.in_row
    if not in_reach:
        return 0
    held = table.playable(seat, hand)
    best: i64 = 0
    most: i64 = 0 if table.stock_size else -seat.style.draw
    taken: i64 = 0
    depth: i64 = 0
    while depth < min(table.row_size, table.pack.deepest_take):
        depth += 1
        card: i64 = table.row[table.row_size - depth]
        bit: i64 = 1 << card
        taken |= bit & DECK
        if bit & in_reach:
            playable = table.playable(seat, hand | taken)
            if seat.jokers and not playable & bit:
                playable |= joker_meld(table, hand | taken, bit) & (hand | taken)
            stuck = table.pack.keep_a_discard and seat.size + depth == 3 == count(playable)
            if playable & bit and not stuck:
                value = dig_value(table, seat, taken, playable, held)
                if value > most:
                    best, most = depth, value
    return best


def play(table: Table, seat: QuickSeat, owed: i64) -> None:
    if seat.jokers and owed and not owed & table.playable(seat, seat.hand):
        table.play_joker(seat, joker_meld(table, seat.hand, owed))
        owed = 0
    cards = seat.hand
    playable = table.playable(seat, cards)
    left = seat.size - seat.jokers - count(playable)
    waits = seat.opened and table.is_safe and left > 1
    if waits and owed:
        card = count(owed - 1)
        rank: i64 = ACES << (card & 15)
        suit: i64 = SUIT << (card & 48)
        by_rank = table.playable(seat, cards & rank) & owed
        table.put_down(seat, cards & (rank if by_rank else suit), owed)
    elif playable and not waits:
        if table.pack.keep_a_discard and not left:
            cards ^= spare_card(table, seat, cards & ~owed)
        table.put_down(seat, cards, owed)
    while seat.jokers and not waits and seat.size > 1:
        meld = joker_meld(table, seat.hand, 0) if seat.size > 3 else 0
        if not (meld or (seat.opened and seat.size - seat.jokers <= 2)):
            break
        table.play_joker(seat, meld)


def spare_card(table: Table, seat: QuickSeat, choices: i64) -> i64:
    """A card without which the rest of the hand still goes down, if there is one."""
    bit: i64 = 0
    while choices:
        bit = choices & -choices
        choices ^= bit
        if table.playable(seat, seat.hand ^ bit) == seat.hand ^ bit:
            break
    return bit


def discard_cost(table: Table, seat: QuickSeat, card: i64, open_cards: i64) -> i64:
    """Sums, over the melds that a card could join, a weight for where the other two lie."""
    style, pack, hand = seat.style, table.pack, seat.hand
    low, high = hand | table.rival_shown, (table.in_row | table.rival_shown) & ~hand
    weight = style.keep - style.shed * table.pressure
    if open_cards >> card & 1:
        weight += style.gift
    points: i64 = pack.suit_worths[1 << (card & 15)]
    cost = 3 * weight * points
    gone, page = table.gone & ~(low | high), min(table.rival_size, FULL_HAND) << 4
    for trio in pack.trios[card]:
        one, other = trio.one, trio.other
        if not (gone >> one | gone >> other) & 1:
            first = low >> one & 1 | (high >> one & 1) << 1
            second = low >> other & 1 | (high >> other & 1) << 1
            weight = style.trios[page | first << 2 | second]
            cost += weight * trio.worth
    return cost


def best_discard(table: Table, seat: QuickSeat) -> i64:
    best: i64 = JOKER_NUMBER
    least: i64 = MUST * MUST
    cards, open_cards = seat.hand, table.open_cards()
    while cards:
        card = count((cards & -cards) - 1)
        cards &= cards - 1
        cost = discard_cost(table, seat, card, open_cards)
        if cost < least:
            best, least = card, cost
    return best
