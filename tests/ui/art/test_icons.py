import io
import struct

import pygame

from game.resources import ASSETS
from game.ui.art.symbols import app_icon


def shows_the_icon(png, side):
    picture = pygame.image.load(io.BytesIO(png))
    alike = pygame.mask.from_threshold(picture, 0, (8, 8, 8, 255), app_icon(side))
    return picture.size == (side, side) and alike.count() > 0.9 * side**2


def test_the_png_shows_the_icon():
    assert shows_the_icon((ASSETS / "icon.png").read_bytes(), 512)


def test_the_windows_icon_shows_it_at_every_size_that_it_lists():
    data = (ASSETS / "icon.ico").read_bytes()
    assert struct.unpack_from("<3H", data) == (0, 1, 7)
    for side, length, start in struct.iter_unpack("<B7x2I", data[6 : 6 + 7 * 16]):
        assert shows_the_icon(data[start : start + length], side or 256)


def test_the_mac_icon_shows_it_at_every_size():
    data = (ASSETS / "icon.icns").read_bytes()
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    start = 8
    for side in 32, 64, 128, 256, 512, 1024:
        (length,) = struct.unpack_from(">4xI", data, start)
        assert shows_the_icon(data[start + 8 : start + length], side)
        start += length
    assert start == len(data)
