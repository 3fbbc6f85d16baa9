"""The legal moves of a position, each once. They come lazily: there can be many thousands."""

from collections.abc import Iterator

from game.engine.cards import card_of
from game.engine.debts import way_to_call, way_to_pay
from game.engine.effects import put_down, take
from game.engine.melds import extensions, melds_in
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.swaps import swaps


def legal_moves(position: Position) -> Iterator[Move]:
    """Of every seat."""
    yield from turn_moves(position)
    for seat in range(position.seats):
        yield from calls(position, seat)


def turn_moves(position: Position) -> Iterator[Move]:
    """Of the seat on turn, less its calls."""
    if position.over:
        return
    if position.drawn:
        yield from plays(position)
        yield from discards(position)
    else:
        yield Move(position.turn, "draw" if position.stock else "pass")
        yield from takes(position)


def takes(position: Position) -> Iterator[Move]:
    for count in range(1, position.deepest_take + 1):
        move = Move(position.turn, "take", count)
        if way_to_pay(take(position, move)) is not None:
            yield move


def calls(position: Position, seat: int) -> Iterator[Move]:
    if position.may_call(seat):
        for count in range(1, position.deepest_take + 1):
            move = Move(seat, "rummy", count)
            if way_to_call(position, move) is not None:
                yield move


def plays(position: Position) -> Iterator[Move]:
    """Melds, lay-offs and swaps, once the seat on turn has drawn."""
    return (move for move in _possible_plays(position) if leaves_a_way_on(position, move))


def leaves_a_way_on(position: Position, play: Move) -> bool:
    return way_to_pay(put_down(position, play)) is not None


def discards(position: Position) -> Iterator[Move]:
    if not position.owed:
        for card in dict.fromkeys(position.hand):
            if position.may_discard(card):
                yield Move(position.turn, "discard", words=(card,))


def lay_offs(position: Position) -> Iterator[Move]:
    """The lay-offs that fit, whether or not the turn could be finished after them."""
    if position.may_lay_off:
        for index, meld in enumerate(position.melds):
            for word in extensions(meld.words, position.rules):
                if card_of(word) in position.hand:
                    yield Move(position.turn, "layoff", index, (word,))


def _possible_plays(position: Position) -> Iterator[Move]:
    yield from lay_offs(position)
    yield from swaps(position)
    for words in melds_in(position.hand, position.rules):
        yield Move(position.turn, "meld", words=words)
