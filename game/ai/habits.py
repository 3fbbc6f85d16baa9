"""The levels that don't search: each decision is one look at the table, by rules of thumb."""

import sys
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from game.ai import plays
from game.ai.memory import recall, taken_this_turn
from game.ai.quick.policy import UNIT, dig_value, discard_cost, joker_meld
from game.ai.quick.table import Style, Table
from game.ai.sketch import NUMBERS, mask_of, sketch
from game.engine.cards import JOKER
from game.engine.effects import advance
from game.engine.legal import discards
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.questions import can_be_played
from game.engine.referee import refusal
from game.engine.view import View

Look = Callable[[Position], Table]

_FEEDING_A_PARTNER = 30 * UNIT  # about what a stray pair costs


class Habits(NamedTuple):
    style: Style
    remembers: bool = False
    reach: int = 1000  # how far down the row it looks

    def table(self, view: View) -> Table:
        position = view.position._replace(turn=view.seat)
        shown = recall(view).shown if self.remembers else ()
        return sketch(position, [self.style] * position.seats, shown)


def choose(habits: Habits, view: View, wanted: plays.Filter = plays.thrifty) -> Move:
    position = view.position
    if not position.drawn:
        no_take = Move(view.seat, "draw" if position.stock else "pass")
        return best_take(habits, view, "take") or no_take
    if move := plays.next_play(position, wanted):
        return move
    ranked = ranked_discards(habits.table(view), position)
    thrown_back = (taken_this_turn(view),)
    return next((move for move in ranked if move.words != thrown_back), ranked[0])


def best_take(habits: Habits, view: View, verb: Literal["take", "rummy"]) -> Move | None:
    """The best take or call that gains anything."""
    values = dict(take_values(habits.table(view), view.position))
    depths = [depth for depth, value in values.items() if value > 0 and depth <= habits.reach]
    depths.sort(key=values.__getitem__, reverse=True)
    moves = (Move(view.seat, verb, depth) for depth in depths)
    return next((move for move in moves if _is_of_use(view.position, move)), None)


def _is_of_use(position: Position, take: Move) -> bool:
    """A card that needn't be played, and can't be, would only be thrown back and taken again."""
    if refusal(position, take):
        return False
    after, card = advance(position, take), position.discards[-take.number]
    return bool(after.owed) or card == JOKER or can_be_played(after, card)


def take_values(table: Table, position: Position) -> Iterator[tuple[int, int]]:
    """Each depth with what taking it gains over drawing, supposing that its card can go down."""
    seat, row = table.seats[table.turn], position.discards
    held = table.playable(seat, seat.hand)
    for depth in range(1, position.deepest_take + 1):
        cards = row[-depth:]
        taken, deepest = mask_of(cards), mask_of(cards[:1])
        playable = table.playable(seat, seat.hand | taken)
        if seat.jokers and not playable & deepest:
            playable |= joker_meld(table, seat.hand | taken, deepest) & (seat.hand | taken)
        is_free = depth == 1 and not position.top_card_is_owed
        if not is_free:
            playable |= deepest
        value = dig_value(table, seat, taken, playable, held)
        value += seat.style.draw * (not position.stock)
        value += UNIT * position.rules.joker_points * cards.count(JOKER)
        if playable & deepest or cards[0] == JOKER:
            yield depth, value


def ranked_discards(table: Table, position: Position) -> list[Move]:
    """Best first."""
    seat = table.seats[position.turn]
    partners = [other for other in table.seats if other.team == seat.team and other is not seat]
    for_partner = table.pack.wanted(partners[0].shown) if partners else 0

    def cost(move: Move) -> tuple[int, str]:
        card = move.words[0]
        if card == JOKER:
            return sys.maxsize, card
        feeds = for_partner >> NUMBERS[card] & 1
        own_cost = discard_cost(table, seat, NUMBERS[card], table.open_cards())
        return own_cost - _FEEDING_A_PARTNER * feeds, card

    return sorted(discards(position), key=cost)
