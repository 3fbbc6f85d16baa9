"""Draws each card as it is just now: turning over, growing, or lying still."""

import time
from collections.abc import Hashable, Mapping
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.cards import HIDDEN
from game.seat.hand.targets import Target
from game.ui.avatars import Likeness
from game.ui.shell import theme
from game.ui.shell.canvas import Canvas
from game.ui.table.draw import pictures
from game.ui.table.draw.pictures import PLAIN, SHADES, Deck, Look, Trim
from game.ui.table.draw.sprites import Sprite
from game.ui.table.layout.places import Spot

_DRAWING_SECONDS = 0.002  # of a frame, for new pictures of moving cards


class Pose(NamedTuple):
    """How cards are lifted and marked where they lie."""

    raised: frozenset[Target] = frozenset()
    trims: Mapping[Target, Trim] = {}
    gap: int | None = None  # the place in the hand that opens for an arriving card
    outlined: frozenset[Hashable] = frozenset()  # the keys of cards that are only being tried

    def trim_of(self, spot: Spot) -> Trim:
        if spot.key in self.outlined or spot.target.kind == "taken":
            return Trim(theme.GOLD)
        return Trim(tint=SHADES[spot.shade]) if spot.shade else self.trims.get(spot.target, PLAIN)


class CardPainter:
    """For one frame. When many cards change at once, moving ones queue for their new pictures."""

    def __init__(self, pose: Pose, deck: Deck, faces: tuple[Likeness, ...], is_busy: bool) -> None:
        """`is_busy` says that the frame has no time to spare."""
        self._manner = self._pose, self._deck, self._faces = pose, deck, faces
        self._deadline = 0 if is_busy else time.perf_counter() + _DRAWING_SECONDS

    def draw(self, canvas: Canvas, sprite: Sprite) -> None:
        if not sprite.at_rest:
            self._draw(canvas, sprite)
            return
        look = sprite.spot, self._manner
        if not sprite.resting or sprite.resting[0] != look:
            alone = Canvas(canvas.size)
            self._draw(alone, sprite)
            sprite.resting = look, alone.strokes
        canvas.strokes += sprite.resting[1]

    def _draw(self, canvas: Canvas, sprite: Sprite) -> None:
        spot, rect, (card, width) = sprite.spot, sprite.rect, sprite.face
        trim = PLAIN if card == HIDDEN else self._pose.trim_of(spot)
        if spot.scorer is not None:
            trim = trim._replace(foot=self._faces[spot.scorer].colour)
        height = round(spot.size.height * 0.05) * sprite.carried
        look = Look(card, spot.size, self._deck, trim, 0 if sprite.carried else spot.angle, height)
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
        if spot.scorer is not None and not sprite.travelling:
            pictures.pin_portrait(canvas, self._faces[spot.scorer], Rect(rect), spot.size)

    def _has_time_for(self, sprite: Sprite) -> bool:
        return sprite.at_rest or sprite.carried or time.perf_counter() < self._deadline
