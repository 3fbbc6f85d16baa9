"""The legal moves of a position, each once. They come lazily: there can be many thousands."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from game.engine.cards import Card, card_of
from game.engine.debts import can_pay, way_to_call, way_to_pay
from game.engine.effects import put_down, take
from game.engine.melds import Meld, extensions, melds_in
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.routes import Outlook
from game.engine.rules import Rules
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


def takes(position: Position, counts: Iterable[int] = ()) -> Iterator[Move]:
    """Of every depth, or only of those counts."""
    seat, hand, row = position.turn, position.hand, position.discards
    outlook = Outlook(position, seat)
    to_keep, must_meld = position.must_keep_a_discard, position.rules.owed_in_new_meld
    for count in counts or range(1, position.deepest_take + 1):
        is_free = count == 1 and not position.top_card_is_owed
        answer = is_free or outlook.can_pay(row[-count], hand + row[-count:], to_keep, must_meld)
        if answer is not False:
            move = Move(seat, "take", count)
            if answer or way_to_pay(take(position, move)) is not None:
                yield move


def calls(position: Position, seat: int, counts: Iterable[int] = ()) -> Iterator[Move]:
    """Of every depth, or only of those counts."""
    if not position.may_call(seat):
        return
    outlook, row = Outlook(position, seat), position.discards
    for count in counts or range(1, position.deepest_take + 1):
        answer = outlook.can_pay(row[-count], row[-count:], 0, False)
        if answer is not False:
            move = Move(seat, "rummy", count)
            if answer or way_to_call(position, move) is not None:
                yield move


def plays(position: Position) -> Iterator[Move]:
    """Melds, lay-offs and swaps, once the seat on turn has drawn."""
    for move in (*lay_offs(position), *swaps(position)):
        if leaves_a_way_on(position, move):
            yield move
    for words in melds_in(position.hand, position.rules):
        move = Move(position.turn, "meld", 0, words)
        if leaves_a_way_on(position, move):
            yield move


def leaves_a_way_on(position: Position, play: Move) -> bool:
    owed = position.owed
    pays_all = not owed or (len(owed) == 1 and owed[0] in play.words and not position.owed_to_meld)
    if pays_all and play.verb != "swap":
        return len(position.hand) - len(play.words) >= position.must_keep_a_discard
    return can_pay(put_down(position, play))


def discards(position: Position) -> Iterator[Move]:
    if not position.owed:
        seat, kept = position.turn, position.kept
        for card in dict.fromkeys(position.hand):
            if card != kept or position.may_discard(card):
                yield _discard(seat, card)


@cache
def _discard(seat: int, card: Card) -> Move:
    return Move(seat, "discard", words=(card,))


def lay_offs(position: Position) -> Iterator[Move]:
    """The lay-offs that fit, whether or not the turn could be finished after them."""
    if position.may_lay_off:
        held = set(position.hand)
        for card, index, word in _openings(position.melds, position.rules):
            if card in held:
                yield Move(position.turn, "layoff", index, (word,))


@lru_cache(maxsize=16)
def _openings(melds: tuple[Meld, ...], rules: Rules) -> list[tuple[Card, int, str]]:
    return [
        (card_of(word), index, word)
        for index, meld in enumerate(melds)
        for word in extensions(meld.words, rules)
    ]
