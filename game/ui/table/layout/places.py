"""A layout: the place of everything on the table."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from pygame import Rect

from game.seat.hand.targets import AREA, LANE, STOCK, Kind, Target
from game.ui.art.metrics import CardSize
from game.ui.table.layout.regions import Place, Regions
from game.ui.table.layout.round_panel import RoundPanel


class Spot(NamedTuple):
    """Where one card belongs."""

    target: Target
    card: str
    rect: Rect
    size: CardSize
    key: Hashable  # equal from one layout to the next while a card stays in its pile
    angle: float = 0
    buried: bool = False  # wholly under another card
    scorer: int | None = None  # where that is not the seat that it lies before
    shade: Literal["", "unplayed", "spent"] = ""


class Group(NamedTuple):
    """A meld, or in the count one seat's share of it."""

    meld: int
    seat: int  # before which it lies
    rect: Rect


class Mat(NamedTuple):
    """Lies under cards of an opponent's hand that are face up, to tell them from melds."""

    seat: int
    rect: Rect


class Tab(NamedTuple):
    """Over a ready meld in the hand."""

    target: Target
    label: str
    rect: Rect


class Layout(NamedTuple):
    regions: Regions
    viewer: int
    spots: list[Spot]  # from the bottom up
    groups: list[Group]
    mats: list[Mat]
    tabs: list[Tab]
    next_play: Rect  # where one's own next meld goes, and cards wait
    next_discard: Rect
    panel: RoundPanel | None

    def place_of(self, seat: int) -> Place:
        return self.regions.place_of(seat, self.viewer)

    def spots_of(self, kind: Kind) -> list[Spot]:
        return [spot for spot in self.spots if spot.target.kind == kind]

    def rects_of(self, target: Target) -> list[Rect]:
        """One rectangle; or for a meld, one for each place where it has cards."""
        if target.kind == "meld":
            return [group.rect for group in self.groups if group.meld == target.number]
        fixed = {STOCK: self.regions.stock, LANE: self.next_discard, AREA: self.next_play}
        if target in fixed:
            return [fixed[target]]
        things: list[Spot | Tab] = [*self.spots, *self.tabs]
        return [each.rect for each in things if each.target == target]


def lift(size: CardSize) -> int:
    """How far a card rises when it is pointed at or selected."""
    return round(size.height * 0.11)


def card_rect(x: float, y: float, size: CardSize) -> Rect:
    return Rect(round(x), round(y), size.width, size.height)
