"""Draws a table: lays it out, moves the cards, and keeps all that is still in one layer."""

import math
from collections.abc import Hashable, Mapping
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.cards import HIDDEN
from game.seat.targets import STOCK, Target
from game.storage.settings import Settings
from game.ui.art.felt import felt
from game.ui.shell import theme
from game.ui.table import pictures
from game.ui.table.labels import Captions, Labels, stock_count
from game.ui.table.layout import lay_out
from game.ui.table.pictures import PLAIN, Deck, Trim
from game.ui.table.places import Frame, Layout, Shown, Spot, lift
from game.ui.table.sprites import Sprite, Sprites

_AT_ONCE = 60.0  # seconds: longer than any animation


class Pose(NamedTuple):
    """How cards are lifted and marked where they lie."""

    raised: frozenset[Target] = frozenset()
    trims: Mapping[Target, Trim] = {}
    gap: int | None = None  # the place in the hand that opens for an arriving card


class Ring(NamedTuple):
    rect: Rect
    colour: theme.Colour
    strong: bool = False
    filled: bool = True  # when strong


class Board:
    layout: Layout

    def __init__(self) -> None:
        self.sprites = Sprites()
        self._inputs: tuple[Shown, Frame] | None = None
        self._pose = Pose()
        self._layer = Surface((1, 1))
        self._layer_key: Hashable = None
        self._loose: set[Sprite] = set()  # drawn each frame, over the layer

    def lay_out(self, shown: Shown, frame: Frame, captions: Captions) -> None:
        if (shown, frame) != self._inputs:
            self._inputs, self.layout, self._pose = (shown, frame), lay_out(shown, frame), Pose()
            self.sprites.aim(self.layout.spots)
        self._shown, self._scale, self._captions = shown, frame.scale, captions

    def set_pose(self, pose: Pose, deal: bool = False) -> None:
        if pose == self._pose and not deal:
            return
        self._pose = pose
        spots = [self._posed(spot) for spot in self.layout.spots]
        if deal:
            self.sprites.deal(spots, self.layout.spots_of("stock")[-1])
        else:
            self.sprites.aim(spots)

    def _posed(self, spot: Spot) -> Spot:
        pose, rise, shift = self._pose, 0, 0
        if spot.target in pose.raised:
            rise = lift(spot.size)
        if pose.gap is not None and spot.target.kind == "hand":
            shift = spot.size.width // 4 * (1 if spot.target.number >= pose.gap else -1)
        return spot._replace(rect=spot.rect.move(shift, -rise)) if rise or shift else spot

    def update(self, seconds: float, settings: Settings) -> bool:
        passed = _AT_ONCE if settings.reduced_motion else seconds * settings.animation_speed
        return self.sprites.update(passed)

    def settle(self) -> None:
        self.sprites.update(_AT_ONCE)

    def sprite_at(self, target: Target) -> Sprite:
        return next(s for s in reversed(self.sprites.all) if s.spot.target == target)

    def target_at(self, point: tuple[int, int]) -> Target | None:
        """A card counts where it lies and where it is lifted to, so that it can't slip away."""
        layout = self.layout
        for spot, sprite in zip(layout.spots[::-1], self.sprites.all[::-1], strict=True):
            if spot.target.kind != "seat" and spot.rect.union(sprite.spot.rect).collidepoint(point):
                return spot.target
        places = [
            *((group.rect, Target("meld", group.meld)) for group in layout.groups),
            (layout.stock, STOCK),
            (layout.slot, Target("slot")),
            (layout.zone, Target("zone")),
        ]
        return next((target for rect, target in places if rect.collidepoint(point)), None)

    # Drawing.

    def draw(self, surface: Surface, settings: Settings, rings: list[Ring]) -> None:
        """All but the cards in the air, which `draw_flying` puts over the buttons."""
        moving = self.sprites.moving
        hand = {sprite for sprite in self.sprites.all if sprite.spot.target.kind == "hand"}
        # Cards stay loose until all have landed, so that the layer is redrawn twice at most.
        self._loose = hand.union(moving, self._loose if moving else ())
        still = [sprite for sprite in self.sprites.all if sprite not in self._loose]
        looks = tuple((s.spot.word, tuple(s.spot.rect), self._trim(s)) for s in still)
        furniture = (self._shown.position, self._shown.seat, bool(self._shown.tray))
        key = (surface.size, self.layout.bar.y, settings, self._captions, furniture, looks)
        if key != self._layer_key:
            self._layer_key = key
            self._draw_layer(surface.size, still, settings)
        surface.blit(self._layer)
        for sprite in self.sprites.all:
            if sprite in self._loose and not (sprite.travelling or sprite.carried):
                self._draw_card(surface, sprite, settings)
        stock_count(surface, self.layout, len(self._shown.position.stock), self._scale)
        for ring in rings:
            self._draw_ring(surface, ring)

    def draw_flying(self, surface: Surface, settings: Settings) -> None:
        flying = [s for s in self.sprites.all if (s.travelling or s.carried) and s.delay <= 0]
        for sprite in sorted(flying, key=lambda sprite: sprite.carried):
            self._draw_card(surface, sprite, settings)

    def draw_tip(self, surface: Surface, target: Target, caption: str) -> None:
        spot = self.sprite_at(target).spot
        tip = pictures.tag(caption, round(14 * self._scale))
        surface.blit(
            tip,
            tip.get_rect(bottomleft=(spot.rect.x + spot.size.index_width, spot.rect.y - 3)).clamp(
                surface.get_rect()
            ),
        )

    def _draw_layer(self, size: tuple[int, int], still: list[Sprite], settings: Settings) -> None:
        if self._layer.size != size:
            self._layer = Surface(size)
        layer, deck = self._layer, Deck(settings.back, settings.four_colour)
        layer.blit(felt(size, settings.felt))
        Labels(layer, self.layout, self._shown, self._captions, self._scale).draw()
        for word, seat, rect, card_size in self.layout.markers:
            initial = self._captions.names[seat][:1]
            layer.blit(pictures.marker(word, card_size, deck, seat, initial), rect)
        for sprite in still:
            self._draw_card(layer, sprite, settings)

    def _trim(self, sprite: Sprite) -> Trim:
        return self._pose.trims.get(sprite.spot.target, PLAIN)

    def _draw_card(self, surface: Surface, sprite: Sprite, settings: Settings) -> None:
        spot, rect, (word, width) = sprite.spot, sprite.rect, sprite.face
        if spot.buried and not sprite.travelling:
            return
        deck = Deck(settings.back, settings.four_colour)
        trim = PLAIN if word == HIDDEN else self._trim(sprite)
        height = round(spot.size.height * 0.05) * sprite.carried
        angle = 0 if sprite.carried else spot.angle
        look = (word, spot.size, deck, trim, angle, height)
        # A big hand on a big screen outgrows the shared cache, so each card keeps its picture.
        if not sprite.picture or sprite.picture[0] != look:
            sprite.picture = look, pictures.card(*look)
        picture = sprite.picture[1]
        zoom = rect.height / spot.size.height
        if width < 1 or abs(zoom - 1) > 0.02:
            size = (picture.width * zoom * width, picture.height * zoom)
            picture = pygame.transform.smoothscale(picture, size)
        x, y = rect.center
        surface.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))

    def _draw_ring(self, surface: Surface, ring: Ring) -> None:
        line = max(round(self._scale * (3.5 if ring.strong else 2)), 2)
        around = ring.rect.inflate(2 * line + 2, 2 * line + 2)
        radius, wash = round(8 * self._scale), 36 * (ring.strong and ring.filled)
        if ring.strong:  # a dark rim shows it on a card as well as on the felt
            rim = around.inflate(line, line)
            surface.blit(pictures.ring(rim.size, radius + line // 2, theme.INK, 2 * line), rim)
        surface.blit(pictures.ring(around.size, radius, ring.colour, line, wash), around)

    def draw_cursor(self, surface: Surface, target: Target) -> None:
        """An arrowhead on the top edge: of the index, where the card is part of a fan."""
        if target.kind in ("row", "hand"):
            spot = self.sprite_at(target).spot
            lean = round(spot.rect.width / 2 * math.sin(math.radians(spot.angle)))
            tips = [(spot.rect.x + spot.size.index_width // 2 - lean, spot.rect.y + lean)]
        else:
            tips = [rect.midtop for rect in self.layout.rects_of(target)]
        arrow = pictures.arrowhead(round(20 * self._scale))
        for x, y in tips:
            surface.blit(arrow, arrow.get_rect(midbottom=(x, y + arrow.height // 4)))
