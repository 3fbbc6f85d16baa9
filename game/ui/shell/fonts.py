"""Noto Sans, and for a character that it lacks, some font on this computer that has it."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
import pygame.freetype

from game.resources import ASSETS

_BUNDLED = ASSETS / "fonts"
_REGULAR = str(_BUNDLED / "NotoSans-Regular.ttf")
_BOLD = str(_BUNDLED / "NotoSans-Bold.ttf")

# The broad fonts of Windows, macOS and Linux, tried before all the rest.
_BROAD = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "segoeuisymbol"),
    *("pingfangsc", "hiraginosans", "applesdgothicneo", "arialunicodems"),
    *("notosanscjksc", "dejavusans", "droidsansfallback"),
)
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}  # not for players


class Face(NamedTuple):
    """A font file, and its script if that is written from right to left."""

    path: str
    script: str | None = None


NOTO = Face(_REGULAR)


@lru_cache(maxsize=4096)
def face_for(character: str) -> Face:
    if character.isascii():
        return NOTO
    path = next((path for path in _candidates() if _has(path, character)), _REGULAR)
    return Face(path, _RIGHT_TO_LEFT.get(unicodedata.bidirectional(character)))


def font(face: Face, size: int, bold: bool) -> pygame.font.Font:
    """Use it at once. All sizes share one, as each that is opened takes 4 ms and half a MiB."""
    shared, size = _opened(face, bold), max(size, 1)
    if shared.point_size != size:
        shared.point_size = size
    return shared


@lru_cache(maxsize=32)
def _opened(face: Face, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    loaded = pygame.font.Font(_BOLD if bold and face == NOTO else face.path)
    if face.script:
        loaded.set_script(face.script)
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def _candidates() -> Iterator[str]:
    yield _REGULAR
    yield from _fallbacks()


@cache
def _fallbacks() -> list[str]:
    pygame.font.init()
    bundled = sorted(str(path) for path in _BUNDLED.glob("NotoSans?*-Regular.*"))
    installed = pygame.font.get_fonts()
    names = [name for name in _BROAD if name in installed] + sorted(installed)
    return [*bundled, *dict.fromkeys(filter(None, map(pygame.font.match_font, names)))]


def _has(path: str, character: str) -> bool:
    pygame.freetype.init()
    try:
        probe = pygame.freetype.Font(path, 12)
        return probe.scalable and probe.get_metrics(character)[0] is not None
    except (OSError, RuntimeError):
        return False
