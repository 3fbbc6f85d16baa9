"""Whole cards: faces, backs and the shadows under them."""

import pygame
from pygame import Rect, Surface

from game.ui.art import pictures, vector
from game.ui.art.cache import cached
from game.ui.art.index import JOKER, card_index
from game.ui.art.metrics import CardSize

BACKS = {"crimson": "Crimson", "navy": "Navy", "emerald": "Emerald", "onyx": "Black and gold"}

_LARGEST_FULL_INDEX = 0.245  # of the card's height; past it there is no room for a picture
_SMALLEST_FULL_FACE = 56  # pixels; below it pips are specks
_IVORY = ("#fffdf6", "#f6efdc")
_LILAC = ("#faf2ff", "#eadcf6")


def corner_radius(size: CardSize) -> int:
    return max(2, round(size.height * 0.05))


@cached(mebibytes=20)
def card_face(card: str, size: CardSize, four_colour: bool = False) -> Surface:
    """The face of "TH", "JK", or "JK=QH": a joker that shows what it stands for."""
    face = _blank(size, _LILAC if card.startswith(JOKER) else _IVORY).copy()
    if size.rank > size.height * _LARGEST_FULL_INDEX or size.height < _SMALLEST_FULL_FACE:
        pictures.draw_emblem(face, card, size, four_colour)
    else:
        pictures.draw_picture(face, card, size, four_colour)
        far = pygame.transform.flip(
            card_index(card, pictures.far_size(size), four_colour), True, True
        )
        face.blit(far, far.get_rect(bottomright=face.size))
    face.blit(card_index(card, size, four_colour))
    return face


@cached(mebibytes=3)
def card_back(size: CardSize, back: str = "crimson") -> Surface:
    """A back. A name that we don't know, as from edited settings, gives the crimson."""
    card = _blank(size, _IVORY).copy()
    border = max(2, round(size.height * 0.032))
    panel = card.get_rect().inflate(-2 * border, -2 * border)
    name = back if back in BACKS else "crimson"
    card.blit(vector.draw(f"cards/backs.svg#{name}", panel.size), panel)
    return card


@cached(mebibytes=4)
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


@cached(mebibytes=2)
def _blank(size: CardSize, paper: tuple[str, str]) -> Surface:
    edge = max(1, size.height / 260)
    card = f"""
        <linearGradient id="paper" gradientUnits="userSpaceOnUse"
            x1="0" y1="0" x2="{size.width / 2}" y2="{size.height}">
          <stop offset="0" stop-color="{paper[0]}"/><stop offset="1" stop-color="{paper[1]}"/>
        </linearGradient>
        <rect x="{edge / 2}" y="{edge / 2}" width="{size.width - edge}"
            height="{size.height - edge}" rx="{corner_radius(size)}"
            fill="url(#paper)" stroke="#a0957c" stroke-width="{edge}"/>"""
    return vector.render(card, (size.width, size.height))
