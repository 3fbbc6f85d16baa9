"""The melds in front of one seat, set out in lines."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.engine.melds import Meld
from game.seat.targets import Target
from game.ui.art.metrics import CardSize
from game.ui.table.fans import dimensions, flow
from game.ui.table.places import Group, Marker, Spot

_ROOMY_SPREAD = 0.5


class Pile(NamedTuple):
    """The part of a meld that shows in front of a seat: each word, and who scores it."""

    meld: int
    owner: int
    cards: tuple[tuple[str, int], ...]


def piles_of(melds: tuple[Meld, ...], seat: int) -> list[Pile]:
    """The seat's own melds whole, then its lay-offs on other melds."""
    own, laid_off = [], []
    for index, meld in enumerate(melds):
        cards = tuple(zip(meld.words, meld.seats, strict=True))
        if meld.owner == seat:
            own.append(Pile(index, meld.owner, cards))
        elif seat in meld.seats:
            laid_off.append(
                Pile(index, meld.owner, tuple(card for card in cards if card[1] == seat))
            )
    return own + laid_off


class MeldLines:
    def __init__(
        self, piles: list[Pile], seat: int, size: CardSize, room: int, spare: int = 0
    ) -> None:
        """`spare` is a width to keep free after the last pile."""
        self.piles, self.seat, self.size, self.room, self.spare = piles, seat, size, room, spare
        self._gap = max(round(size.height * 0.11), round(size.rank * 0.45))
        self._spread(size.index_width)
        tight = self.lines
        self._spread(max(round(size.width * _ROOMY_SPREAD), size.index_width))
        if self.lines > tight or not self.fits:
            self._spread(size.index_width)

    def _spread(self, step: int) -> None:
        self._step = step
        self._widths = [self._offsets(pile)[-1] for pile in self.piles] + [self.spare]
        self._places = flow(
            self._widths if self.spare else self._widths[:-1], self.room, self._gap * 3 // 2
        )

    def _offsets(self, pile: Pile) -> list[int]:
        """Where each card starts, and last where the pile ends. Markers overlap nothing."""
        is_here = [scorer == self.seat for _, scorer in pile.cards]
        offsets = [0]
        for here, next_here in zip(is_here, [*is_here[1:], False], strict=True):
            whole = self.size.width if here else self.size.index_width + 2
            offsets.append(offsets[-1] + (self._step if here and next_here else whole + 1))
        return offsets

    @property
    def lines(self) -> int:
        return self._places[-1][0] + 1 if self._places else 1

    @property
    def fits(self) -> bool:
        return max(self._widths) <= self.room

    @property
    def height(self) -> int:
        return self.lines * (self.size.height + self._gap) - self._gap

    def _rect(self, index: int, corner: tuple[int, int]) -> Rect:
        line, x = self._places[index]
        top = corner[1] + line * (self.size.height + self._gap)
        return Rect(corner[0] + x, top, self._widths[index], self.size.height)

    def spare_rect(self, corner: tuple[int, int]) -> Rect:
        return self._rect(len(self.piles), corner)

    def place(self, corner: tuple[int, int]) -> Iterator[Group | Spot | Marker]:
        size = self.size
        for index, pile in enumerate(self.piles):
            rect = self._rect(index, corner)
            yield Group(pile.meld, pile.owner, self.seat, rect)
            for (word, scorer), x in zip(pile.cards, self._offsets(pile), strict=False):
                at, target = (rect.x + x, rect.y), Target("meld", pile.meld)
                if scorer == self.seat:
                    yield Spot(
                        target, word, Rect(at, dimensions(size)), size, (target, scorer, word)
                    )
                else:
                    yield Marker(word, scorer, Rect(at, (size.index_width + 2, size.height)), size)
