"""Where a seat's hand, portrait and name lie within its plate's place."""

from typing import NamedTuple

from pygame import Rect

from game.ui.table.floor import Floor

_WIDEST = 344


class PlateParts(NamedTuple):
    fan: Rect  # one's own plate has none
    portrait: Rect
    board: Rect  # it starts under the portrait


def plate_parts(plate: Rect, floor: Floor) -> PlateParts:
    side = plate.height
    whole = plate.inflate(min(floor.px(_WIDEST) - plate.width, 0), 0)
    fan = Rect(whole.topleft, (0 if plate == floor.own.plate else round(side * 1.08), side))
    portrait = Rect(fan.right, whole.y, side, side)
    board = Rect(portrait.centerx, whole.y, whole.right - portrait.centerx, side)
    return PlateParts(fan, portrait, board.inflate(0, -floor.px(2 if fan.width else 8)))
