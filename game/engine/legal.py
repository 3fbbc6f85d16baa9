"""The legal moves of a position, each once. They come lazily: there can be many thousands."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain

from game.engine.cards import DECK, HIDDEN, JOKER, Card, Cards, bits_of
from game.engine.debts import can_pay, least_to_open, way_to_call, way_to_pay
from game.engine.effects import put_down, take
from game.engine.melds import melds_in
from game.engine.moves import Move, Plan, Verb, known_move
from game.engine.position import Position
from game.engine.routes import jumps_a_debt, keeps_a_route, lay_offs, prospects
from game.engine.scoring import points_short
from game.engine.swaps import swaps


def legal_moves(position: Position) -> Iterator[Move]:
    """Of every seat."""
    yield from turn_moves(position)
    for seat in range(position.seats):
        yield from calls(position, seat)


def turn_moves(position: Position) -> Iterator[Move]:
    """Of the seat on turn, less its calls."""
    if position.ending:
        return iter(())
    if position.drawn:
        return chain(plays(position), discards(position))
    return chain([known_move(position.turn, "draw" if position.stock else "pass")], takes(position))


def takes(position: Position) -> Iterator[Move]:
    seat, to_keep = position.turn, position.must_keep_a_discard
    top_is_free = position.discards and not position.top_card_is_owed
    if top_is_free:
        yield known_move(seat, "take", 1)
    must_meld, reach = position.rules.owed_in_new_meld, position.deepest_take
    found = prospects(position, seat, position.hand, to_keep, must_meld, reach)
    found, like = _deep_enough(position, seat, "take", found)
    for count, is_certain in found:
        move = known_move(seat, "take", count)
        if top_is_free and count == 1:
            continue
        if is_certain or way_to_pay(take(position, move), like) is not None:
            yield move


def calls(position: Position, seat: int) -> Iterator[Move]:
    if position.may_call(seat):
        found = prospects(position, seat, (), 0, False, position.deepest_call)
        found, like = _deep_enough(position, seat, "rummy", found)
        for count, is_certain in found:
            move = known_move(seat, "rummy", count)
            if is_certain or way_to_call(position, move, like) is not None:
                yield move


def _deep_enough(
    position: Position, seat: int, verb: Verb, depths: list[tuple[int, bool]]
) -> tuple[list[tuple[int, bool]], Plan]:
    """Less those that bring too few cards for `opening_points`, and a way to open with the rest."""
    if not (position.rules.opening_points and position.needs_points(seat)):
        return depths, ()
    first, plan = least_to_open(position, [known_move(seat, verb, count) for count, _ in depths])
    return depths[first:], plan


def plays(position: Position, wanted: Callable[[Move], bool] = bool) -> Iterator[Move]:
    """Melds, lay-offs and swaps, once the seat on turn has drawn. Only those wanted are judged."""
    rules = position.rules
    for move in chain(lay_offs(position), swaps(position)) if rules.swaps else lay_offs(position):
        if wanted(move) and leaves_a_way_on(position, move):
            yield move
    for cards in melds_in(position.hand, rules):
        move = known_move(position.turn, "meld", 0, cards)
        if wanted(move) and leaves_a_way_on(position, move):
            yield move


def leaves_a_way_on(position: Position, play: Move) -> bool:
    """Whether the turn can be finished after a play. The commonest cases need no search."""
    owed = position.owed
    if owed and jumps_a_debt(position, play):
        return False
    needs_points = position.rules.opening_points and position.needs_points(play.seat)
    if play.verb != "swap" and len(owed) <= 1 and not needs_points:
        if not owed or (owed[0] in play.table_cards and not position.owed_to_meld):
            left = len(position.hands[play.seat]) - len(play.table_cards)
            return left > 0 or not position.must_keep_a_discard
        if keeps_a_route(position, play, owed[0]):
            return True
    return can_pay(put_down(position, play))


def discards(position: Position) -> Iterator[Move]:
    if position.owed or (position.opener is not None and points_short(position)):
        return iter(())
    cards, moves = _each_once(position.hand), _every_discard(position.turn)
    return iter([moves[card] for card in cards if not position.kept or position.may_discard(card)])


def _each_once(hand: Cards) -> Cards:
    return hand if bits_of(hand).bit_count() == len(hand) else tuple(dict.fromkeys(hand))


@cache
def _every_discard(seat: int) -> dict[Card, Move]:
    return {card: Move(seat, "discard", table_cards=(card,)) for card in (*DECK, JOKER, HIDDEN)}
