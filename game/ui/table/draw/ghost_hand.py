"""A pale hand that shows a drag, over and over, until the player makes it."""

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.cards import HIDDEN
from game.model.settings import Settings
from game.seat.hand.targets import STOCK
from game.seat.state import Pointing
from game.ui.art import vector
from game.ui.art.cache import cached
from game.ui.card_pictures import picture_of
from game.ui.shell.canvas import Canvas
from game.ui.table.draw import pictures
from game.ui.table.draw.board import Board

_WAIT, _REACH, _CARRY, _REST = 0.9, 0.4, 1.1, 0.6  # seconds
_HAND = """<path fill="#fff" stroke="#221a0c" stroke-width="1.600" stroke-linejoin="round"
  d="M9 4a2.500 2.500 0 0 1 5 0v9a2.300 2.300 0 0 1 4.600 1a2.300 2.300 0 0 1 4.600 1.200
  a2.200 2.200 0 0 1 4.400 1.200v6c0 5-3 8-8 8h-3c-3 0-5-1.500-7-4.500l-5-7
  c-1.500-2.500 1.500-4.500 3.400-2.200l1 1.300z"/>"""  # not for players
_FINGERTIP = Vector2(11.5, 2) / 32


class GhostHand:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._move: Pointing | None = None
        self._age = 0.0

    def update(self, move: Pointing | None, seconds: float, settings: Settings) -> bool:
        """`move` is the one to show, if any."""
        is_new = move != self._move
        self._move, self._age = move, 0 if is_new else self._age + seconds
        return is_new or (move is not None and not settings.reduced_motion)

    def draw(self, canvas: Canvas, settings: Settings) -> None:
        if not self._move or not (drag := self._drag(self._move)):
            return
        card, start, end = drag
        side = self._board.layout.regions.px(46)
        if settings.reduced_motion:
            dot = pictures.plate((side // 6, side // 6), side, (255, 255, 255))
            for step in range(1, 12):
                canvas.blit(dot, dot.get_rect(center=start.lerp(end, step / 12)))
            canvas.blit(_hand(side), end - _FINGERTIP * side)
            return
        age = self._age % (_WAIT + _REACH + _CARRY + _REST) - _WAIT
        if age > 0:
            place = start.lerp(end, pygame.math.smoothstep(0, 1, (age - _REACH) / _CARRY))
            if age > _REACH:
                size = self._board.layout.spots_of("hand")[0].size
                small = size._replace(height=size.height * 3 // 4, rank=size.rank * 3 // 4)
                ghost = picture_of(card, small, settings).copy()
                ghost.set_alpha(170)
                canvas.blit(ghost, ghost.get_rect(midtop=place - (0, side // 3)))
            canvas.blit(_hand(side), place - _FINGERTIP * side)

    def _drag(self, move: Pointing) -> tuple[str, Vector2, Vector2] | None:
        """The card that is carried, from where and to where."""
        layout, shown = self._board.layout, self._board.shown
        cards, place = move.cards, move.place
        to_hand = Vector2(layout.regions.hand.center)
        if not shown.hand or (place != STOCK and not cards):
            return None
        if place == STOCK:
            return HIDDEN, Vector2(layout.regions.stock.center), to_hand
        spot = self._board.sprite_at(cards[0]).spot
        index = Rect(spot.rect.topleft, (spot.size.index_width, spot.size.height))
        end = Vector2(layout.rects_of(place)[0].center) if place else to_hand
        return spot.card, Vector2(index.center), end


@cached(mebibytes=0.5)
def _hand(side: int) -> Surface:
    return vector.render(_HAND, (side, side), "0 0 32 32")
