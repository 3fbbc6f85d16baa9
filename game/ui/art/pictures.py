"""What a face shows beside its indices: pips, an ace, a court figure or the jester."""

import pygame
from pygame import Rect, Surface

from game.ui.art import vector
from game.ui.art.index import JOKER, JOKER_PURPLE
from game.ui.art.metrics import CardSize
from game.ui.art.symbols import suit_colour, suit_symbol, svg_colour

# Measures are in card heights. Pictures are drawn for the usual index, and shrink for a larger.
_MARGIN = 0.04
_LANE = 0.135  # from the picture's axis to either index
_FIGURE = (0.62, 0.92)
_PIP_REACH = (0.078, 0.345)


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(column, row) for row in rows for column in (-1, 1)]


# Each rank's height of pip, and its pips from (-1, -1) at the top left to (1, 1).
_PIPS: dict[str, tuple[float, list[tuple[float, float]]]] = {
    "2": (0.22, [(0, -0.7), (0, 0.7)]),
    "3": (0.2, [(0, -0.85), (0, 0), (0, 0.85)]),
    "4": (0.125, _pairs(-0.8, 0.8)),
    "5": (0.125, [*_pairs(-0.8, 0.8), (0, 0)]),
    "6": (0.125, _pairs(-0.9, 0, 0.9)),
    "7": (0.125, [*_pairs(-0.9, 0, 0.9), (0, -0.45)]),
    "8": (0.125, [*_pairs(-0.9, 0, 0.9), (0, -0.45), (0, 0.45)]),
    "9": (0.125, [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, 0)]),
    "T": (0.125, [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)]),
}


def far_size(size: CardSize) -> CardSize:
    return size


def draw_picture(face: Surface, card: str, size: CardSize, four_colour: bool) -> None:
    if card[0] not in _PIPS:
        return draw_emblem(face, card, size, four_colour)
    height, places = _PIPS[card[0]]
    pip = suit_symbol(card[1], round(height * size.height), suit_colour(card[1], four_colour))
    for x, y in places:
        centre = (
            size.width / 2 + x * _PIP_REACH[0] * size.height,
            size.height * (0.5 + y * _PIP_REACH[1]),
        )
        face.blit(pygame.transform.flip(pip, False, y > 0), pip.get_rect(center=centre))


def draw_emblem(face: Surface, card: str, size: CardSize, four_colour: bool) -> None:
    if card != JOKER:
        pip = suit_symbol(
            card[-1], round(size.width - size.index_width - 4), suit_colour(card[-1], four_colour)
        )
        face.blit(pip, pip.get_rect(bottomright=(size.width - 3, size.height - 3)))
