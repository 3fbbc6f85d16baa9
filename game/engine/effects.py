"""What each move does. Nothing here checks it: `referee.apply` does that."""

from typing import Final

from game.engine.cards import JOKER, Cards, cards_of, without
from game.engine.melds import doubles, extended, new_meld
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.swaps import swapped

IDLE_TURNS_A_SEAT: Final = 10
_BUSY_TURN: Final = -1  # the end of this turn brings the count of idle ones to nought
_PLACES: Final = {field: place for place, field in enumerate(Position._fields)}


def changed(position: Position, **changes: object) -> Position:
    """As `_replace`, in half the time."""
    fields: list[object] = list(position)
    for field, value in changes.items():
        fields[_PLACES[field]] = value
    return tuple.__new__(Position, fields)


def advance(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal."""
    match move.verb:
        case "draw":
            return _draw(position)
        case "take" | "rummy":
            return take(position, move)
        case "discard":
            return _discard(position, move)
        case "pass":
            return changed(position, ending="pass", discarder=None)
    after = put_down(position, move)
    if after.hand:
        return after
    if position.rules.floating:
        return _end_turn(after, after.hands, after.discards, None)
    return changed(after, ending="out")


def take(position: Position, move: Move) -> Position:
    rules, hand = position.rules, position.hands[move.seat]
    taken = position.discards[-move.number :]
    is_call = move.verb == "rummy"
    is_owed = is_call or move.number > 1 or position.top_card_is_owed
    return changed(
        position,
        hands=position.hands_with(move.seat, hand + taken),
        discards=position.discards[: -move.number],
        turn=move.seat,
        drawn=True,
        owed=taken[:1] if is_owed else (),
        owed_to_meld=taken[0] if is_owed and rules.owed_in_new_meld and not is_call else None,
        kept=taken[0] if not is_owed and rules.top_card == "keep" else None,
        discarder=None,
    )


def put_down(position: Position, move: Move) -> Position:
    """A meld, lay-off or swap, short of asking whether it ends the turn."""
    cards, seat, index = cards_of(move.table_cards), move.seat, move.number
    rules, melds, opened = position.rules, list(position.melds), position.opened
    owed, owed_to_meld = list(position.owed), position.owed_to_meld
    gained = (JOKER,) if move.verb == "swap" else ()

    if move.verb == "meld":
        melds.append(new_meld(move.table_cards, seat, rules))
        opened |= {position.team(seat)}
        if owed_to_meld in cards:
            owed_to_meld = None
    elif move.verb == "layoff":
        melds[index] = extended(melds[index], move.table_cards[0], seat, rules)
        if doubles(melds[index].table_cards, rules) and position.is_new(index):
            melds[index] = melds[index]._replace(doubled=True)
    else:
        melds[index] = swapped(position, melds[index], cards)

    for card in cards:
        if owed.count(card) > (card == owed_to_meld):
            owed.remove(card)
    return changed(
        position,
        hands=position.hands_with(seat, without(position.hands[seat], cards) + gained),
        melds=tuple(melds),
        opened=opened,
        owed=(*owed, *gained),
        owed_to_meld=owed_to_meld,
        idle_turns=_BUSY_TURN,
        new_melds=position.new_melds + (move.verb == "meld"),
        opener=seat if rules.opening_points and position.needs_points(seat) else None,
    )


def turn_row_over(position: Position) -> Position:
    """Makes a new stock of the row, where `turn_over` calls for it."""
    is_due = position.rules.turn_over and not position.turned_over and not position.stock
    if not is_due or len(position.discards) < 2:
        return position
    return changed(
        position, stock=position.discards[:-1], discards=position.discards[-1:], turned_over=True
    )


def _draw(position: Position) -> Position:
    return changed(
        position,
        hands=position.hands_with(position.turn, position.hand + position.stock[:1]),
        stock=position.stock[1:],
        drawn=True,
        discarder=None,
        idle_turns=_BUSY_TURN,
    )


def _discard(position: Position, move: Move) -> Position:
    hand = without(position.hands[move.seat], move.table_cards)
    hands, row = position.hands_with(move.seat, hand), position.discards + move.table_cards
    if not hand:
        return changed(position, hands=hands, discards=row, ending="out")
    return _end_turn(position, hands, row, move.seat)


def _end_turn(
    position: Position, hands: tuple[Cards, ...], row: Cards, discarder: int | None
) -> Position:
    idle_turns, seats = position.idle_turns + 1, len(hands)
    if idle_turns >= IDLE_TURNS_A_SEAT * seats:
        return changed(position, hands=hands, discards=row, ending="stalled")
    after = changed(
        position,
        hands=hands,
        discards=row,
        discarder=discarder,
        turn=(position.turn + 1) % seats,
        drawn=False,
        kept=None,
        idle_turns=idle_turns,
        new_melds=0,
        opener=None,
    )
    if position.stock:
        return after
    after = turn_row_over(after)
    if position.rules.last_draw_ends and not after.stock:
        return changed(position, hands=hands, discards=row, ending="last draw")
    return after
