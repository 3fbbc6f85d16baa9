"""Plain text as pictures: wrapped, cut short with an ellipsis, with suit symbols drawn inline.

Here a message becomes text, in the window's language.
Sizes and widths are in pixels. Results are cached, so never draw on one.
"""

import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

import pygame

from game.ui.art.cache import cached
from game.ui.art.symbols import suit_colour, suit_symbol
from game.ui.shell import fonts, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.fonts import NOTO, Face, face_for, font
from game.ui.shell.theme import Colour
from game.words import catalogues, translate

P = ParamSpec("P")
T = TypeVar("T")
Align = Literal["left", "centre", "right"]

_SUITS = {"♣": "C", "♦": "D", "♥": "H", "♠": "S"}
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")  # not for players
_INSIDE_NAMES = " -'.’"
_PLAIN_SUITS_BELOW = 24  # pixels; there ♣ and ♠ have outlines that differ more
_LONGEST = 4000  # more characters than any window can show


_catalogue = catalogues.catalogue_for()


def speak(chosen: str | None) -> None:
    """That language from now on, or else the system's. A Mac tells that only to SDL."""
    global _catalogue
    catalogues.choose([chosen] if chosen else [])
    if not catalogues.preferred():
        catalogues.choose(each["language"] for each in pygame.system.get_pref_locales())
    _catalogue = catalogues.catalogue_for()


def language() -> str:
    """For the key of any cache that is given messages, as they compare by their English."""
    return catalogues.language_of(_catalogue)


def say(text: str) -> str:
    return translate(text, _catalogue)


def said(use: Callable[Concatenate[str, P], T]) -> Callable[Concatenate[str, P], T]:
    """Goes round a cache, which then holds text and so is right for any language."""
    return lambda text, /, *others, **options: use(say(text), *others, **options)


@lru_cache(maxsize=256)
def line_height(size: int) -> int:
    return font(NOTO, size, False).get_height()


@said
@lru_cache(maxsize=1024)
def measure(line: str, size: int, bold: bool = False) -> int:
    """The width of one line."""
    return sum(_width(face, run, size, bold) for face, run in _runs(line))


@said
@lru_cache(maxsize=512)
def wrap(text: str, size: int, width: int | None, bold: bool = False) -> tuple[str, ...]:
    """All the lines that the text takes at this width."""
    lines = []
    for rest in text[:_LONGEST].split("\n"):
        while width is not None and len(rest) > 1 and measure(rest, size, bold) > width:
            end = max(_fitting(rest, "", size, width, bold), 1)
            space = rest.rfind(" ", 1, end + 1)
            end = space if space > 0 else end
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


@said
def shorten(line: str, size: int, width: int, bold: bool = False) -> str:
    """The line, or as much of it as fits before an ellipsis."""
    line = line[:_LONGEST]
    if measure(line, size, bold) <= width:
        return line
    return line[: _fitting(line, "…", size, width, bold)].rstrip() + "…"


@said
@cached(mebibytes=2)
def render(
    text: str,
    size: int,
    colour: Colour = theme.IVORY,
    *,
    bold: bool = False,
    width: int | None = None,
    lines: int | None = None,
    align: Align = "left",
    four_colour: bool = False,
) -> pygame.Surface:
    """The text wrapped to `width`, and ended with an ellipsis if it needs more than `lines`."""
    rows = list(wrap(text, size, width, bold))
    if width is not None and lines is not None and len(rows) > lines:
        rows[lines - 1 :] = [shorten(" ".join(rows[lines - 1 :]), size, width, bold)]
    widest = max(measure(row, size, bold) for row in rows)
    surface = pygame.Surface((widest, line_height(size) * len(rows)), pygame.SRCALPHA)
    for index, row in enumerate(rows):
        spare = widest - measure(row, size, bold)
        left = {"left": 0, "centre": spare // 2, "right": spare}[align]
        _draw_line(surface, row, (left, index * line_height(size)), size, colour, bold, four_colour)
    return surface


def draw(
    surface: pygame.Surface | Canvas,
    text: str,
    size: int,
    colour: Colour = theme.IVORY,
    *,
    bold: bool = False,
    four_colour: bool = False,
    **anchor: Any,
) -> pygame.Rect:
    """Render the text and place it by a Rect attribute, such as `midleft=(x, y)`."""
    picture = render(text, size, colour, bold=bold, four_colour=four_colour)
    rect = picture.get_rect(**anchor)
    surface.blit(picture, rect)
    return rect


def _fitting(line: str, ending: str, size: int, width: int, bold: bool) -> int:
    """How many of the line's characters fit, followed by the ending."""
    ends = [0, *accumulate(map(len, line if line.isascii() else fonts.clusters(line)))]
    fitting = bisect_right(ends, width, 1, key=lambda n: measure(line[:n] + ending, size, bold))
    return ends[fitting - 1]


def _runs(line: str) -> list[tuple[Face | None, str]]:
    """The line in stretches of one font. An emoji stands alone, and so does a suit, with none."""
    if line.isascii() and line.isprintable():
        return [(NOTO, line)]
    runs: list[tuple[Face | None, str]] = []
    line = "".join(" " if unicodedata.category(each) in _UNPRINTABLE else each for each in line)
    clusters = fonts.clusters(line)
    turned = 0  # how many of the last runs make up a right-to-left name, whose parts go leftwards
    for at, cluster in enumerate(clusters):
        face = None if cluster[0] in _SUITS else face_for(cluster)
        letter = next((each for each in clusters[at:] if each not in _INSIDE_NAMES), "")
        is_turned = face_for(letter if turned else cluster).is_right_to_left
        last = len(runs) - max(turned, 1)
        if runs and face == runs[last][0] and face and not face.is_emoji:
            runs[last] = (face, runs[last][1] + cluster)
        else:
            runs.insert(len(runs) - turned * is_turned, (face, cluster))
            turned = turned + 1 if is_turned else 0
    return runs


def _width(face: Face | None, run: str, size: int, bold: bool) -> int:
    if face is None:
        return round(size * 1.04)
    if face.is_emoji:
        return fonts.emoji(face, run, size).width
    return font(face, size, bold).size(run)[0]


def _draw_line(
    surface: pygame.Surface,
    line: str,
    at: tuple[int, int],
    size: int,
    colour: Colour,
    bold: bool,
    four_colour: bool,
) -> None:
    x, baseline = at[0], at[1] + font(NOTO, size, bold).get_ascent()
    for face, run in _runs(line):
        advance = _width(face, run, size, bold)
        if face is None:
            symbol = _suit(_SUITS[run[0]], size, four_colour)
            foot = (x + advance // 2, baseline + round(size * 0.14))
            surface.blit(symbol, symbol.get_rect(midbottom=foot))
        elif face.is_emoji:
            picture = fonts.emoji(face, run, size)
            surface.blit(picture, (x, at[1] + (line_height(size) - picture.height) // 2))
        elif advance:
            chosen = font(face, size, bold)
            picture, top = chosen.render(run, True, colour), baseline - chosen.get_ascent()
            if face != NOTO:
                picture, top = _within_line(picture, top, at[1], line_height(size))
            surface.blit(picture, (x, top))
        x += advance


def _within_line(
    picture: pygame.Surface, top: int, line_top: int, height: int
) -> tuple[pygame.Surface, int]:
    """Some scripts reach beyond a Latin line. They are moved into it, and squeezed if need be."""
    ink = picture.get_bounding_rect()
    picture = picture.subsurface(0, ink.top, picture.width, ink.height)
    if ink.height > height:
        picture = pygame.transform.smoothscale(picture, (picture.width, height))
    return picture, min(max(top + ink.top, line_top), line_top + height - picture.height)


@cached(mebibytes=0.5)
def _suit(suit: str, size: int, four_colour: bool) -> pygame.Surface:
    """In its own colour whatever the text's, on a chip of card so that it shows on any ground."""
    chip = theme.plate((round(size * 0.9), round(size * 1.02)), round(size * 0.2), theme.IVORY)
    shape = f"small-{suit}" if suit in "CS" and size < _PLAIN_SUITS_BELOW else suit
    symbol = suit_symbol(
        shape, chip.height - 2 * max(round(size * 0.1), 1), suit_colour(suit, four_colour)
    )
    chip.blit(symbol, symbol.get_rect(center=chip.get_rect().center))
    return chip
