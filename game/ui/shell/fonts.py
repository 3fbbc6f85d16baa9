"""Noto Sans, and for a character that it lacks, some font on this computer that has it."""

import re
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
# SDL joins and reorders letters only when it is told their script. These are the scripts that need
# it, by the first word of their letters' names, with their codes in ISO 15924.
# fmt: off
_SCRIPTS = {
    "ADLAM": "adlm", "ARABIC": "arab", "BALINESE": "bali", "BENGALI": "beng", "CHAKMA": "cakm",
    "CHAM": "cham", "DEVANAGARI": "deva", "GUJARATI": "gujr", "GURMUKHI": "guru", "HANGUL": "hang",
    "HEBREW": "hebr", "JAVANESE": "java", "KANNADA": "knda", "KHMER": "khmr", "LAO": "laoo",
    "LEPCHA": "lepc", "LIMBU": "limb", "MALAYALAM": "mlym", "MANDAIC": "mand", "MEETEI": "mtei",
    "MONGOLIAN": "mong", "MYANMAR": "mymr", "NKO": "nkoo", "ORIYA": "orya", "SINHALA": "sinh",
    "SUNDANESE": "sund", "SYRIAC": "syrc", "TAMIL": "taml", "TELUGU": "telu", "THAANA": "thaa",
    "THAI": "thai", "TIBETAN": "tibt",
}
# fmt: on
_RIGHT_TO_LEFT = ("R", "AL")
_PICTOGRAPH = "[\u2190-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_STYLE = "[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"  # colour, keycap, skin, region
# What is drawn as one: a flag, or a character with its styles and the pictures joined to it.
# It is compiled on first use, which a title in plain letters never reaches.
_CLUSTER = f"(?s)[\U0001f1e6-\U0001f1ff]{{2}}|.(?:{_STYLE}|\u200d{_PICTOGRAPH})*"
_EMOJI_SIZE = 64  # they are drawn large and then scaled, as some fonts have only one size


class Face(NamedTuple):
    """A font file, and how text is set in it."""

    path: str
    script: str | None = None
    is_right_to_left: bool = False
    is_emoji: bool = False


NOTO = Face(_REGULAR)


def clusters(line: str) -> list[str]:
    """Each character, with the marks and joiners that can't be parted from it."""
    found: list[str] = []
    for each in re.findall(_CLUSTER, line):
        if found and (unicodedata.category(each[0])[0] == "M" or each[0] in "\u200c\u200d"):
            found[-1] += each
        else:
            found.append(each)
    return found


@lru_cache(maxsize=4096)
def face_for(cluster: str) -> Face:
    if cluster.isascii():
        return NOTO
    first = cluster[0]
    is_picture = re.match(_PICTOGRAPH, first) and (
        ord(first) > 0xFFFF or unicodedata.east_asian_width(first) == "W"
    )
    if is_picture or re.search(_STYLE, cluster):
        for path in _installed(is_emoji=True):
            if _has(path, first) and _picture(path, cluster).get_bounding_rect():
                return Face(path, is_emoji=True)
    path = next((path for path in _candidates() if _has(path, first)), _REGULAR)
    script = _SCRIPTS.get(unicodedata.name(first, "").partition(" ")[0])
    return Face(path, script, unicodedata.bidirectional(first) in _RIGHT_TO_LEFT)


def font(face: Face, size: int, bold: bool) -> pygame.font.Font:
    """Use it at once. All sizes share one, as each that is opened takes 4 ms and half a MiB."""
    shared, size = _opened(face, bold), max(size, 1)
    if shared.point_size != size:
        shared.point_size = size
    return shared


@lru_cache(maxsize=32)
def _opened(face: Face, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    loaded = pygame.font.Font(_BOLD if bold and face.path == _REGULAR else face.path)
    if face.script:
        loaded.set_script(face.script.capitalize())
    if face.is_right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def emoji(face: Face, cluster: str, size: int) -> pygame.Surface:
    """A little taller than the letters of that size."""
    picture = _picture(face.path, cluster)
    return pygame.transform.smoothscale_by(picture, max(size * 1.15, 1) / picture.height)


@lru_cache(maxsize=32)
def _picture(path: str, cluster: str) -> pygame.Surface:
    try:
        return font(Face(path), _EMOJI_SIZE, False).render(cluster, True, "white")
    except pygame.error:  # a kind of font that this FreeType can't draw
        return pygame.Surface((0, 0))


def _candidates() -> Iterator[str]:
    yield _REGULAR
    yield from sorted(str(path) for path in _BUNDLED.glob("NotoSans?*-Regular.*"))
    yield from _installed(is_emoji=False)


@cache
def _installed(is_emoji: bool) -> list[str]:
    """The broad ones first, and then those that look like ours."""
    pygame.font.init()
    names = sorted(name for name in pygame.font.get_fonts() if ("emoji" in name) == is_emoji)
    alike = (name for name in names if name.startswith("notosans"))
    in_order = (*(name for name in _BROAD if name in names), *alike, *names)
    return list(dict.fromkeys(filter(None, map(pygame.font.match_font, in_order))))


def _has(path: str, character: str) -> bool:
    pygame.freetype.init()
    try:
        probe = pygame.freetype.Font(path, 12)
        if not probe.scalable:
            if path not in _installed(is_emoji=True):
                return False
            probe.size = probe.get_sizes()[0][3]
        return probe.get_metrics(character)[0] is not None
    except (OSError, RuntimeError):
        return False
