"""What lies in front of a seat: its melds and its lay-offs, in the order that they came."""

from itertools import groupby
from typing import NamedTuple

from game.memo import keep_last
from game.seat.state import MeldShown


class Pile(NamedTuple):
    meld: int
    owner: int
    cards: tuple[tuple[str, int], ...]  # each card, and who scores it
    added: tuple[int, int] = (0, 0)  # how many have joined it at each end
    room: tuple[int, int] = (0, 0)  # how many to leave room for at each end, those included
    age: int = 0


@keep_last
def piles_of(melds: tuple[MeldShown, ...], seats: int) -> list[tuple[Pile, ...]]:
    """For each seat."""
    piles: list[list[Pile]] = [[] for _ in range(seats)]
    for index, meld in enumerate(melds):
        for seat in {meld.owner, *meld.scorers}:
            piles[seat] += (_pile(meld, index, places) for places in _parts(meld, seat))
    return [tuple(sorted(each, key=lambda pile: pile.age)) for each in piles]


def _parts(meld: MeldShown, seat: int) -> list[list[int]]:
    """An own meld whole; of another's, each unbroken stretch that the seat laid off."""
    places = list(range(len(meld.cards)))
    if meld.owner == seat:
        return [places]
    if not meld.is_run:
        places.sort(key=meld.scorers.__getitem__)
    return [list(part) for who, part in groupby(places, meld.scorers.__getitem__) if who == seat]


def _pile(meld: MeldShown, index: int, places: list[int]) -> Pile:
    ages = [meld.ages[at] for at in places]
    cards = tuple((meld.cards[at], meld.scorers[at]) for at in places)
    pile = Pile(index, meld.owner, cards, age=min(ages))
    if meld.is_run:
        added = ages.index(pile.age), ages[::-1].index(pile.age)
        return pile._replace(added=added, room=meld.open_ends)
    is_whole = len(cards) == len(meld.cards)
    return pile._replace(added=(0, len(cards) - 3), room=(0, 1)) if is_whole else pile
