"""What a face shows: its index, and pips, an ace, a figure or, on a small card, one big suit."""

import pygame
from pygame import Rect, Surface

from game.engine.cards import JOKER
from game.ui.art import vector
from game.ui.art.metrics import CardSize
from game.ui.art.paper import IVORY, LILAC, Paper, blank, rounded
from game.ui.art.symbols import suit_colour, suit_symbol, svg_colour
from game.words.cards import LETTERS, letter_of

JOKER_PURPLE = "#5b2590"
DRAWN_LETTERS = "AJQKBDERV"  # in ranks.svg

_AXIS, _GLYPH_WIDTH = 0.69, 1.1  # of an index, in heights of its rank
_MARGIN = 0.04  # of the card's height, round a picture
_FIGURE = (0.62, 0.92)  # in card heights
_ACE_ASPECT = 270 / 920
_BACKDROP = "#fbf0cf"


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(column, row) for row in rows for column in (-1, 1)]


# The height of a rank's pips in widths of their lane, and their places: (-1, -1) is top left.
# In two columns they are smaller than the index's suit, so that it isn't counted among them.
_PIPS: dict[str, tuple[float, list[tuple[float, float]]]] = {
    "2": (0.62, [(0, -0.86), (0, 0.86)]),
    "3": (0.62, [(0, -0.86), (0, 0), (0, 0.86)]),
    "4": (0.4, _pairs(-1, 1)),
    "5": (0.4, [*_pairs(-1, 1), (0, 0)]),
    "6": (0.4, _pairs(-1, 0, 1)),
    "7": (0.4, [*_pairs(-1, 0, 1), (0, -0.5)]),
    "8": (0.4, [*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)]),
    "9": (0.36, [*_pairs(-1.04, -0.36, 0.36, 1.04), (0, 0)]),
    "T": (0.36, [*_pairs(-1.04, -0.34, 0.34, 1.04), (0, -0.69), (0, 0.69)]),
}
_PIP_CLEARANCE = 0.025  # from an index's box, in widths of the lane
_END_ROW = 1.2  # from the card's edge, in far ranks; further in, it lines up with the index's suit


def simple_face(card: str, size: CardSize, four_colour: bool, letters: str) -> Surface:
    """The index, and one big suit if there is room beside or below it."""
    face = blank(size, _paper(card)).copy()
    margin = max(2, round(size.height * 0.06))
    room = max(size.width - size.index_width, size.height - size.index_height) - margin
    side = min(room, round(size.height * 0.38))
    if side >= size.rank * 0.8:
        if card.startswith(JOKER):
            emblem = vector.draw("cards/ranks.svg#cap", (side, side), JOKER_PURPLE)
        else:
            emblem = suit_symbol(card[1], side, suit_colour(card[1], four_colour))
        face.blit(emblem, emblem.get_rect(bottomright=(size.width - margin, size.height - margin)))
    face.blit(card_index(card, size, four_colour, letters))
    return face


def full_face(card: str, size: CardSize, four_colour: bool, letters: str) -> Surface:
    """A picture between two indices.

    An index larger than usual pushes the picture and the far index aside, and they shrink.
    """
    usual = CardSize.of(size.height)
    scale = min(1, (size.width - size.index_width) / (size.width - usual.index_width))
    far = CardSize(size.height, min(size.rank, round(usual.rank * scale)))
    margin = round(size.height * _MARGIN)
    frame = Rect(0, 0, size.width, size.height).inflate(-2 * margin, -2 * margin)
    lane = Rect(size.index_width, margin, size.width - size.index_width - far.index_width, frame.h)

    face = Surface((size.width, size.height), pygame.SRCALPHA)
    if card[0] == "A":
        face.blit(blank(size, IVORY))
        _draw_ace(face, card, lane, four_colour)
    elif card[0] in _PIPS:
        face.blit(blank(size, IVORY))
        _draw_pips(face, card, lane, size.height / 2 - _END_ROW * far.rank, four_colour)
    else:
        face.fill(_BACKDROP, frame)
        _draw_figure(face, card, lane, size.height * scale)
        window = _window(frame, lane, size.index_height, size.height - far.index_height)
        face.blit(blank(size, _paper(card), window))
    face.blit(card_index(card, size, four_colour, letters))
    upturned = pygame.transform.flip(card_index(card, far, four_colour, letters), True, True)
    face.blit(upturned, upturned.get_rect(bottomright=face.size))
    return face


def _paper(card: str) -> Paper:
    return LILAC if card.startswith(JOKER) else IVORY


def _window(frame: Rect, lane: Rect, near_foot: int, far_head: int) -> str:
    """The frame, less a notch for each index, drawn so that its gold edge stays inside it."""
    inset = max(0.5, frame.height / 460)
    radius = frame.height * 0.014
    left, right = lane.left + inset, lane.right - inset
    top, bottom = frame.top + inset, frame.bottom - inset
    west, east = frame.left + inset, frame.right - inset
    # Deeper by the radius, or the rounding would cut into the index's box.
    near, far = near_foot + inset + radius, far_head - inset - radius
    upper = [(left, top), (east, top), (east, far), (right, far)]
    lower = [(right, bottom), (west, bottom), (west, near), (left, near)]
    return rounded(upper + lower, radius)


def _draw_pips(face: Surface, card: str, lane: Rect, reach: float, four_colour: bool) -> None:
    """The end rows lie `reach` from the middle, and the columns as wide as the indices allow."""
    rank, suit = card[0], card[1]
    height, places = _PIPS[rank]
    pip = suit_symbol(suit, round(height * lane.width), suit_colour(suit, four_colour))
    upturned = pygame.transform.flip(pip, False, True)
    centred = pip.get_rect(center=lane.center)
    spread = (lane.width - pip.width) // 2 - round(_PIP_CLEARANCE * lane.width)
    for x, y in places:
        face.blit(upturned if y > 0 else pip, centred.move(x * spread, round(y * reach)))


def _draw_ace(face: Surface, card: str, lane: Rect, four_colour: bool) -> None:
    ink = svg_colour(suit_colour(card[1], four_colour))
    size = lane.width, round(lane.width / _ACE_ASPECT)
    ace = vector.draw(f"cards/aces.svg#{card}", size, ink)
    face.blit(ace, ace.get_rect(center=lane.center))


def _draw_figure(face: Surface, card: str, lane: Rect, height: float) -> None:
    width, reach = round(_FIGURE[0] * height), round(_FIGURE[1] * height / 2)
    if card.startswith(JOKER):
        jester = vector.draw("cards/joker.svg", (width, 2 * reach))
        face.blit(jester, jester.get_rect(center=lane.center))
    else:
        bust = vector.draw(f"cards/courts.svg#{card}", (width, reach))
        face.blit(bust, bust.get_rect(midbottom=lane.center))
        face.blit(pygame.transform.flip(bust, True, True), bust.get_rect(midtop=lane.center))


def card_index(card: str, size: CardSize, four_colour: bool, letters: str = LETTERS) -> Surface:
    """The corner that names a card however tight the fan, on a clear surface."""
    index = Surface((size.index_width, size.index_height), pygame.SRCALPHA)
    marks, top, gap = _marks(card, size.rank, four_colour, letters)
    y = max(1, round(size.rank * top))
    for mark in marks:
        x = min(round(size.rank * _AXIS - mark.width / 2), index.width - mark.width)
        index.blit(mark, (x, min(y, index.height - mark.height)))
        y += mark.height + max(1, round(size.rank * gap))
    return index


def _marks(
    card: str, rank: int, four_colour: bool, letters: str
) -> tuple[list[Surface], float, float]:
    """The marks from top to bottom, the margin above them and the gap between them, in ranks."""

    def glyph(name: str, height: float, colour: str = JOKER_PURPLE) -> Surface:
        size = round(rank * _GLYPH_WIDTH), int(rank * height)
        return vector.draw(f"cards/ranks.svg#{name}", size, colour)

    if card == JOKER:
        return [glyph("cap", 1), glyph("star", 1)], 0.2, 0.12
    letter, suit = letter_of(card[-2], letters), card[-1]
    letter = letter if letter in DRAWN_LETTERS else card[-2]
    ink = suit_colour(suit, four_colour)
    name = glyph(f"rank-{letter}", 1, svg_colour(ink))
    if card.startswith(JOKER):
        return [glyph("low-cap", 0.5), name, suit_symbol(suit, int(rank * 0.68), ink)], 0.09, 0.05
    suit_height = round(rank * (0.8 if rank > 24 else 0.95))  # small suits need every pixel
    return [name, suit_symbol(suit, suit_height, ink)], 0.22, 0.14
