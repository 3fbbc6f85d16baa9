"""The rollout loop: deals the unseen cards and plays each candidate to the end of the round."""

from typing import Final

from mypy_extensions import i64

from game.ai.quick.policy import best_dig, best_discard, play
from game.ai.quick.table import QuickSeat, Table

COMPILED: Final = not hasattr(best_dig, "__code__")
MOST_TURNS: Final = 200
MATCH_POINTS: Final = 100  # what winning the match is worth, as points of lead
TENTHS: Final = 10


def try_all(
    starts: list[Table], table: Table, viewer: i64, hands: list[list[int]], stock: list[int]
) -> list[int]:
    """The viewer's lead from each start, given the stock and the hidden part of each hand."""
    leads: list[int] = []
    for start in starts:
        table.become(start)
        for seat, hand in zip(table.seats, hands):
            for card in hand:
                seat.size -= 1
                seat.receive(card)
        if not table.over:
            play_out(table, stock, viewer)
        leads.append(lead(table, table.seats[viewer]))
    return leads


def shuffle(cards: list[int], state: i64) -> i64:
    """Returns the next state of its generator, which gives the same numbers compiled or not."""
    left: i64 = len(cards)
    while left > 1:
        state = state * 48271 % 0x7FFF_FFFF
        other = state * left >> 31
        left -= 1
        cards[left], cards[other] = cards[other], cards[left]
    return state


def play_out(table: Table, stock: list[int], viewer: i64) -> None:
    """The viewer draws from one end of the stock and the others from the other, so that each
    gets much the same cards whichever move is being tried."""
    front: i64 = 0
    back: i64 = len(stock)
    for _ in range(MOST_TURNS):
        seat = table.seats[table.turn]
        table.look(seat)
        owed: i64 = 0
        if table.drawn:
            table.drawn = False
        elif depth := 0 if table.must_draw else best_dig(table, seat):
            owed = table.take(seat, depth)
        elif not table.stock_size:
            return
        else:
            if table.turn == viewer:
                seat.receive(stock[front])
                front += 1
            else:
                back -= 1
                seat.receive(stock[back])
            table.stock_size -= 1
            table.must_draw = False
        play(table, seat, owed)
        if seat.size:
            table.discard(seat, best_discard(table, seat))
        if not seat.size:
            seat.score += table.pack.out_bonus
            return
        if table.pack.last_draw_ends and not table.stock_size:
            return
        table.turn = table.turn + 1 if table.turn + 1 < len(table.seats) else 0


def lead(table: Table, viewer: QuickSeat) -> i64:
    """In tenths of a point: the viewer's team's score less the mean of the other teams'."""
    pack = table.pack
    for seat in table.seats:
        held = pack.worth(seat.hand) + pack.worth(seat.twins) + pack.joker_points * seat.jokers
        seat.score -= held
        if seat is not table.seats[seat.team]:
            table.seats[seat.team].score += seat.score
    ours = table.seats[viewer.team]
    rivals: i64 = 0
    theirs: i64 = 0
    best: i64 = 0
    for seat in table.seats:
        if seat is table.seats[seat.team] and seat is not ours:
            best = max(best, seat.total + seat.score) if rivals else seat.total + seat.score
            rivals += 1
            theirs += seat.score
    points, total = ours.score, ours.total + ours.score
    last = table.seats[table.turn]
    side = table.seats[last.team]
    if pack.out_wins and not last.size and side.total + side.score >= pack.target:
        points += MATCH_POINTS if side is ours else -MATCH_POINTS
    elif max(total, best) >= pack.target and total != best:
        points += MATCH_POINTS if total > best else -MATCH_POINTS
    return TENTHS * points - TENTHS * theirs // rivals
