"""The card room's colours, and the rounded plate that every panel and control is cut from."""

from functools import lru_cache

import pygame

Colour = tuple[int, int, int] | tuple[int, int, int, int]

# Text on felt, panels and controls.
IVORY = (250, 244, 228)
MUTED = (200, 208, 194)
GOLD = (255, 222, 138)
GOOD = (160, 230, 170)
BAD = (255, 176, 160)
# Text on gold and on the seats' colours.
INK = (34, 26, 12)

PANEL = (8, 16, 15, 200)
DIALOG = (20, 30, 28)
EDGE = (244, 204, 112, 70)
STRIPE = (255, 255, 255, 14)
CONTROL = (38, 56, 51)
CONTROL_LIT = (56, 80, 72)
CONTROL_EDGE = (132, 128, 92)
WELL = (10, 18, 17)
BRASS = (244, 200, 104)
SELECTION = (96, 78, 30)
DISABLED = (24, 34, 32)
DISABLED_TEXT = (140, 152, 144)
FOCUS = (255, 255, 255)

# They differ in lightness and along blue to yellow, which red-green colour blindness leaves alone.
SEATS: tuple[tuple[int, int, int], ...] = (
    (250, 200, 90),
    (80, 202, 255),
    (255, 169, 136),
    (176, 255, 186),
    (220, 212, 255),
    (255, 163, 200),
    (226, 244, 50),
    (240, 255, 248),
)

_OVERSAMPLE = 4


def plate(
    size: tuple[int, int], radius: int, fill: Colour, edge: Colour | None = None, line: int = 1
) -> pygame.Surface:
    """A new rounded rectangle with smooth corners, and an edge `line` pixels thick."""
    width, height = max(size[0], 1), max(size[1], 1)
    radius = min(radius, width // 2, height // 2)
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.fill(fill)
    if edge:
        pygame.draw.rect(surface, edge, surface.get_rect(), line)
    disc = _disc(radius, fill, edge, line)
    for x, from_x in ((0, 0), (width - radius, radius)):
        for y, from_y in ((0, 0), (height - radius, radius)):
            surface.fill((0, 0, 0, 0), (x, y, radius, radius))
            surface.blit(disc, (x, y), (from_x, from_y, radius, radius), pygame.BLEND_RGBA_MAX)
    return surface


@lru_cache(maxsize=128)
def _disc(radius: int, fill: Colour, edge: Colour | None, line: int) -> pygame.Surface:
    large = radius * _OVERSAMPLE
    disc = pygame.Surface((2 * large, 2 * large), pygame.SRCALPHA)
    rim = edge or fill
    disc.fill((*rim[:3], 0))
    pygame.draw.circle(disc, rim, (large, large), large)
    pygame.draw.circle(disc, fill, (large, large), large - line * _OVERSAMPLE)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))
