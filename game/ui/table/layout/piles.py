"""What lies in front of a seat: its melds and its lay-offs, in the order that they came."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.engine.cards import face_of
from game.engine.melds import Meld, high_end, is_run, low_end
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.host.messages.snapshots import MoveEvent
from game.memo import keep_last

_BEFORE_PLAY = -1


class Pile(NamedTuple):
    meld: int
    owner: int
    cards: tuple[tuple[str, int], ...]  # each word, and who scores it
    added: tuple[int, int] = (0, 0)  # how many have joined it at each end
    room: tuple[int, int] = (0, 0)  # how many to leave room for at each end, those included
    age: int = _BEFORE_PLAY


def piles_of(position: Position, events: Sequence[MoveEvent]) -> list[tuple[Pile, ...]]:
    """For each seat."""
    plays = [event.move for event in events if event.move.verb in ("meld", "layoff", "swap")]
    return _piles(position.melds, plays, position.rules, position.seats)


@keep_last
def _piles(
    melds: tuple[Meld, ...], plays: list[Move], rules: Rules, seats: int
) -> list[tuple[Pile, ...]]:
    ages: dict[tuple[int, str], int] = {}
    made = len(melds) - sum(move.verb == "meld" for move in plays)
    for age, move in enumerate(plays):
        index = made if move.verb == "meld" else move.number
        made += move.verb == "meld"
        for card in move.table_cards:
            ages.setdefault((index, face_of(card)), age)
    piles: list[list[Pile]] = [[] for _ in range(seats)]
    for index, meld in enumerate(melds):
        for seat in {meld.owner, *meld.seats}:
            for cards in _parts(meld, seat):
                came = [ages.get((index, face_of(card)), _BEFORE_PLAY) for card, _ in cards]
                piles[seat].append(_pile(meld, index, cards, came, rules))
    return [tuple(sorted(each, key=lambda pile: pile.age)) for each in piles]


def _parts(meld: Meld, seat: int) -> list[tuple[tuple[str, int], ...]]:
    """An own meld whole; of another's, each unbroken stretch that the seat laid off."""
    cards = tuple(zip(meld.table_cards, meld.seats, strict=True))
    if meld.owner == seat:
        return [cards]
    if not is_run(meld.table_cards):
        cards = tuple(sorted(cards, key=lambda card: card[1]))
    return [tuple(part) for scorer, part in groupby(cards, lambda card: card[1]) if scorer == seat]


def _pile(
    meld: Meld, index: int, cards: tuple[tuple[str, int], ...], ages: list[int], rules: Rules
) -> Pile:
    first = min(ages)
    pile = Pile(index, meld.owner, cards, age=first)
    if not is_run(meld.table_cards):
        is_whole = len(cards) == len(meld.table_cards)
        return pile._replace(added=(0, len(cards) - 3), room=(0, 1)) if is_whole else pile
    low, high = ages.index(first), ages[::-1].index(first)
    core = tuple(card for card, _ in cards[low : len(cards) - high])
    ends = low_end(core, rules), high_end(core, rules)
    return pile._replace(added=(low, high), room=(bool(ends[0]), bool(ends[1])))
