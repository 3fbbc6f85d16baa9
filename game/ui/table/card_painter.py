"""Draws each card as it is just now: turning over, growing, or lying still."""

import time
from collections.abc import Callable

import pygame

from game.engine.cards import HIDDEN
from game.ui.shell.canvas import Canvas
from game.ui.table import pictures
from game.ui.table.pictures import PLAIN, Deck, Look, Trim
from game.ui.table.sprites import Sprite

_DRAWING_SECONDS = 0.002  # of a frame, for new pictures of moving cards


class CardPainter:
    """When many cards turn or change size at once, they wait their turns for new pictures."""

    def __init__(self) -> None:
        self.is_frame_spent = False  # by laying the table out
        self._deadline = 0.0

    def start_frame(self) -> None:
        self._deadline = 0 if self.is_frame_spent else time.perf_counter() + _DRAWING_SECONDS
        self.is_frame_spent = False

    def draw(
        self, canvas: Canvas, sprite: Sprite, deck: Deck, trim_of: Callable[[Sprite], Trim]
    ) -> None:
        spot, rect, (word, width) = sprite.spot, sprite.rect, sprite.face
        trim = PLAIN if word == HIDDEN else trim_of(sprite)
        height = round(spot.size.height * 0.05) * sprite.carried
        look = Look(word, spot.size, deck, trim, 0 if sprite.carried else spot.angle, height)
        # A big hand on a big screen outgrows the shared cache, so each card keeps its picture.
        if not sprite.picture or (sprite.picture[0] != look and self._has_time_for(sprite)):
            sprite.picture = look, pictures.card(*look)
        look, picture = sprite.picture
        zoom = rect.height / look.size.height
        if width < 1 or abs(zoom - 1) > 0.02:
            size = (picture.width * zoom * width, picture.height * zoom)
            picture = pygame.transform.smoothscale(picture, size)
        x, y = rect.center
        canvas.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))

    def _has_time_for(self, sprite: Sprite) -> bool:
        return sprite.at_rest or sprite.carried or time.perf_counter() < self._deadline
