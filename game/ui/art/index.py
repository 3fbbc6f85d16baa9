"""The index: the corner of a card that names it, however tight the fan."""

import pygame
from pygame import Surface

from game.engine.cards import JOKER
from game.ui.art import vector
from game.ui.art.metrics import CardSize
from game.ui.art.symbols import suit_colour, suit_symbol, svg_colour

JOKER_PURPLE = "#5b2590"

_AXIS = 0.69  # every measure here is in heights of the rank
_GLYPH_WIDTH = 1.1


def card_index(card: str, size: CardSize, four_colour: bool) -> Surface:
    """The index on a clear surface that is the size of its box."""
    index = Surface((size.index_width, size.index_height), pygame.SRCALPHA)
    marks, top, gap = _marks(card, size.rank, four_colour)
    y = max(1, round(size.rank * top))
    for mark in marks:
        x = min(round(size.rank * _AXIS - mark.width / 2), index.width - mark.width)
        index.blit(mark, (x, min(y, index.height - mark.height)))
        y += mark.height + max(1, round(size.rank * gap))
    return index


def _marks(card: str, rank: int, four_colour: bool) -> tuple[list[Surface], float, float]:
    """The marks from top to bottom, the margin above them and the gap between them."""

    def glyph(name: str, height: float, colour: str = JOKER_PURPLE) -> Surface:
        size = round(rank * _GLYPH_WIDTH), int(rank * height)
        return vector.draw(f"cards/ranks.svg#{name}", size, colour)

    if card == JOKER:
        return [glyph("cap", 1), glyph("star", 1)], 0.2, 0.12
    letter, suit = card[-2], card[-1]
    ink = suit_colour(suit, four_colour)
    name = glyph(f"rank-{letter}", 1, svg_colour(ink))
    if card.startswith(JOKER):
        return [glyph("low-cap", 0.5), name, suit_symbol(suit, int(rank * 0.68), ink)], 0.09, 0.05
    suit_height = round(rank * (0.8 if rank > 24 else 0.95))  # small suits need every pixel
    return [name, suit_symbol(suit, suit_height, ink)], 0.22, 0.14
