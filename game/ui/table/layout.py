"""Where everything belongs: a pure function of the cards shown and the room for them."""

from collections.abc import Iterator
from math import ceil

from pygame import Rect

from game.engine.cards import HIDDEN
from game.seat.targets import STOCK, Target
from game.ui.art.metrics import CardSize
from game.ui.table.fans import Fan, dimensions, fan
from game.ui.table.meld_lines import MeldLines, piles_of
from game.ui.table.places import Frame, Group, Layout, Marker, SeatArea, Shown, Spot, lift

# Lengths are for a scale of 1. Cards come in steps of size, so that they seldom change.
_HEIGHTS = [132 * 0.94**step for step in range(34)]
_HEADER, _GAP, _PAD = 36, 6, 7
_HEADING, _NOTE, _OWN_HEADING = 23, 18, 112
_MOST_PANELS_ACROSS = 4
_USUAL_ROW = 7
_CARDS_A_STOCK_LAYER = 7
_HAND_TILT = 5.0  # degrees, at the ends of a hand that has room to curve

_Part = Spot | Marker | Group | SeatArea


def lay_out(shown: Shown, frame: Frame) -> Layout:
    """With the largest cards that let everything fit."""
    for height in _HEIGHTS:
        plan = _Plan(shown, frame, height)
        if plan.fits:
            break
    return plan.place()


class _Plan:
    """The table measured for one size of card."""

    def __init__(self, shown: Shown, frame: Frame, height: float) -> None:
        self.shown, self.frame = shown, frame
        self.gap, self.pad = self.px(_GAP), self.px(_PAD)
        self.inner = frame.area.inflate(-2 * self.px(8), 0)
        self.size = self._card(height, least_rank=14)
        position, width = shown.position, self.inner.width

        hand_size = self._card(max(height * 1.6, min(height * 2.3, 104)), least_rank=19)
        self.hand = fan(
            len(shown.hand) + len(shown.tray), hand_size, self._hand_room(hand_size), 0.66
        )
        row_size = self._card(max(height * 1.2, min(height * 1.6, 66)), least_rank=15)
        beside_row = 2 * (row_size.width + self.px(18))
        self.row = fan(len(position.discards), row_size, width - beside_row, 0.5)

        tray = self.size.width + max(self.size.width // 2, self.size.index_width)
        room = width - self.px(_OWN_HEADING) - 2 * self.pad
        piles = piles_of(position.melds, shown.seat)
        self.own = MeldLines(piles, shown.seat, self.size, room, spare=max(tray, self.px(76)))

        others = [(shown.seat + step) % position.seats for step in range(1, position.seats)]
        split = len(others) if len(others) <= _MOST_PANELS_ACROSS else ceil(len(others) / 2)
        self.tiers = [
            [self._shelf(seat, len(tier)) for seat in tier]
            for tier in (others[:split], others[split:])
            if tier
        ]

    def px(self, length: float) -> int:
        return round(length * self.frame.scale)

    def _card(self, height: float, least_rank: float) -> CardSize:
        """Small cards give more of their face to the index."""
        usual = CardSize.of(self.px(height), self.frame.large_indices)
        least_rank *= 1.25 if self.frame.large_indices else 1
        wanted = self.px(min(least_rank, height * 0.2 + 4.5, height * 0.39))
        return CardSize(usual.height, max(usual.rank, wanted))

    def _hand_room(self, size: CardSize) -> int:
        return self.inner.width - size.width // 2  # a gap for an arriving card takes the rest

    def _shelf(self, seat: int, across: int) -> MeldLines:
        room = (self.inner.width + self.gap) // across - self.gap - 2 * self.pad
        return MeldLines(piles_of(self.shown.position.melds, seat), seat, self.size, room)

    def _open_hand(self, shelf: MeldLines) -> Fan | None:
        """An opponent's hand gets a line of its own once any of it is face up."""
        cards = self.shown.others[shelf.seat]
        if set(cards) <= {HIDDEN}:
            return None
        rank = min(self.size.rank, self.px(14))
        return fan(len(cards), CardSize(round(rank * 2.9), rank), shelf.room, 0.8)

    # Heights.

    def _panel_height(self, shelf: MeldLines) -> int:
        hand = self._open_hand(shelf)
        top = self.px(_HEADING + _NOTE + 5) + (hand.height + self.gap if hand else 0)
        return top + shelf.height + self.pad

    @property
    def _heights(self) -> list[int]:
        """Of each tier of opponents, the row, the viewer's zone, the bar and the hand."""
        return [
            *(max(map(self._panel_height, tier)) for tier in self.tiers),
            self.row.height + lift(self.row.size) + self.px(2),
            max(self.own.height + 2 * self.pad, self.px(_HEADING * 2 + 6)),
            self.px(self.frame.bar_height),
            self.hand.height + round(lift(self.hand.size) * 1.6),
        ]

    @property
    def _spare_height(self) -> int:
        heights = self._heights
        return self.inner.height - self.px(_HEADER) - sum(heights) - self.gap * len(heights)

    @property
    def fits(self) -> bool:
        shelves = [self.own, *(shelf for tier in self.tiers for shelf in tier)]
        return self._spare_height >= 0 and all(shelf.fits for shelf in shelves)

    # Places.

    def place(self) -> Layout:
        heights, inner = self._heights, self.inner
        header = Rect(inner.x, inner.y, inner.width, self.px(_HEADER))
        share = max(self._spare_height, 0) // (len(heights) - 2)  # the bar and hand stay put
        bands, top = [], header.bottom
        for index, height in enumerate(heights):
            height += share * (index < len(heights) - 2)
            bands.append(Rect(inner.x, top, inner.width, height))
            top += height + self.gap
        *tier_bands, middle, zone, bar, hand = bands

        parts: list[_Part] = []
        for tier, band in zip(self.tiers, tier_bands, strict=True):
            pitch = (band.width + self.gap) / len(tier)
            for index, shelf in enumerate(tier):
                rect = Rect(band.x + round(index * pitch), band.y, pitch - self.gap, band.height)
                parts += self._opponent(shelf, rect)
        stock, slot, row = self._middle(middle)
        corner = (zone.x + self.px(_OWN_HEADING) + self.pad, zone.centery - self.own.height // 2)
        tray = self.own.spare_rect(corner)
        heading = Rect(zone.x + self.pad, 0, self.px(_OWN_HEADING - 6), self.px(_HEADING))
        heading.bottom = zone.centery
        parts += [*self._stock(stock), *row, *self.own.place(corner), *self._tray(tray)]
        parts += self._hand(hand)
        parts.append(
            SeatArea(self.shown.seat, zone, heading, heading.move(0, heading.height), hand)
        )
        return Layout(
            [part for part in parts if isinstance(part, Spot)],
            [part for part in parts if isinstance(part, Marker)],
            [part for part in parts if isinstance(part, Group)],
            [part for part in parts if isinstance(part, SeatArea)],
            header,
            stock,
            slot,
            tray,
            bar,
            hand,
        )

    def _opponent(self, shelf: MeldLines, rect: Rect) -> Iterator[_Part]:
        cards, left = self.shown.others[shelf.seat], rect.x + self.pad
        heading = Rect(left, rect.y + self.px(3), shelf.room, self.px(_HEADING))
        note = Rect(left, heading.bottom, shelf.room, self.px(_NOTE))
        top = note.bottom + self.px(2)
        if spread := self._open_hand(shelf):
            hand = Rect(left, top, spread.width, spread.height)
            top = hand.bottom + self.gap
        else:
            spread = self._closed_hand(len(cards), shelf.room)
            hand = Rect(0, rect.y + self.px(5), spread.width, spread.height)
            hand.right = heading.right
            heading.width -= hand.width + self.gap
            note.width -= (hand.width + self.gap) * (hand.bottom > note.y + self.px(4))
        yield SeatArea(shelf.seat, rect, heading, note, hand)
        target = Target("seat", shelf.seat)
        for card, place in zip(cards, spread.rects(*hand.topleft), strict=True):
            yield Spot(target, card, place, spread.size, (target, card))
        yield from shelf.place(
            (left, top + min((rect.bottom - self.pad - shelf.height - top) // 2, self.pad))
        )

    def _closed_hand(self, cards: int, room: int) -> Fan:
        size = CardSize.of(self.px(36 if room > self.px(400) else 24))
        step = min(size.width * 0.4, room * 0.2 / max(cards, 1))
        return Fan(cards, size, max(cards, 1), step, 0)

    def _middle(self, band: Rect) -> tuple[Rect, Rect, list[Spot]]:
        """The stock keeps its place until a long row needs the room."""
        row, cards = self.row, self.shown.position.discards
        size, between = row.size, self.px(18)
        beside = 2 * (size.width + between)
        usual = size.width * (1 + (_USUAL_ROW - 1) * 0.5)
        left = max(band.centerx - round(max(row.width, usual) + beside) // 2, band.x)
        top = band.centery - (row.height - lift(size)) // 2
        stock = Rect((left, top + (row.height - size.height) // 2), dimensions(size))
        start = stock.right + between
        slot = Rect((start, top + row.height - size.height), dimensions(size))
        slot.x += (row.width + between) * bool(cards)
        spots = [
            Spot(Target("row", index), card, rect, size, ("row", card))
            for index, (card, rect) in enumerate(zip(cards, row.rects(start, top), strict=True))
        ]
        return stock, slot, spots

    def _stock(self, rect: Rect) -> Iterator[Spot]:
        count = len(self.shown.position.stock)
        for index in range(count):
            above = count - 1 - index
            depth = min(ceil(above / _CARDS_A_STOCK_LAYER), 4)
            is_buried = above > 0 and depth == min(ceil((above - 1) / _CARDS_A_STOCK_LAYER), 4)
            place = rect.move(self.px(1.5 * depth), self.px(1 * depth))
            yield Spot(STOCK, HIDDEN, place, self.row.size, STOCK, buried=is_buried)

    def _tray(self, rect: Rect) -> Iterator[Spot]:
        for index, held in enumerate(self.shown.tray):
            place = Rect(rect.topleft, dimensions(self.size))
            place.x += index * (rect.width - place.width)
            yield Spot(Target("tray", index), held.card, place, self.size, held)

    def _hand(self, band: Rect) -> Iterator[Spot]:
        size, pieces = self.hand.size, self.shown.hand
        spread = fan(len(pieces), size, self._hand_room(size), 0.66)
        curves = spread.lines == 1 and spread.step > size.index_width * 1.5
        tilt = min(_HAND_TILT, len(pieces) * 0.6) * curves
        rects = spread.rects(band.centerx - spread.width // 2, band.y + lift(size))
        for index, (held, rect) in enumerate(zip(pieces, rects, strict=True)):
            along = (rect.centerx - band.centerx) / max((spread.width - size.width) / 2, 1)
            sag = round(along**2 * lift(size) * 0.5 * tilt / _HAND_TILT)
            angle = round(-along * tilt * 2) / 2
            yield Spot(Target("hand", index), held.card, rect.move(0, sag), size, held, angle)
