"""What goes into a layout, and what comes out."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import Rect

from game.engine.cards import Cards
from game.engine.position import Position
from game.seat.arrangement import Held
from game.seat.targets import SLOT, STOCK, ZONE, Kind, Target
from game.ui.art.metrics import CardSize


class Shown(NamedTuple):
    """The cards as one seat sees them."""

    position: Position
    seat: int
    others: tuple[Cards, ...]  # each seat's hand as it shows: mostly HIDDEN
    hand: tuple[Held, ...]
    tray: tuple[Held, ...] = ()


class Frame(NamedTuple):
    """The room that the table has."""

    area: Rect
    scale: float
    large_indices: bool = False
    bar_height: float = 42  # at scale 1


class Spot(NamedTuple):
    """Where one card belongs."""

    target: Target
    word: str
    rect: Rect
    size: CardSize
    key: Hashable  # equal from one layout to the next while a card stays in its pile
    angle: float = 0
    buried: bool = False  # wholly under another card


class Marker(NamedTuple):
    """Stands in a meld for a card that lies in front of another seat."""

    word: str
    seat: int
    rect: Rect
    size: CardSize


class Group(NamedTuple):
    """A meld, or one seat's lay-offs on it."""

    meld: int
    owner: int  # of the meld
    seat: int
    rect: Rect


class SeatArea(NamedTuple):
    seat: int
    rect: Rect
    heading: Rect  # for the name and scores
    note: Rect  # for what the seat last did
    hand: Rect


class Layout(NamedTuple):
    spots: list[Spot]  # from the bottom up
    markers: list[Marker]
    groups: list[Group]
    panels: list[SeatArea]  # the viewer's own comes last
    header: Rect
    stock: Rect
    slot: Rect
    tray: Rect
    bar: Rect
    hand: Rect

    @property
    def zone(self) -> Rect:
        return self.panels[-1].rect

    def spots_of(self, kind: Kind) -> list[Spot]:
        return [spot for spot in self.spots if spot.target.kind == kind]

    def rects_of(self, target: Target) -> list[Rect]:
        """One rectangle; or for a meld, one for each seat that has cards in it."""
        if target.kind == "meld":
            return [group.rect for group in self.groups if group.meld == target.number]
        fixed = {STOCK: self.stock, SLOT: self.slot, ZONE: self.tray}
        if target in fixed:
            return [fixed[target]]
        return [spot.rect for spot in self.spots if spot.target == target]


def lift(size: CardSize) -> int:
    """How far a card rises when it is pointed at or selected."""
    return round(size.height * 0.11)
