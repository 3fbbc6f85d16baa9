"""Spreading cards so that every index shows: a fan tightens first, and then wraps."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.ui.art.metrics import CardSize
from game.ui.table.places import lift


class Fan(NamedTuple):
    cards: int
    size: CardSize
    across: int
    step: float
    pitch: int  # from one line down to the next

    @property
    def lines(self) -> int:
        return max(ceil(self.cards / self.across), 1)

    @property
    def width(self) -> int:
        return round(self.size.width + self.step * (self.across - 1))

    @property
    def height(self) -> int:
        return self.size.height + self.pitch * (self.lines - 1)

    def rects(self, left: int, top: int) -> list[Rect]:
        places = (divmod(index, self.across) for index in range(self.cards))
        return [
            Rect(left + int(column * self.step), top + line * self.pitch, *dimensions(self.size))
            for line, column in places
        ]


def dimensions(size: CardSize) -> tuple[int, int]:
    return size.width, size.height


def fan(cards: int, size: CardSize, width: int, spread: float) -> Fan:
    """`spread` is how much of each card shows when there is room."""
    room = max(width - size.width, 0)
    lines = max(ceil(cards / (room // size.index_width + 1)), 1)
    across = max(ceil(cards / lines), 1)
    step = max(min(size.width * spread, room / max(across - 1, 1)), size.index_width)
    return Fan(cards, size, across, step, size.index_height + lift(size))


def flow(widths: Sequence[int], room: int, gap: int) -> list[tuple[int, int]]:
    """Sets things side by side like words, and gives the line and the offset of each."""
    places, line, x = [], 0, 0
    for width in widths:
        if x and x + width > room:
            line, x = line + 1, 0
        places.append((line, x))
        x += width + gap
    return places
