"""The suits, their colours and the app's icon."""

from pygame import Color, Surface
from pygame.typing import ColorLike

from game.ui.art import vector

_BLACK, _RED, _GREEN, _BLUE = (24, 24, 32), (190, 22, 38), (8, 108, 52), (18, 78, 190)
_TWO_COLOURS = {"C": _BLACK, "D": _RED, "H": _RED, "S": _BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {"C": _GREEN, "D": _BLUE}
_SUIT_ASPECT = 0.92


def suit_colour(suit: str, four_colour: bool = False) -> tuple[int, int, int]:
    """The suit's ink, for use on ivory."""
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def suit_symbol(suit: str, height: int, colour: ColorLike) -> Surface:
    size = round(height * _SUIT_ASPECT), height
    return vector.draw(f"cards/suits.svg#{suit}", size, svg_colour(colour))


def app_icon(side: int) -> Surface:
    return vector.draw("icon.svg", (side, side))


def svg_colour(colour: ColorLike) -> str:
    return "#" + bytes(Color(colour))[:3].hex()
