"""The fixed places. They depend on the window and the number of seats, and never on the play."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import FRect, Rect

from game.ui.art.metrics import CardSize

# Lengths are in units of the smallest window, 1024 by 640.
_HEADER, _RAIL, _MARGIN, _GAP = 32, 15, 26, 6
_WIDEST = 1500  # past this the table stands in the middle of the room
_CORNER = 208  # for one's own plate on the left, and the buttons on the right
_WIDEST_LANE, _WIDEST_PLATE = 900, 400
_PLATE, _SMALL_PLATE = 50, 44
_TALL = 1.1  # a window this much higher than wide is laid out upright
_IN_A_LINE = 18  # cards of the hand, with just their indices showing
# For each number of opponents: how many sit along each side. The others sit across the top.
_AT_EACH_SIDE = {3: 1, 4: 1, 5: 2, 6: 2, 7: 2}
_TOP_SPANS_THE_SIDES = (1, 2, 4, 7)


class Frame(NamedTuple):
    """The room that the table has."""

    area: Rect
    large_indices: bool = False
    prompt_height: float = 36
    has_buttons: bool = True
    counted: tuple[tuple[int, ...], ...] = ()  # at a round's end: the seats, side by side


class Place(NamedTuple):
    """One seat's part of the table."""

    plate: Rect
    melds: Rect
    more: tuple[Rect, ...] = ()  # for melds, once the first area is full

    @property
    def areas(self) -> tuple[Rect, ...]:
        return self.plate.union(self.melds), *self.more


class Regions(NamedTuple):
    scale: float
    table: Rect
    rail: int
    header: Rect
    opponents: tuple[Place, ...]  # clockwise from the viewer's left
    own: Place
    stock: Rect
    lane: Rect
    prompt: Rect
    hand: Rect
    hand_card: int  # the height of a card in the hand
    meld_card: int  # the most for one in a meld
    buttons: Rect

    def px(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def place_of(self, seat: int, viewer: int) -> Place:
        return (self.own, *self.opponents)[(seat - viewer) % (len(self.opponents) + 1)]

    def with_lane_grown(self, by: int) -> "Regions":
        """Up and down, at the cost of the melds' areas: a very long row leaves few melds."""

        def trimmed(place: Place) -> Place:
            if not place.melds.colliderect(lane):
                return place
            away = -by if place.melds.y < lane.y else by
            return place._replace(melds=place.melds.clip(place.melds.move(0, away)))

        lane, opponents = self.lane.inflate(0, 2 * by), self.opponents
        return self._replace(
            lane=lane, own=trimmed(self.own), opponents=tuple(map(trimmed, opponents))
        )


def regions_for(frame: Frame, seats: int) -> Regions:
    return _regions_for(tuple(frame.area), seats, frame.prompt_height, frame.has_buttons)


@lru_cache(maxsize=8)
def _regions_for(area: tuple[int, ...], seats: int, prompt: float, has_buttons: bool) -> Regions:
    room = Rect(area)
    if room.height >= room.width * _TALL:
        return _upright(room, seats - 1, prompt)
    return _across(room, seats - 1, prompt, has_buttons)


class _Measurer:
    """Turns units into pixels, for a table in the middle of its room."""

    def __init__(self, room: Rect, least_width: float, least_height: float) -> None:
        self.scale = min(room.width / least_width, room.height / least_height)
        self.width, self.height = min(room.width / self.scale, _WIDEST), room.height / self.scale
        self._corner = room.x + (room.width - self.px(self.width)) // 2, room.y
        self.felt = FRect(_MARGIN, 0, self.width - 2 * _MARGIN, self.height)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        left, top = self._corner
        return Rect(left + self.px(x), top + self.px(y), self.px(width), self.px(height))

    def places(self, band: FRect, count: int, plate: float, gap: float = 16) -> list[Place]:
        """Side by side."""
        pitch = (band.width + gap) / count
        width, below = pitch - gap, plate + 4
        return [
            Place(
                self.rect(band.x + at * pitch, band.y, width, plate),
                self.rect(band.x + at * pitch, band.y + below, width, band.height - below),
            )
            for at in range(count)
        ]

    def stock_and_lane(self, band: FRect) -> tuple[Rect, Rect]:
        band = band.inflate(min(_WIDEST_LANE - band.width, 0), min(164 - band.height, 0))
        card = band.height - 16
        stock = self.rect(band.x, band.y + 8, card * 0.7, card)
        stock.width, beside = round(stock.height * 0.7), card * 0.7 + 18
        return stock, self.rect(band.x + beside, band.y, band.width - beside, band.height)

    def regions(
        self,
        opponents: list[Place],
        own: Place,
        middle: FRect,
        prompt: FRect,
        hand: FRect,
        buttons: Rect,
        meld_card: float,
    ) -> Regions:
        sizes = map(CardSize.of, range(int(min(hand.height - 46, 180) * self.scale), 0, -1))
        width = self.px(hand.width)
        card = next(s for s in sizes if s.width + s.index_width * (_IN_A_LINE - 1) <= width)
        return Regions(
            self.scale,
            self.rect(0, 0, self.width, self.height),
            self.px(_RAIL),
            self.rect(0, 0, self.width, _HEADER),
            tuple(opponents),
            own,
            *self.stock_and_lane(middle),
            self.rect(*prompt),
            self.rect(*hand),
            card.height,
            self.px(meld_card),
            buttons,
        )


def _across(room: Rect, opponents: int, prompt: float, has_buttons: bool) -> Regions:
    m = _Measurer(room, 1024 if has_buttons else 1024 - _CORNER + _MARGIN, 640)
    felt, spare = m.felt, m.height - 640 - (prompt - 36)
    at_each_side, spans = _AT_EACH_SIDE.get(opponents, 0), opponents in _TOP_SPANS_THE_SIDES
    plate = _SMALL_PLATE if opponents > 4 else _PLATE
    grown = max(m.height - 640, 0)
    hand_top = m.height - 186 - min(grown * 0.2, 44)
    spare -= min(grown * 0.2, 44)
    side = felt.width * (0.245 if at_each_side else 0.14 if opponents == 2 else 0)
    centre = felt.inflate(-2 * (side + 2 * _GAP) * bool(side), 0)
    top = FRect(felt if spans else centre)
    top.y, top.height = 44, plate + 104 + spare * 0.42 - 10 * (opponents == 7)
    middle = FRect(centre.x, top.bottom + _GAP, centre.width, 110 + max(spare, 0) * 0.2)
    line = FRect(centre.x, hand_top - prompt - 2, centre.width, prompt)
    own = FRect(centre.x, middle.bottom + _GAP, centre.width, 0)
    own.height = line.y - 2 - own.y
    column = FRect(felt.x + 4, middle.y if spans else top.y, side, 0)
    column.height = hand_top + 8 - column.y

    left, right, beyond = [], [], felt.width - side - 8
    for tier in range(at_each_side):
        height = column.height / at_each_side
        band = FRect(column.x, column.y + tier * height, side, height - 4)
        left += m.places(band, 1, plate)
        right += m.places(band.move(beyond, 0), 1, plate)
    across = m.places(top, opponents - 2 * at_each_side, plate)
    if opponents == 2:
        across = [
            place._replace(more=(m.rect(*column.move(at * beyond, 0)),))
            for at, place in enumerate(across)
        ]
    hand = FRect(_CORNER, hand_top, m.width - _CORNER, m.height - hand_top)
    hand.width -= _CORNER if has_buttons else _MARGIN
    return m.regions(
        [*reversed(left), *across, *right],
        Place(m.rect(24, m.height - 124, _CORNER - 30, 112), m.rect(*own)),
        middle,
        line,
        hand,
        m.rect(m.width - _CORNER + 4, m.height - 130, _CORNER - 26, 118),
        min(88 + grown * 0.25, 124),
    )


def _upright(room: Rect, opponents: int, prompt: float) -> Regions:
    """Opponents sit two to a tier, and one's own plate and the buttons lie below the hand."""
    tiers = ceil(opponents / 2)
    needed = 690 + prompt + 150 * tiers
    m = _Measurer(room, 700, needed)
    felt, spare = m.felt, m.height - needed
    pitch = 150 + min(spare * 0.55 / tiers, 170)
    spare -= (pitch - 150) * tiers
    rows = [
        m.places(
            FRect(felt.x, 41 + tier * pitch, felt.width, pitch - 8),
            1 if opponents % 2 and not tier else 2,
            _PLATE,
            gap=36,
        )
        for tier in range(tiers)
    ]
    middle = FRect(felt.x, 44 + tiers * pitch, felt.width, 150 + spare * 0.4)
    own = FRect(felt.x, middle.bottom + _GAP, felt.width, 120 + spare * 0.6)
    line = FRect(felt.x, own.bottom + 2, felt.width, prompt + 8)
    hand = FRect(felt.x, line.bottom, felt.width, 236)
    return m.regions(
        [*(row[0] for row in reversed(rows)), *(row[1] for row in rows if row[1:])],
        Place(m.rect(felt.x, m.height - 124, 250, 112), m.rect(*own)),
        middle,
        line,
        hand,
        m.rect(felt.right - 270, m.height - 130, 270, 118),
        124,
    )


class PlateParts(NamedTuple):
    fan: Rect  # one's own plate has none
    portrait: Rect
    board: Rect
    writing: Rect  # the part of the board that the portrait leaves


def plate_parts(plate: Rect, regions: Regions) -> PlateParts:
    px = regions.px
    if plate == regions.own.plate:  # the corner is narrow, so the portrait stands above
        board = Rect(plate.x, plate.bottom - px(_PLATE), plate.width, px(_PLATE))
        portrait = Rect(plate.x + px(6), plate.y, *[plate.height - board.height + px(4)] * 2)
        return PlateParts(
            Rect(portrait.topleft, (0, 0)), portrait, board, board.inflate(-px(18), 0)
        )
    side, whole = plate.height, plate.inflate(min(px(_WIDEST_PLATE) - plate.width, 0), 0)
    fan = Rect(whole.topleft, (side, side))
    portrait = fan.move(round(side * (0.95 if whole.width > px(330) else 0.62)), 0)
    board = Rect(portrait.centerx, whole.y, whole.right - portrait.centerx, side)
    writing = Rect(portrait.right + px(5), whole.y, whole.right - portrait.right - px(13), side)
    return PlateParts(fan, portrait, board, writing)
