"""Spreading cards so that every index shows: a fan tightens, then wraps, and then shrinks."""

from math import ceil

from pygame import Rect

from game.ui.art.metrics import CardSize
from game.ui.table.layout.places import card_rect

SHORTEST_IN_RANKS = 2.5  # a card any shorter would not hold its index
SMALLEST_RANK = 2
_ROOMY = 0.48  # of a card's width


def fitted_fan(cards: int, room: Rect, largest: CardSize) -> tuple[CardSize, list[Rect]]:
    """From the left of the room. Each card keeps its place until a line is full."""
    for rank in range(largest.rank, SMALLEST_RANK - 1, -1):
        pitch = CardSize(0, rank).index_height + 1
        for lines in range(1, room.height // pitch + 1):
            size = CardSize(min(room.height - pitch * (lines - 1), largest.height), rank)
            across = (room.width - size.width) // size.index_width + 1
            if size.height >= rank * SHORTEST_IN_RANKS and cards <= across * lines:
                return size, _lines(cards, size, room, across, pitch)
    raise ValueError(f"{cards} cards can't be shown in {room}.")  # not for players


def _lines(cards: int, size: CardSize, room: Rect, across: int, pitch: int) -> list[Rect]:
    lines = max(ceil(cards / across), 1)
    widest = (room.width - size.width) / max(min(cards, across) - 1, 1)
    step = max(min(size.width * _ROOMY, widest), size.index_width)
    top = room.centery - (size.height + pitch * (lines - 1)) // 2
    places = (divmod(index, across) for index in range(cards))
    return [card_rect(room.x + int(at * step), top + line * pitch, size) for line, at in places]
