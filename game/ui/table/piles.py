"""What lies in front of a seat: its melds and its lay-offs, in the order that they came."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.engine.cards import face_of
from game.engine.melds import Meld, high_end, is_run, low_end
from game.engine.position import Position
from game.host.messages.deeds import Deed

_BEFORE_PLAY = -1


class Pile(NamedTuple):
    meld: int
    owner: int
    cards: tuple[tuple[str, int], ...]  # each word, and who scores it
    added: tuple[int, int] = (0, 0)  # how many have joined it at each end
    room: tuple[int, int] = (0, 0)  # how many to leave room for at each end, those included
    age: int = _BEFORE_PLAY


def piles_of(position: Position, deeds: Sequence[Deed], seat: int) -> list[Pile]:
    ages: dict[tuple[int, str], int] = {}
    made = len(position.melds) - sum(deed.move.verb == "meld" for deed in deeds)
    for age, (move, *_) in enumerate(deeds):
        if move.verb in ("meld", "layoff", "swap"):
            index = made if move.verb == "meld" else move.number
            made += move.verb == "meld"
            for word in move.words:
                ages.setdefault((index, face_of(word)), age)
    piles = [
        _pile(
            position, index, cards, [ages.get((index, face_of(w)), _BEFORE_PLAY) for w, _ in cards]
        )
        for index, meld in enumerate(position.melds)
        for cards in _parts(meld, seat)
    ]
    return sorted(piles, key=lambda pile: pile.age)


def _parts(meld: Meld, seat: int) -> list[tuple[tuple[str, int], ...]]:
    """An own meld whole; of another's, each unbroken stretch that the seat laid off."""
    cards = tuple(zip(meld.words, meld.seats, strict=True))
    if meld.owner == seat:
        return [cards]
    if not is_run(meld.words):
        cards = tuple(sorted(cards, key=lambda card: card[1]))
    return [tuple(part) for scorer, part in groupby(cards, lambda card: card[1]) if scorer == seat]


def _pile(
    position: Position, index: int, cards: tuple[tuple[str, int], ...], ages: list[int]
) -> Pile:
    meld, first = position.melds[index], min(ages)
    pile = Pile(index, meld.owner, cards, age=first)
    if not is_run(meld.words):
        is_whole = len(cards) == len(meld.words)
        return pile._replace(added=(0, len(cards) - 3), room=(0, 1)) if is_whole else pile
    low, high = ages.index(first), ages[::-1].index(first)
    core = tuple(word for word, _ in cards[low : len(cards) - high])
    ends = low_end(core, position.rules), high_end(core, position.rules)
    return pile._replace(added=(low, high), room=(bool(ends[0]), bool(ends[1])))
