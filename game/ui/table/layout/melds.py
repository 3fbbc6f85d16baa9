"""Sets out the melds, all at one size: the largest at which every seat's fit."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import Rect, Vector2

from game.seat.hand.targets import Target
from game.seat.state import MeldShown
from game.ui.art.metrics import CardSize
from game.ui.table.layout.fans import SMALLEST_RANK
from game.ui.table.layout.places import Group, Mat, Spot, card_rect

_ROOMY_STEP = 0.44  # of a card's width
_SHARES = (1, 0.9, 0.8, 0.7)  # of the largest height, which cards try before they become tiles
_TILES = (3.9, 3.4, 3.05)  # heights in ranks; any shorter, and a scorer's portrait has no room


class Pile(NamedTuple):
    """Cards that lie together. With no meld, they are in an open hand or waiting."""

    seat: int
    cards: tuple[tuple[str, int], ...]  # each with its scorer
    meld: int | None = None
    to_come: tuple[int, int] = (0, 0)  # how many more to leave room for, at each end


class Laid(NamedTuple):
    pile: Pile
    area: int  # the seat in front of which it lies
    rect: Rect
    size: CardSize
    step: int

    @property
    def rects(self) -> list[Rect]:
        x, y = self.rect.topleft
        return [card_rect(x + at * self.step, y, self.size) for at in range(len(self.pile.cards))]


def whole_melds(melds: Sequence[MeldShown]) -> Iterator[Pile]:
    """Each in front of its owner. Cards that join it take the room that was left for them."""
    for index, meld in enumerate(melds):
        first, cards = min(meld.ages), tuple(zip(meld.cards, meld.scorers, strict=True))
        added = (0, len(cards) - 3)
        if meld.is_run:
            added = meld.ages.index(first), meld.ages[::-1].index(first)
        low, high = (is_open and not n for is_open, n in zip(meld.open_ends, added, strict=True))
        yield Pile(meld.owner, cards, index, (low, high))


def by_scorer(melds: Sequence[MeldShown]) -> Iterator[Pile]:
    """For the count, each lay-off goes to whoever scores it."""
    shares = []
    for index, meld in enumerate(melds):
        cards = list(zip(meld.cards, meld.scorers, strict=True))
        # The two ends of a run are kept apart, or they would look like a meld.
        for seat, share in groupby(cards if meld.is_run else sorted(cards, key=_scorer), _scorer):
            shares.append(Pile(seat, tuple(share), index))
    yield from sorted(shares, key=lambda pile: pile.seat != melds[pile.meld or 0].owner)


def _scorer(card: tuple[str, int]) -> int:
    return card[1]


class _Line:
    """One line of a seat's area, filled from the left."""

    def __init__(self, seat: int, rect: Rect, size: CardSize) -> None:
        self.seat, self.rect, self._size = seat, rect, size
        self._gap = max(round(size.height * 0.12), round(size.rank * 0.45))
        self._used, self._is_roomy = 0, False
        self._laid: list[Laid] = []

    def add(self, pile: Pile, is_roomy: bool) -> bool:
        """Roomy piles have space to grow, so that none moves when one does."""
        size = self._size
        step = max(round(size.width * _ROOMY_STEP) * is_roomy, size.index_width + 1)
        low, high = (count * step * is_roomy for count in pile.to_come)
        rect = Rect(self._used + low, 0, size.width + step * (len(pile.cards) - 1), size.height)
        if rect.right + high > self.rect.width:
            return False
        self._laid.append(Laid(pile, self.seat, rect, size, step))
        self._used, self._is_roomy = rect.right + high + self._gap, is_roomy
        return True

    def laid(self, is_final: bool) -> Iterator[Laid]:
        """From left of the middle, so that a few melds lie evenly."""
        start = max(self.rect.centerx - round(self._size.width * 3.9), self.rect.x)
        left = min(start, self.rect.right - self._used + self._gap)
        centred = self.rect.centerx - (self._used - self._gap) // 2
        left = centred if is_final else left if self._is_roomy else min(start, centred)
        return (each._replace(rect=each.rect.move(left, self.rect.y)) for each in self._laid)


def lay(
    piles: Sequence[Pile],
    areas: Sequence[Sequence[Rect]],
    largest: CardSize,
    legible: int,
    is_final: bool,
) -> list[Laid]:
    """`areas` has each seat's. Sooner than shrink below `legible`, a seat borrows another's."""
    for size, may_borrow in _sizes(largest, legible):
        lines, left_over = [], []
        for seat, rooms in enumerate(areas):
            for is_roomy in (True, False)[size != largest :]:
                own = [line for room in rooms for line in _lines(seat, room, size)]
                over = [p for p in piles if p.seat == seat and not _add(p, own, is_roomy)]
                if not over:
                    break
            lines += own
            left_over += over
        if not left_over or (may_borrow and all(_borrow(p, lines, areas) for p in left_over)):
            return [each for line in lines for each in line.laid(is_final)]
    raise ValueError(f"No room for the melds in {areas}.")  # not for players


def _sizes(largest: CardSize, legible: int) -> Iterator[tuple[CardSize, bool]]:
    """The best first, each with whether seats may borrow at it."""
    for share in _SHARES:
        if largest.height * share > largest.rank * _TILES[0]:
            yield largest._replace(height=round(largest.height * share)), False
    for rank in range(largest.rank, SMALLEST_RANK - 1, -1):
        for height in _TILES:
            yield CardSize(round(rank * height), rank), rank <= legible and height == _TILES[-1]


def _lines(seat: int, room: Rect, size: CardSize) -> Iterator[_Line]:
    pitch = size.height + round(size.rank * 0.3)
    for y in range(room.y, room.bottom - size.height + 1, pitch):
        yield _Line(seat, Rect(room.x, y, room.width, size.height), size)


def _add(pile: Pile, lines: Sequence[_Line], is_roomy: bool) -> bool:
    return any(line.add(pile, is_roomy) for line in lines)


def _borrow(pile: Pile, lines: Sequence[_Line], areas: Sequence[Sequence[Rect]]) -> bool:
    """Only a meld can say whose it is, away from its seat."""
    home = Vector2(areas[pile.seat][0].center)
    nearest = sorted(lines, key=lambda line: home.distance_to(line.rect.center))
    return pile.meld is not None and _add(pile, nearest, is_roomy=False)


def parts_of(laid: Laid) -> Iterator[Spot | Group | Mat]:
    """A card that scores for another seat than the one that it lies before carries their face."""
    pile, cards = laid.pile, zip(laid.pile.cards, laid.rects, strict=True)
    if pile.meld is None:
        yield Mat(pile.seat, laid.rect)
        target = Target("seat", pile.seat)
        for (card, _seat), rect in cards:
            yield Spot(target, card, rect, laid.size, (target, card), shade="unplayed")
        return
    yield Group(pile.meld, laid.area, laid.rect)
    target = Target("meld", pile.meld)
    for (card, scorer), rect in cards:
        face = None if scorer == laid.area else scorer
        yield Spot(target, card, rect, laid.size, (target, card), scorer=face)
