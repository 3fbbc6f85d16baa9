"""Turns a position of the engine into the quick table that estimates are made on."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.ai.quick.masks import ACES, JOKER_NUMBER, SUIT, Pack, Trio
from game.ai.quick.table import QuickSeat, Style, Table
from game.engine.cards import DECK, HIDDEN, JOKER, RANKS, SUITS, Card, Cards, face_of
from game.engine.melds import LONGEST_SET, is_run, missing_from_set
from game.engine.position import Position
from game.engine.routes import into_new_melds
from game.engine.rules import Rules
from game.engine.scoring import points, table_points

NUMBERS = {card: 16 * SUITS.index(card[1]) + RANKS.index(card[0]) for card in DECK}
NUMBERS[JOKER] = JOKER_NUMBER
_NO_TARGET = 1 << 40


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card] for card in set(cards) - {JOKER, HIDDEN})


@lru_cache(maxsize=8)
def pack_of(rules: Rules) -> Pack:
    suit_worths = [0]
    for rank in RANKS:
        value = points(rank + SUITS[0], rules)
        suit_worths += [worth + value for worth in suit_worths]
    trios: list[list[Trio]] = [[] for _ in range(SUIT.bit_length() + 48)]
    for card, routes in into_new_melds(rules).items():
        for meld in routes.values():
            one, other = (NUMBERS[each] for each in meld if each != card)
            trios[NUMBERS[card]].append(Trio(one, other, sum(points(each, rules) for each in meld)))
    pack = Pack(suit_worths, trios)
    pack.high_aces = ACES * (rules.ace_high or rules.round_the_corner)
    pack.low_ace_loss = rules.ace_points - rules.low_ace
    pack.joker_points, pack.out_bonus = rules.joker_points, rules.out_bonus
    pack.target = _NO_TARGET if rules.rounds else rules.winning_total
    pack.keep_a_discard = rules.must_discard or rules.floating
    pack.joker_as_card, pack.out_wins = rules.joker_as_card, rules.out_wins
    pack.last_draw_ends = rules.last_draw_ends and not rules.turn_over
    if rules.top_only:
        pack.deepest_take = 1
    return pack


def sketch(position: Position, styles: Sequence[Style], shown: Sequence[Cards] = ()) -> Table:
    """`shown` is what each seat was seen to pick up. Other hidden cards count only in sizes."""
    seats = [QuickSeat(style, position.team(index)) for index, style in enumerate(styles)]
    for index, (seat, hand) in enumerate(zip(seats, position.hands, strict=True)):
        known = shown[index] if shown else ()
        for card in known if HIDDEN in hand else hand:
            seat.receive(NUMBERS[card])
        seat.size, seat.shown = len(hand), mask_of(known) & seat.hand
        seat.score = table_points(position, index)
        seat.score += position.rules.out_bonus * (index == position.went_out)
        seat.opened = position.has_opened(index)
    table = Table(pack_of(position.rules), seats)
    for card in position.discards:
        table.add_to_row(NUMBERS[card])
    for meld in position.melds:
        if is_run(meld.words):
            faces = mask_of(map(face_of, meld.words))
            ends_high = face_of(meld.words[-1])[0] == "A"
            table.runs |= faces & ~ACES | (faces & ACES) << 13 if ends_high else faces
        elif len(meld.words) < LONGEST_SET:
            table.gaps |= mask_of(missing_from_set(meld.words))
    if position.rules.deck_count(position.seats) == 1:
        table.gone = mask_of(w for meld in position.melds for w in meld.words if w in NUMBERS)
    table.stock_size, table.turn = len(position.stock), position.turn
    table.drawn, table.over = position.drawn, position.over
    table.look(seats[position.turn])
    return table
