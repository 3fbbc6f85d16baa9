"""Whole cards: faces, backs and the shadows under them."""

import pygame
from pygame import Rect, Surface

from game.ui.art import faces, vector
from game.ui.art.cache import cached
from game.ui.art.metrics import CardSize
from game.ui.art.paper import IVORY, blank, corner_radius
from game.words import _
from game.words.cards import LETTERS

__all__ = ["BACKS", "card_back", "card_face", "card_shadow", "corner_radius"]

BACKS = {
    "crimson": _("Crimson"),
    "navy": _("Navy"),
    "emerald": _("Emerald"),
    "onyx": _("Black and gold"),
    "roses": _("Rose garden"),
    "waves": _("High seas"),
    "stars": _("Starry night"),
}

_GROUNDS = {
    "crimson": "#8f1a2b",
    "navy": "#1b3468",
    "emerald": "#0f5a45",
    "onyx": "#1e1c22",
    "roses": "#8c2a62",
    "waves": "#0d6482",
    "stars": "#2c1a66",
}
_EMBLEMS = ("roses", "waves", "stars")  # these have one of their own, and a bolder pattern
_LARGEST_FULL_INDEX = 0.24  # of the card's height; past it there is no room for a picture
_SMALLEST_FULL_FACE = 60  # pixels; below it pips are specks


@cached(mebibytes=4)
def card_face(
    card: str, size: CardSize, four_colour: bool = False, letters: str = LETTERS
) -> Surface:
    """The face of "TH", "JK", or "JK=QH": a joker that shows what it stands for."""
    roomy = size.height >= _SMALLEST_FULL_FACE and size.rank <= size.height * _LARGEST_FULL_INDEX
    return (faces.full_face if roomy else faces.simple_face)(card, size, four_colour, letters)


@cached(mebibytes=2)
def card_back(size: CardSize, back: str = "crimson") -> Surface:
    """A back. A name that we don't know, as from edited settings, gives the crimson."""
    name = back if back in BACKS else "crimson"
    card = blank(size, IVORY).copy()
    border = max(2, round(size.height * 0.032))
    panel = card.get_rect().inflate(-2 * border, -2 * border)
    ground = (
        f'<rect width="{panel.w}" height="{panel.h}" rx="{border * 0.7}" fill="{_GROUNDS[name]}"/>'
    )
    card.blit(vector.render(ground, panel.size), panel)
    side = max(6, round(size.height * (0.13 if name in _EMBLEMS else 0.072)))
    field = panel.inflate(-size.height * 0.064, -size.height * 0.064)
    _tile(card, field, vector.draw(f"cards/backs.svg#{name}", (side, side)))
    card.blit(vector.draw("cards/backs.svg#frame", panel.size, _GROUNDS[name]), panel)
    emblem = f"{name}-emblem" if name in _EMBLEMS else "emblem"
    card.blit(vector.draw(f"cards/backs.svg#{emblem}", panel.size, _GROUNDS[name]), panel)
    return card


@cached(mebibytes=2)
def card_shadow(size: CardSize, lift: int = 0) -> Surface:
    """A soft shadow to centre under a card that is `lift` pixels above the table."""
    blur = max(2, round(size.height * 0.022 + lift * 0.6))
    drop = max(1, round(size.height * 0.009 + lift * 0.6))
    margin = 2 * blur + drop
    whole = Rect(0, 0, size.width + 2 * margin, size.height + 2 * margin)
    outline = (
        f'<rect x="{margin}" y="{margin + drop}" width="{size.width}" height="{size.height}" '
        f'rx="{corner_radius(size)}" opacity=".45"/>'
    )
    # Blurring is slow, and a blur loses nothing by being made small and then enlarged.
    radius = min(blur, 3)
    small = whole.scale_by(radius / blur).size
    sharp = vector.render(outline, small, f"0 0 {whole.width} {whole.height}")
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(sharp, radius), whole.size)


def _tile(card: Surface, field: Rect, tile: Surface) -> None:
    """Cover the field, with a tile at its very middle so that opposite edges match."""
    middle = tile.get_rect(center=field.center)
    card.set_clip(field)
    for x in range(middle.x % tile.width - tile.width, field.right, tile.width):
        for y in range(middle.y % tile.height - tile.height, field.bottom, tile.height):
            card.blit(tile, (x, y))
    card.set_clip(None)
