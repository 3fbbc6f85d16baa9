"""Draws assets/icon.svg as the files that packaged apps need: icon.png, icon.ico and icon.icns."""

import io
import struct
from pathlib import Path

import pygame

from game.resources import ASSETS
from game.ui.art.symbols import app_icon

WINDOWS_SIDES = (16, 24, 32, 48, 64, 128, 256)
MAC_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(app_icon(side), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    """A header, a directory of 16 bytes for each picture, then the pictures."""
    directory = struct.pack("<3H", 0, 1, len(WINDOWS_SIDES))
    start = len(directory) + 16 * len(WINDOWS_SIDES)
    pictures = b""
    for side in WINDOWS_SIDES:
        picture = png(side)
        byte = side % 256  # 0 stands for 256
        directory += struct.pack(
            "<2B2x2H2I", byte, byte, 1, 32, len(picture), start + len(pictures)
        )
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in MAC_SIDES.items()))


def write_icons(folder: Path) -> None:
    (folder / "icon.png").write_bytes(png(512))
    (folder / "icon.ico").write_bytes(ico())
    (folder / "icon.icns").write_bytes(icns())


if __name__ == "__main__":
    write_icons(ASSETS)
