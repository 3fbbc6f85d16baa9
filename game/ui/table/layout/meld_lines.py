"""Sets out what lies in front of one seat, within its own area."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.engine.cards import Cards
from game.seat.hand.targets import Target
from game.ui.art.metrics import CardSize
from game.ui.table.layout.fans import SHORTEST_IN_RANKS, SMALLEST_RANK
from game.ui.table.layout.piles import Pile
from game.ui.table.layout.places import Group, Marker, Mat, Spot, card_rect

_LEAST_PITCH = 3.2  # in ranks; any closer, and a portrait would cover an index below it
_ROOMY_STEP = 0.44  # of a card's width
_NARROW_IN_RANKS = 3.9  # the height of a card that is mostly index


class Cell(NamedTuple):
    """The width that something needs, and how far into it the thing starts."""

    width: int
    lead: int = 0


class MeldLines:
    """While there is room, piles lie side by side with space to grow, so that none moves."""

    def __init__(
        self,
        seat: int,
        piles: Sequence[Pile],
        room: Rect,
        largest: CardSize,
        open_hand: Cards = (),
        spare_cards: int = 0,
    ) -> None:
        """After the piles come the hand's cards that are face up, or a place for so many spare."""
        self._seat, self._piles, self._room = seat, piles, room
        self._open_hand, self._spare_cards = open_hand, spare_cards
        for self.size, self._step, lines, is_roomy in _tries(room, largest):
            self._gap = max(round(self.size.height * 0.13), round(self.size.rank * 0.5))
            self._cells = self._measured(is_roomy)
            found = self._with_room() if is_roomy else self._in_lines(lines)
            if found is not None:
                self._corners = found
                return
        raise ValueError(f"No room for seat {seat} in {room}.")  # not for players

    def _offsets(self, pile: Pile) -> list[int]:
        """Where each card starts, and last where the pile ends. A marker covers nothing."""
        is_here = [scorer == self._seat for _, scorer in pile.cards]
        offsets = [0]
        for here, next_here in zip(is_here, [*is_here[1:], False], strict=True):
            offsets.append(
                offsets[-1] + (self.size.width + 1 if here and not next_here else self._step)
            )
        return offsets

    def _fan_width(self, cards: int) -> int:
        return self.size.width + self._step * (cards - 1)

    @property
    def _hand_parts(self) -> list[Cards]:
        across = max((self._room.width - self.size.width) // self._step + 1, 1)
        return [self._open_hand[at : at + across] for at in range(0, len(self._open_hand), across)]

    def _measured(self, is_roomy: bool) -> list[Cell]:
        cells = []
        for pile in self._piles:
            offsets = self._offsets(pile)
            low, high = (
                max(room - added, 0) * self._step * is_roomy
                for room, added in zip(pile.room, pile.added, strict=True)
            )
            cells.append(Cell(low + offsets[-1] + high, low))
        counts = [*map(len, self._hand_parts), *filter(None, [self._spare_cards])]
        return cells + [Cell(self._fan_width(count)) for count in counts]

    @property
    def _start(self) -> int:
        """Left of the middle, so that a few melds lie evenly."""
        return max(self._room.centerx - round(self._fan_width(3) * 2.1), self._room.x)

    def _with_room(self) -> list[tuple[int, int]] | None:
        room, corners, x = self._room, [], self._start
        for cell in self._cells:
            corners.append((x + cell.lead, room.y))
            x += cell.width + self._gap
        return corners if x - self._gap <= room.right else None

    def _in_lines(self, lines: int) -> list[tuple[int, int]] | None:
        """Each goes in the first line that has room for it."""
        room, used, places = self._room, [0] * lines, []
        for cell in self._cells:
            line = next((at for at, x in enumerate(used) if x + cell.width <= room.width), None)
            if line is None:
                return None
            places.append((line, used[line]))
            used[line] += cell.width + self._gap
        left = min(self._start, room.right - max(used) + self._gap)
        pitch = self.size.height + _line_gap(self.size.rank)
        return [(left + x, room.y + line * pitch) for line, x in places]

    def spare_rects(self, cards: int) -> tuple[Rect, list[Rect]]:
        """The place after the piles, and where so many cards would lie in it."""
        x, y = self._corners[-1]
        rects = [card_rect(x + at * self._step, y, self.size) for at in range(cards)]
        return Rect(x, y, self._cells[-1].width, self.size.height), rects

    def place(self) -> Iterator[Group | Spot | Marker | Mat]:
        size, seat = self.size, self._seat
        for pile, (left, top) in zip(self._piles, self._corners, strict=False):
            offsets, target = self._offsets(pile), Target("meld", pile.meld)
            yield Group(pile.meld, pile.owner, seat, Rect(left, top, offsets[-1] - 1, size.height))
            for (table_card, scorer), x in zip(pile.cards, offsets, strict=False):
                rect = card_rect(left + x, top, size)
                if scorer == seat:
                    owner = None if pile.owner == seat or x else pile.owner
                    yield Spot(
                        target, table_card, rect, size, (target, scorer, table_card), portrait=owner
                    )
                else:
                    yield Marker(
                        table_card, scorer, Rect(rect.topleft, (self._step - 1, size.height)), size
                    )
        target = Target("seat", seat)
        for part, (left, top) in zip(
            self._hand_parts, self._corners[len(self._piles) :], strict=False
        ):
            yield Mat(seat, Rect(left, top, self._fan_width(len(part)), size.height))
            for at, card in enumerate(part):
                yield Spot(
                    target, card, card_rect(left + at * self._step, top, size), size, (target, card)
                )


def _line_gap(rank: int) -> int:
    return round(rank * 0.35)


def _tries(room: Rect, largest: CardSize) -> Iterator[tuple[CardSize, int, int, bool]]:
    """Sizes with their steps and lines, the most legible first, and whether each leaves room."""
    first = CardSize(min(largest.height, room.height), largest.rank)
    if first.height >= first.rank * SHORTEST_IN_RANKS:
        yield first, max(round(first.width * _ROOMY_STEP), first.index_width + 1), 1, True
    for rank in range(largest.rank, SMALLEST_RANK - 1, -1):
        gap = _line_gap(rank)
        for lines in range(1, room.height // rank):
            height = min((room.height + gap) // lines - gap, largest.height)
            if height < rank * SHORTEST_IN_RANKS or (
                lines > 1 and height + gap < rank * _LEAST_PITCH
            ):
                break
            for each in dict.fromkeys((height, min(height, round(rank * _NARROW_IN_RANKS)))):
                size = CardSize(each, rank)
                yield size, size.index_width + 1, lines, False
