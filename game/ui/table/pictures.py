"""The small pictures of the table, each made once: cards on their shadows, markers and rings."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.cards import HIDDEN
from game.ui.art import vector
from game.ui.art.cache import cached
from game.ui.art.cards import card_back, card_face, card_shadow, corner_radius
from game.ui.art.metrics import CardSize
from game.ui.shell import text, theme
from game.ui.shell.theme import Colour

_SHARP_AS_IT_IS = 200  # pixels high
_SELECTED = (255, 248, 214)


class Badge(NamedTuple):
    label: str
    colour: Colour


OWED, FRESH = Badge("PLAY", theme.BAD), Badge("NEW", theme.GOOD)


class Deck(NamedTuple):
    """How the cards look."""

    back: str
    four_colour: bool


class Trim(NamedTuple):
    """What a card is marked with."""

    edge: Colour | None = None
    badge: Badge | None = None
    tinted: bool = False


PLAIN = Trim()


@cached(mebibytes=5)
def card(
    word: str, size: CardSize, deck: Deck, trim: Trim = PLAIN, angle: float = 0, lift: int = 0
) -> Surface:
    """A card in the middle of its shadow."""
    if not angle:
        return _upright(word, size, deck, trim, lift)
    # Turning a picture blurs it, unless it starts larger than it ends.
    detail = 2 if size.height < _SHARP_AS_IT_IS else 1
    large = CardSize(size.height * detail, size.rank * detail)
    return pygame.transform.rotozoom(_upright(word, large, deck, trim, lift), angle, 1 / detail)


def _upright(word: str, size: CardSize, deck: Deck, trim: Trim, lift: int) -> Surface:
    face = card_back(size, deck.back) if word == HIDDEN else card_face(word, size, deck.four_colour)
    picture = card_shadow(size, lift).copy()
    rect = face.get_rect(center=picture.get_rect().center)
    picture.blit(face, rect)
    if trim.tinted:
        picture.fill(_SELECTED, rect, pygame.BLEND_RGB_MULT)
    if trim.edge:
        line = max(round(size.height * 0.03), 3)
        around = rect.inflate(2 * line - 2, 2 * line - 2)
        picture.blit(ring(around.size, corner_radius(size) + line, trim.edge, line), around)
    if trim.badge:
        label = tag(trim.badge.label, max(round(size.rank * 0.5), 9), trim.badge.colour)
        upright = pygame.transform.rotate(label, 90)
        middle = rect.x + size.index_width // 2
        top = min(rect.y + size.index_height + size.rank // 6, rect.bottom - upright.height)
        picture.blit(upright, upright.get_rect(midtop=(middle, top)))
    return picture


@cached(mebibytes=1)
def marker(word: str, size: CardSize, deck: Deck, seat: int, initial: str) -> Surface:
    """A card's index on a strip of its player's colour."""
    strip = theme.plate((size.index_width + 2, size.height), corner_radius(size), theme.SEATS[seat])
    index = Rect(1, 1, size.index_width - 1, min(size.index_height, size.height - 4) - 1)
    strip.blit(card_face(word, size, deck.four_colour), (1, 1), index)
    below = strip.height - index.bottom
    if below >= size.rank * 0.8:
        middle = (strip.width // 2, index.bottom + below // 2)
        text.draw(strip, initial, round(size.rank * 0.85), theme.INK, bold=True, center=middle)
    return strip


@cached(mebibytes=3)
def ring(size: tuple[int, int], radius: int, colour: Colour, line: int, wash: int = 0) -> Surface:
    """An outline, filled with that much of its colour."""
    return theme.plate(size, radius, (colour[0], colour[1], colour[2], wash), colour, line)


@cached(mebibytes=1)
def tag(caption: str, size: int, fill: Colour = theme.GOLD, ink: Colour = theme.INK) -> Surface:
    """A short caption on a rounded label."""
    label = text.render(caption, size, ink, bold=True)
    plate = theme.plate((label.width + size, label.height + size // 6), size // 2, fill)
    plate.blit(label, label.get_rect(center=plate.get_rect().center))
    return plate


@cached(mebibytes=1)
def arrowhead(side: int) -> Surface:
    shape = '<path d="M2 3h16L10 17z" fill="#fff" stroke="#221a0c" stroke-width="2"/>'
    return vector.render(shape, (side, side), "0 0 20 20")
