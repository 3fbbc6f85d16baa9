"""Rows and columns that measure their text, so that a menu fits in any language.

A scene describes itself in `build` as a tree of parts, with widgets for leaves:

    play = Button(_("Play"), self._play, primary=True)
    rows = [Row(Picture(face), Label(name).grow(), Label(total)) for face, name, total in seats]
    left = Column(*rows, Space(), Row(Space(), play), on=Panel(), pad=16)
    self.lay_out(Row(left.grow(), Picture(draw_chart).sized(width=300)))
    self.focus = play

Each part gets the length that it asks for, and those that `grow` share what is left. Where room is
short, the widest parts wrap their text, and then text gets a little smaller. Across a row or a
column, a part fills the room, or is centred if it is `sized` that way. `None` is no part at all.

Lengths that a scene gives are for the smallest window, 1024 by 640, and grow with the window.
`Page.show` and `Overlay.show` lay out a whole menu or dialog. `place` puts a part at given pixels.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from math import copysign
from typing import Any, NamedTuple, Self

import pygame

GAP = 10
SMALLEST_TEXT = 0.86  # of its usual size
_ZOOMS = (1.19, 1.13, 1.06, 1, 0.93, SMALLEST_TEXT)


class Ruler(NamedTuple):
    """Turns lengths and sizes of text into pixels."""

    px: Callable[[float], int]
    text_px: Callable[[float], int]

    @classmethod
    def of(cls, scene: Any) -> Self:
        return cls(scene.px, scene.text_px)

    def zoomed(self, zoom: float) -> "Ruler":
        """With text so many times its usual size, whatever size the player would like."""
        return Ruler(self.px, lambda size: self.px(size * zoom))

    def length(self, length: float) -> int:
        return int(copysign(self.px(abs(length)), length)) if length else 0


class Part:
    weight: float = 0
    set_width: float | None = None
    set_height: float | None = None

    def grow(self, weight: float = 1) -> Self:
        self.weight = weight
        return self

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        self.set_width = self.set_width if width is None else width
        self.set_height = self.set_height if height is None else height
        return self

    def width_by(self, ruler: Ruler) -> int:
        return self.wide(ruler) if self.set_width is None else ruler.length(self.set_width)

    def height_by(self, ruler: Ruler, width: int) -> int:
        return self.tall(ruler, width) if self.set_height is None else ruler.length(self.set_height)

    # What a kind of part overrides. These are in pixels.

    def wide(self, ruler: Ruler) -> int:
        """The width that its contents need, with no text wrapped."""
        return 0

    def tall(self, ruler: Ruler, width: int) -> int:
        return 0

    def place(self, scene: Any, rect: pygame.Rect) -> Self:
        """Put it on the scene. Widgets are drawn, and take Tab, in the order that they are put."""
        return self


class Space(Part):
    """Takes up the room that is left, or just this much."""

    def __init__(self, length: float | None = None) -> None:
        self.weight, self.set_width, self.set_height = length is None, length, length


class Layers(Part):
    """Parts on top of one another, the first lowest."""

    def __init__(self, *parts: Part | None) -> None:
        self.parts = [part for part in parts if part is not None]

    def wide(self, ruler: Ruler) -> int:
        return max((part.width_by(ruler) for part in self.parts), default=0)

    def tall(self, ruler: Ruler, width: int) -> int:
        return max((part.height_by(ruler, width) for part in self.parts), default=0)

    def place(self, scene: Any, rect: pygame.Rect) -> Self:
        for part in self.parts:
            part.place(scene, rect)
        return self


class _Line(Part):
    """`on` is a Panel or a Tile for them to lie on. `pad` is a margin, or (sides, ends)."""

    def __init__(
        self,
        *parts: Part | None,
        gap: float = GAP,
        pad: float | tuple[float, float] = 0,
        on: Part | None = None,
    ) -> None:
        self.parts = [part for part in parts if part is not None]
        self.gap, self.pad, self.on = gap, pad if isinstance(pad, tuple) else (pad, pad), on

    def _gaps(self, ruler: Ruler) -> int:
        return ruler.length(self.gap) * max(len(self.parts) - 1, 0)

    def _margins(self, ruler: Ruler) -> tuple[int, int]:
        return 2 * ruler.length(self.pad[0]), 2 * ruler.length(self.pad[1])

    def _starts(self, ruler: Ruler, first: int, lengths: Iterable[int]) -> Iterable[int]:
        return accumulate((each + ruler.length(self.gap) for each in lengths), initial=first)

    def _cells(self, ruler: Ruler, inside: pygame.Rect) -> Iterable[pygame.Rect]:
        raise NotImplementedError

    def place(self, scene: Any, rect: pygame.Rect) -> Self:
        if self.on:
            self.on.place(scene, rect)
        ruler = Ruler.of(scene)
        sides, ends = self._margins(ruler)
        cells = self._cells(ruler, rect.inflate(-sides, -ends))
        for part, cell in zip(self.parts, cells, strict=True):
            part.place(scene, cell)
        return self


class Row(_Line):
    peers: Sequence["Row"] = ()  # see `aligned`

    def _wanted(self, ruler: Ruler) -> list[int]:
        columns = zip(*(row.parts for row in self.peers or [self]), strict=True)
        return [max(part.width_by(ruler) for part in column) for column in columns]

    def _widths(self, ruler: Ruler, inside: int) -> list[int]:
        firm = [part.set_width is not None for part in self.parts]
        return _share(inside - self._gaps(ruler), self._wanted(ruler), self.parts, firm)

    def wide(self, ruler: Ruler) -> int:
        return sum(self._wanted(ruler)) + self._gaps(ruler) + self._margins(ruler)[0]

    def tall(self, ruler: Ruler, width: int) -> int:
        sides, ends = self._margins(ruler)
        cells = zip(self.parts, self._widths(ruler, width - sides), strict=True)
        return ends + max((part.height_by(ruler, each) for part, each in cells), default=0)

    def _cells(self, ruler: Ruler, inside: pygame.Rect) -> Iterable[pygame.Rect]:
        widths = self._widths(ruler, inside.width)
        lefts = self._starts(ruler, inside.left, widths)
        for part, left, width in zip(self.parts, lefts, widths, strict=False):
            height = min(ruler.length(part.set_height or 0) or inside.height, inside.height)
            yield pygame.Rect(left, inside.top + (inside.height - height) // 2, width, height)


class Column(_Line):
    def _width_of(self, part: Part, ruler: Ruler, inside: int) -> int:
        return min(ruler.length(part.set_width or 0) or inside, inside)

    def _wanted(self, ruler: Ruler, inside: int) -> list[int]:
        return [part.height_by(ruler, self._width_of(part, ruler, inside)) for part in self.parts]

    def wide(self, ruler: Ruler) -> int:
        widest = max((part.width_by(ruler) for part in self.parts), default=0)
        return widest + self._margins(ruler)[0]

    def tall(self, ruler: Ruler, width: int) -> int:
        sides, ends = self._margins(ruler)
        return sum(self._wanted(ruler, width - sides)) + self._gaps(ruler) + ends

    def _cells(self, ruler: Ruler, inside: pygame.Rect) -> Iterable[pygame.Rect]:
        room = inside.height - self._gaps(ruler)
        wanted = least = self._wanted(ruler, inside.width)
        for zoom in _ZOOMS:  # all the text gives way together, before any part is cut short
            if sum(least) > room and ruler.px(100 * zoom) < ruler.text_px(100):
                wanted, least = least, self._wanted(ruler.zoomed(zoom), inside.width)
        share = max(room - sum(least), 0) / max(sum(wanted) - sum(least), 1)
        wanted = [int(a + (b - a) * share) for a, b in zip(least, wanted, strict=True)]
        firm = [part.set_height is not None for part in self.parts]
        heights = _share(room, wanted, self.parts, firm)
        tops = self._starts(ruler, inside.top, heights)
        for part, top, height in zip(self.parts, tops, heights, strict=False):
            width = self._width_of(part, ruler, inside.width)
            yield pygame.Rect(inside.left + (inside.width - width) // 2, top, width, height)


def aligned(rows: Iterable[Row]) -> list[Row]:
    """Rows of as many parts each, made to agree on their widths, as in a table."""
    peers = list(rows)
    for row in peers:
        row.peers = peers
    return peers


def grid(parts: Iterable[Part], across: int, gap: float = GAP) -> Column:
    """Parts of one width, so many to a row."""
    cells = [part.sized(width=0).grow() for part in parts]
    cells += [Space() for _ in range(-len(cells) % across)]
    rows = (Row(*cells[at : at + across], gap=gap) for at in range(0, len(cells), across))
    return Column(*rows, gap=gap)


def _share(room: int, wanted: list[int], parts: list[Part], firm: list[bool]) -> list[int]:
    """Spare room lengthens the shortest of those that grow; too little shortens the longest."""
    is_spare = sum(wanted) <= room
    if is_spare:
        weights = {at: part.weight for at, part in enumerate(parts) if part.weight}
    else:
        can_be_firm = sum(each for at, each in enumerate(wanted) if firm[at]) <= room
        weights = {at: 1 for at in range(len(parts)) if not (firm[at] and can_be_firm)}
    lengths = list(wanted)
    room -= sum(each for at, each in enumerate(wanted) if at not in weights)
    for at in sorted(weights, key=lambda at: wanted[at] / weights[at], reverse=is_spare):
        even = round(room * weights[at] / sum(weights.values()))
        lengths[at] = max(wanted[at], even) if is_spare else max(min(wanted[at], even), 0)
        room -= lengths[at]
        del weights[at]
    return lengths
