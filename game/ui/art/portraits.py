"""The players' likenesses: heads and shoulders, in round frames and several moods."""

import pygame
from pygame import Color, Surface

from game.model.characters import CHARACTERS, Mood
from game.ui.art import vector
from game.ui.art.cache import cached
from game.ui.art.symbols import svg_colour

_PEG_SIDE, _FULL_SIDE = 24, 120  # pixels; between them the view widens to take in the shoulders
# The middle of the view and its radius, in the measures of courts.svg.
_PEG_VIEW, _FULL_VIEW = pygame.Vector3(6, -306, 140), pygame.Vector3(6, -274, 194)


@cached(mebibytes=2)
def portrait(face: str, side: int, ground: tuple[int, int, int], mood: Mood = "calm") -> Surface:
    """Somebody's face, by its key, on a disc of the colour `ground`, with clear corners."""
    rim = max(1.25, side / 36)
    lit, shaded = (svg_colour(Color(ground).lerp(tint, 0.35)) for tint in ("white", "black"))
    disc = f'cx="{side / 2}" cy="{side / 2}"'
    backdrop = f"""
        <radialGradient id="halo" gradientUnits="userSpaceOnUse" {disc} r="{side / 2}">
          <stop offset=".5" stop-color="{lit}"/><stop offset="1" stop-color="{svg_colour(ground)}"/>
        </radialGradient>
        <rect width="{side}" height="{side}" fill="url(#halo)"/>"""
    frame = f"""
        <g fill="none">
          <circle {disc} r="{side / 2}" stroke="{shaded}" stroke-width="{2.6 * rim}"/>
          <circle {disc} r="{side / 2}" stroke="{svg_colour(ground)}" stroke-width="{2 * rim}"/>
        </g>"""
    size = side, side
    picture = vector.render(backdrop, size)
    picture.blit(sitter(face, side, mood))
    picture.blit(vector.render(frame, size))
    # The renderer ignores clips, so the corners are cut away afterwards.
    stencil = vector.render(f'<circle {disc} r="{side / 2}" fill="#fff"/>', size)
    picture.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def sitter(face: str, side: int, mood: Mood = "calm") -> Surface:
    """The head and shoulders alone."""
    breadth = pygame.math.clamp((side - _PEG_SIDE) / (_FULL_SIDE - _PEG_SIDE), 0, 1)
    x, y, radius = _PEG_VIEW.lerp(_FULL_VIEW, breadth)
    pose = f"cards/moods.svg#{mood}"
    if character := CHARACTERS.get(face):
        drawing = vector.elements(f"cards/courts.svg#{character.court}", pose)
    else:
        # A person wears no crown, so can be drawn nearer than a court.
        drawing = f"""
            <g transform="translate(6 -292),scale(1.12)" stroke="#23222e" stroke-width="3.8"
               stroke-linejoin="round" stroke-linecap="round">
              {vector.elements(f"cards/people.svg#{face}", pose)}
            </g>"""
    view_box = f"{x - radius} {y - radius} {2 * radius} {2 * radius}"
    return vector.render(drawing, (side, side), view_box)
