"""The table in its dark room: felt inside a rail of polished wood."""

import math
import random
from functools import cache

import pygame
from pygame import Color, Surface
from pygame.transform import flip, rotate, scale, smoothscale

from game.ui.art import vector
from game.ui.art.cache import cached
from game.ui.art.felt import fresh_felt

ROOM = "#130c0a"
_BEND = 4  # the corners' outer radius, in thicknesses of the rail, as rail.svg draws it
_PALE_WOOD, _DARK_WOOD = Color("#8e4920"), Color("#682f14")
_PLANK_SIZE = (1536, 64)
_RING = 26  # levels of noise from one growth ring to the next


@cached(mebibytes=2)
def table_top(size: tuple[int, int], cloth: str, top: int, rail: int) -> Surface:
    """The whole window. The rail is `rail` thick, and runs along y = `top` and down both sides."""
    table = fresh_felt(size, cloth)
    table.fill(ROOM, (0, 0, table.width, top))
    bend = _BEND * rail
    finish = vector.draw("rail.svg#finish", (bend, bend), ROOM)
    table.blit(_straight(_plank(), finish, table.width - 2 * bend), (bend, top))
    for right in False, True:
        # A corner and its side start from the grain at that end of the top, so no joint shows.
        plank = flip(_plank(), right, False)
        half = plank.subsurface(0, 0, plank.width // 2, plank.height)
        side = flip(rotate(_straight(half, finish, table.height - top - bend), 90), False, True)
        for piece, y in (_corner(plank, finish), top), (side, top + bend):
            table.blit(flip(piece, right, False), (table.width - bend if right else 0, y))
    return table


def _straight(plank: Surface, finish: Surface, length: int) -> Surface:
    """A level length of rail, with the finish at the corner's end drawn out along it."""
    piece = Surface((max(0, length), finish.height), pygame.SRCALPHA)
    piece.blit(smoothscale(plank, (piece.width, piece.height // _BEND)))
    piece.blit(scale(finish.subsurface(finish.width - 1, 0, 1, finish.height), piece.size))
    return piece


def _corner(plank: Surface, finish: Surface) -> Surface:
    """The top left corner, with the grain at the plank's left end swept round it."""
    radius = _BEND * plank.height
    grain = Surface((radius, radius), depth=32)
    for depth in range(plank.height):
        pygame.draw.circle(grain, plank.get_at((0, depth)), grain.size, radius - depth)
    piece = vector.draw("rail.svg#wood", finish.size).copy()
    piece.blit(smoothscale(grain, piece.size), special_flags=pygame.BLEND_RGB_MULT)
    piece.blit(finish)
    return piece


@cache
def _plank() -> Surface:
    """Wood whose grain lies level, brightest in the middle, where it is nearest to the lamp."""
    chance = random.Random(500)

    def noise(across: int, down: int, levels: int) -> Surface:
        return _stretched([chance.randrange(levels) for _ in range(across * down)], across)

    # Growth rings are the contours of a long, smooth relief.
    relief = noise(8, 3, 220)
    relief.blit(noise(30, 5, 30), special_flags=pygame.BLEND_RGB_ADD)
    rings = pygame.image.frombytes(pygame.image.tobytes(relief, "RGB")[::3], _PLANK_SIZE, "P")
    darkness = (math.sin(math.pi * level / _RING) ** 4 for level in range(256))
    rings.set_palette([_PALE_WOOD.lerp(_DARK_WOOD, share) for share in darkness])
    plank = Surface(_PLANK_SIZE, depth=32)
    plank.blit(rings)
    pores, lamp = noise(70, 64, 44), _stretched([205, 240, 255, 240, 205], 5)
    lamp.blit(pores, special_flags=pygame.BLEND_RGB_SUB)
    plank.blit(lamp, special_flags=pygame.BLEND_RGB_MULT)
    return plank


def _stretched(greys: list[int], across: int) -> Surface:
    """Rows of greys, blended into one another over the size of a plank."""
    pixels = bytes(channel for grey in greys for channel in (grey, grey, grey, 255))
    grid = pygame.image.frombytes(pixels, (across, len(greys) // across), "BGRA")
    return smoothscale(grid, _PLANK_SIZE)
