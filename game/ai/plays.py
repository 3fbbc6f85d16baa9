"""Putting cards down, one legal play at a time, without ever listing all the moves."""

from collections.abc import Callable, Iterator

from game.ai.sketch import mask_of, pack_of
from game.engine.cards import JOKER, face_of, without
from game.engine.debts import Plan, trios_holding, way_to_pay
from game.engine.effects import advance
from game.engine.legal import lay_offs, leaves_a_way_on
from game.engine.melds import Meld, is_run, melds_in
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.scoring import meld_points, points
from game.engine.swaps import swaps

Filter = Callable[[Position, Move], bool]

FEW_CARDS = 3  # with no more than these, a joker is worth more on the table than in the hand
_MOST_TRIES = 12


def anything(position: Position, move: Move) -> bool:
    return True


def nothing(position: Position, move: Move) -> bool:
    return False


def thrifty(position: Position, move: Move) -> bool:
    """Keeps a joker for a meld until the hand is nearly empty."""
    return move.verb != "layoff" or JOKER not in move.cards or len(position.hand) <= FEW_CARDS


def plan(position: Position, wanted: Filter, first: Move | None = None) -> tuple[Plan, Position]:
    """Pays what is owed and makes every wanted play. Returns the position after them too."""
    moves: list[Move] = []
    turn, move = position.turn, first or next_play(position, wanted)
    while move:
        moves.append(move)
        position = advance(position, move)
        goes_on = position.turn == turn and not position.over
        move = next_play(position, wanted) if goes_on else None
    return tuple(moves), position


def next_play(position: Position, wanted: Filter) -> Move | None:
    """The best wanted play, or one that pays a debt, wanted or not."""
    if position.rules.floating and len(position.hand) == 1 and not position.owed:
        return None
    move = next(good_plays(position, wanted), None)
    if move is None and position.owed:
        return (way_to_pay(position) or ())[0]
    return move


def good_plays(position: Position, wanted: Filter) -> Iterator[Move]:
    """Legal plays, best first; while a card is owed, only those that hold it."""
    if position.owed:
        moves = [move for move in _plays(position) if set(move.cards) & set(position.owed)]
    else:
        moves = [move for move in _plays(position) if wanted(position, move)]
    moves.sort(key=lambda move: _merit(position, move), reverse=True)
    return (move for move in moves[:_MOST_TRIES] if leaves_a_way_on(position, move))


def _plays(position: Position) -> Iterator[Move]:
    hand, rules = position.hand, position.rules
    yield from swaps(position)
    yield from lay_offs(position)
    naturals = tuple(card for card in hand if card != JOKER)
    melds = list(melds_in(naturals, rules))
    if len(naturals) < len(hand):
        melds += trios_holding(JOKER, (*naturals, JOKER), rules)
    for words in melds:
        yield Move(position.turn, "meld", words=words)


def _merit(position: Position, move: Move) -> tuple[bool, bool, int, int, bool]:
    """Steals first, jokers last; then whatever breaks up the least, and sets before runs."""
    cards, pack = move.cards, pack_of(position.rules)
    left = mask_of(without(position.hand, cards))
    gain = _points_down(position, move)
    words = move.words if move.verb == "meld" else position.melds[move.number].words
    total = gain + pack.worth(pack.melded(left))
    return move.verb == "swap", JOKER not in cards, total, gain, not is_run(words)


def _points_down(position: Position, move: Move) -> int:
    rules = position.rules
    if move.verb == "meld":
        return sum(meld_points(Meld(move.words, (), move.seat), rules))
    cards = map(face_of, move.words) if rules.joker_as_card else move.cards
    return sum(points(card, rules) for card in cards)
