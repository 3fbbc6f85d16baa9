"""The cloth of the table: a pool of light, dark corners and a fine nap."""

import random
from functools import cache

import pygame
from pygame import Surface

from game.ui.art import vector
from game.ui.art.cache import cached
from game.words import _

FELTS = {
    "green": _("Green"),
    "blue": _("Midnight blue"),
    "burgundy": _("Burgundy"),
    "slate": _("Slate"),
    "teal": _("Lagoon"),
    "plum": _("Royal purple"),
    "tobacco": _("Old leather"),
}

# Under the lamp, halfway out, and in the corners.
_SHADES = {
    "green": ("#16633f", "#0d4e31", "#032415"),
    "blue": ("#1c4f7e", "#133c64", "#05162c"),
    "burgundy": ("#742232", "#5a1625", "#26050e"),
    "slate": ("#424c55", "#30383f", "#101418"),
    "teal": ("#0c6168", "#084b53", "#022226"),
    "plum": ("#542c7c", "#3f1f60", "#190a2b"),
    "tobacco": ("#6b4422", "#523217", "#231307"),
}
_LIGHT_SIZE = (160, 100)
_NAP_SIDE = 256


def shades_of(name: str) -> tuple[str, str, str]:
    return _SHADES.get(name, _SHADES["green"])


@cached(mebibytes=2)
def felt(size: tuple[int, int], name: str = "green") -> Surface:
    """An opaque cloth. A name that we don't know, as from edited settings, gives the green."""
    return fresh_felt(size, name)


def fresh_felt(size: tuple[int, int], name: str) -> Surface:
    """The same cloth, but shared with nobody, so that it may be drawn on."""
    lit, middle, dark = shades_of(name)
    lamp = f"""
        <radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="50" cy="46" r="76">
          <stop offset="0" stop-color="{lit}"/><stop offset=".12" stop-color="{lit}"/>
          <stop offset=".55" stop-color="{middle}"/><stop offset="1" stop-color="{dark}"/>
        </radialGradient>
        <rect x="-5" y="-5" width="110" height="110" fill="url(#lamp)"/>"""
    light = Surface(_LIGHT_SIZE, depth=32)
    light.blit(vector.render(lamp, _LIGHT_SIZE, "0 0 100 100"))
    cloth = pygame.transform.smoothscale(light, size)
    for x in range(0, cloth.width, _NAP_SIDE):
        for y in range(0, cloth.height, _NAP_SIDE):
            cloth.blit(_nap(), (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return cloth


@cache
def _nap() -> Surface:
    """A tile of faint specks, with short fibres that lie both ways."""
    chance = random.Random(500)
    tile = Surface((_NAP_SIDE, _NAP_SIDE), depth=32)
    layer = tile.copy()  # as adding is slow from a picture with a palette
    for across, down, levels in ((1, 1, 6), (3, 1, 4), (1, 3, 4)):
        size = _NAP_SIDE // across, _NAP_SIDE // down
        noise = pygame.image.frombytes(chance.randbytes(size[0] * size[1]), size, "P")
        noise.set_palette([(shade % levels,) * 3 for shade in range(256)])
        layer.blit(pygame.transform.scale(noise, tile.size))
        tile.blit(layer, special_flags=pygame.BLEND_RGB_ADD)
    return tile
