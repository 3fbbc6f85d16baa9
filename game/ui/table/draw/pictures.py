"""The small pictures of the table, each made once: cards on their shadows, markers and rings."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.cards import HIDDEN
from game.ui.art import vector
from game.ui.art.cache import cached
from game.ui.art.cards import card_back, card_face, card_shadow, corner_radius
from game.ui.art.metrics import CardSize
from game.ui.art.symbols import svg_colour
from game.ui.avatars import Likeness, avatar
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.theme import IVORY, Colour
from game.words import _
from game.words.cards import LETTERS

_SHARP_AS_IT_IS = 200  # pixels high
SELECTED = (255, 248, 214)
SHADES = {"unplayed": (255, 214, 204), "spent": (150, 178, 160)}


class Badge(NamedTuple):
    label: str
    colour: Colour


OWED, FRESH = Badge(_("PLAY"), theme.BAD), Badge(_("NEW"), theme.GOOD)


class Deck(NamedTuple):
    """How the cards look."""

    back: str
    four_colour: bool
    language: str = "en"  # of their letters and badges


class Trim(NamedTuple):
    """What a card is marked with."""

    edge: Colour | None = None
    badge: Badge | None = None
    tint: Colour | None = None
    foot: Colour | None = None


PLAIN = Trim()


class Look(NamedTuple):
    """All that a card's picture depends on."""

    card: str
    size: CardSize
    deck: Deck
    trim: Trim
    angle: float
    lift: int


@cached(mebibytes=5)
def card(
    card: str, size: CardSize, deck: Deck, trim: Trim = PLAIN, angle: float = 0, lift: int = 0
) -> Surface:
    """A card in the middle of its shadow."""
    if not angle:
        return _upright(card, size, deck, trim, lift)
    # Turning a picture blurs it, unless it starts larger than it ends.
    detail = 2 if size.height < _SHARP_AS_IT_IS else 1
    large = CardSize(size.height * detail, size.rank * detail)
    return pygame.transform.rotozoom(_upright(card, large, deck, trim, lift), angle, 1 / detail)


def _upright(card: str, size: CardSize, deck: Deck, trim: Trim, lift: int) -> Surface:
    if card == HIDDEN:
        face = card_back(size, deck.back)
    else:
        face = card_face(card, size, deck.four_colour, text.say(LETTERS))
    picture = card_shadow(size, lift).copy()
    rect = face.get_rect(center=picture.get_rect().center)
    picture.blit(face, rect)
    if trim.tint:
        picture.fill(trim.tint, rect, pygame.BLEND_RGB_MULT)
    if trim.foot:
        band = theme.plate(rect.size, corner_radius(size), trim.foot)
        top = rect.height - _foot(size)
        picture.blit(band, rect.move(0, top), (0, top, rect.width, _foot(size)))
    if trim.edge:
        line = max(round(size.height * 0.03), 3)
        around = rect.inflate(2 * line - 2, 2 * line - 2)
        picture.blit(ring(around.size, corner_radius(size) + line, trim.edge, line), around)
    if trim.badge:
        upright = _badge(trim.badge, size)
        middle = rect.x + size.index_width // 2
        top = min(rect.y + size.index_height - size.rank // 8, rect.bottom - upright.height)
        picture.blit(upright, upright.get_rect(midtop=(middle, top)))
    return picture


def _badge(badge: Badge, size: CardSize) -> Surface:
    """A figure lies across the strip that a fan leaves showing, and a word runs up it."""
    if not badge.label[0].isdigit():
        label = tag(badge.label, max(round(size.rank * 0.46), 9), badge.colour)
        return pygame.transform.rotate(label, 90)
    figure = text.render(badge.label, round(size.rank * 0.52), theme.INK, bold=True)
    width = min(figure.width, size.index_width - 4)
    ground = theme.plate((size.index_width - 2, figure.height), size.rank // 6, badge.colour)
    figure = pygame.transform.smoothscale(figure, (width, figure.height))
    ground.blit(figure, figure.get_rect(center=ground.get_rect().center))
    return ground


def _foot(size: CardSize) -> int:
    """The height of the band that says who scores a card."""
    return min(size.height - size.index_height, round(size.rank * 1.55))


def pin_portrait(canvas: Canvas, likeness: Likeness, rect: Rect, size: CardSize) -> None:
    """On a card's foot, in the strip that a fan leaves showing."""
    side = min(size.index_width, _foot(size) + size.rank // 4)
    top = rect.bottom - _foot(size) + max(_foot(size) - side, 0) // 2
    canvas.blit(avatar(likeness, side), (rect.x + (size.index_width + 1 - side) // 2, top))


plate = cached(mebibytes=5)(theme.plate)


def ring(size: tuple[int, int], radius: int, colour: Colour, line: int, wash: int = 0) -> Surface:
    """An outline, filled with that much of its colour."""
    return plate(size, radius, (colour[0], colour[1], colour[2], wash), colour, line)


@text.said
@cached(mebibytes=1)
def tag(
    caption: str,
    size: int,
    fill: Colour = theme.GOLD,
    ink: Colour = theme.INK,
    four_colour: bool = False,
    width: int | None = None,
) -> Surface:
    """A short caption on a rounded label."""
    label = text.render(caption, size, ink, bold=True, four_colour=four_colour, width=width)
    ground = theme.plate((label.width + size, label.height + size // 6), size // 2, fill)
    ground.blit(label, label.get_rect(center=ground.get_rect().center))
    return ground


def draw_speech(canvas: Canvas, cards: Surface, bubble: Rect, radius: int, tail: int) -> None:
    """The tail is that long, and points to the left."""
    point = _tail(tail)
    canvas.blit(plate(bubble.size, radius, IVORY), bubble)
    canvas.blit(point, point.get_rect(midleft=(bubble.x - tail, bubble.centery)))
    canvas.blit(cards, cards.get_rect(center=bubble.center))


@cached(mebibytes=0.1)
def _tail(length: int) -> Surface:
    shape = f'<path d="M0 7L14 0v14z" fill="{svg_colour(IVORY)}"/>'
    return vector.render(shape, (length * 7 // 5, length * 7 // 5), "0 0 14 14")


@cached(mebibytes=1)
def arrowhead(side: int) -> Surface:
    ink = svg_colour(theme.INK)
    shape = f'<path d="M2 3h16L10 17z" fill="#fff" stroke="{ink}" stroke-width="2"/>'
    return vector.render(shape, (side, side), "0 0 20 20")


@cached(mebibytes=2)
def halo(side: int, colour: tuple[int, int, int]) -> Surface:
    """A glow to centre behind a disc of that size."""
    hue = svg_colour(colour)
    glow = f"""
        <radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="75">
          <stop offset=".68" stop-color="#fff"/>
          <stop offset=".74" stop-color="{hue}" stop-opacity=".85"/>
          <stop offset="1" stop-color="{hue}" stop-opacity="0"/>
        </radialGradient><circle r="75" fill="url(#glow)"/>"""
    return vector.render(glow, (side * 3 // 2, side * 3 // 2), "-75 -75 150 150")
