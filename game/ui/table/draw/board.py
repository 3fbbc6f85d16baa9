"""Draws a table's cards: lays them out, moves them, and says what a point is over."""

import math
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from pygame import Rect

from game.model.settings import Settings
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.state import CardsShown
from game.ui.avatars import Likeness
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.table.draw import felt_marks, pictures
from game.ui.table.draw.card_painter import CardPainter, Pose
from game.ui.table.draw.pictures import Deck
from game.ui.table.draw.sprites import Sprite, Sprites
from game.ui.table.layout.cards import lay_out
from game.ui.table.layout.places import Layout, Spot, lift
from game.ui.table.layout.regions import Frame

_AT_ONCE = 60.0  # seconds: longer than any animation


class Ring(NamedTuple):
    rect: Rect
    colour: theme.Colour
    strong: bool = False
    filled: bool = True  # when strong


class Board:
    layout: Layout
    shown: CardsShown
    faces: tuple[Likeness, ...]
    _painter: CardPainter

    def __init__(self) -> None:
        self.sprites = Sprites()
        self._inputs: tuple[CardsShown, Frame] | None = None
        self._pose = Pose()
        self._is_newly_laid = False
        self._pointed: tuple[tuple[int, int], Target | None] | None = None

    def lay_out(self, shown: CardsShown, frame: Frame) -> None:
        if (shown, frame) != self._inputs:
            self._inputs, self.layout, self._pose = (shown, frame), lay_out(shown, frame), Pose()
            self.shown, self._pointed = shown, None
            self.sprites.aim(self.layout.spots)
            self._is_newly_laid = True

    def try_out(self, real: CardsShown, tried: CardsShown, frame: Frame) -> None:
        """Shows the cards as they might lie, and outlines those that would have moved."""
        self.lay_out(tried, frame)
        before = Counter(spot.key for spot in lay_out(real, frame).spots)
        moved = Counter(spot.key for spot in self.layout.spots) - before
        self.set_pose(Pose(outlined=frozenset(moved)))

    def id_at(self, target: Target | None) -> str | None:
        """Of a card in the hand, or one that waits."""
        piles = {"hand": self.shown.hand, "waiting": self.shown.waiting}
        cards = piles.get(target.kind, ())[target.number :] if target else ()
        return cards[0].id if cards else None

    def set_pose(self, pose: Pose, deal: bool = False) -> None:
        if pose == self._pose and not deal:
            return
        self._pose, self._pointed = pose, None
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
            shift = spot.size.width // 5 * (1 if spot.target.number >= pose.gap else -1)
        return spot._replace(rect=spot.rect.move(shift, -rise)) if rise or shift else spot

    def update(self, seconds: float, settings: Settings) -> bool:
        passed = _AT_ONCE if settings.reduced_motion else seconds * settings.animation_speed
        return self.sprites.update(passed)

    def settle(self) -> None:
        self.sprites.update(_AT_ONCE)

    def sprite_at(self, target: Target) -> Sprite:
        return next(s for s in reversed(self.sprites.all) if s.spot.target == target)

    def tab_rect(self, number: int) -> Rect:
        """It rises with its cards."""
        spots = [spot for spot in self.layout.spots if spot.key in self.shown.tabs[number].ids]
        rise = max(lift(spot.size) * (spot.target in self._pose.raised) for spot in spots)
        return self.layout.tabs[number].rect.move(0, -rise)

    def target_at(self, point: tuple[int, int]) -> Target | None:
        if not self._pointed or self._pointed[0] != point:
            self._pointed = point, self._find(point)
        return self._pointed[1]

    def _find(self, point: tuple[int, int]) -> Target | None:
        """A card counts where it lies and where it is lifted to, so that it can't slip away."""
        layout, regions = self.layout, self.layout.regions
        for at, tab in enumerate(layout.tabs):
            if self.tab_rect(at).inflate(0, regions.px(5)).collidepoint(point):
                return tab.target
        for spot, sprite in zip(layout.spots[::-1], self.sprites.all[::-1], strict=True):
            is_over = spot.rect.union(sprite.spot.rect).collidepoint(point)
            if is_over and spot.target.kind not in ("seat", "taken"):
                return spot.target
        seats = range(len(self.shown.hands))
        places = [
            *((group.rect, Target("meld", group.meld)) for group in layout.groups),
            (regions.stock, STOCK),
            (regions.lane, LANE),
            (regions.own.melds, AREA),
            *((layout.place_of(seat).plate, Target("seat", seat)) for seat in seats),
        ]
        return next((target for rect, target in places if rect.collidepoint(point)), None)

    # Drawing.

    def draw_felt(self, canvas: Canvas, settings: Settings, invites_play: bool) -> None:
        felt_marks.draw(canvas, self.layout, self.shown.stock, settings.felt)
        if invites_play:
            felt_marks.draw_invitation(canvas, self.layout, is_empty=not self.shown.waiting)

    def draw_cards(self, canvas: Canvas, settings: Settings) -> None:
        """Those that lie still."""
        layout, deck = self.layout, Deck(settings.back, settings.four_colour, text.language())
        self._painter = CardPainter(self._pose, deck, self.faces, self._is_newly_laid)
        self._is_newly_laid = False
        for sprite in self.sprites.all:
            if not (sprite.spot.buried or _is_flying(sprite)):
                self._painter.draw(canvas, sprite)
        felt_marks.draw_stock_count(canvas, layout.regions, self.shown.stock)
        felt_marks.label_mats(canvas, layout)
        for group in layout.groups:
            if self.shown.melds[group.meld].is_doubled:
                felt_marks.mark_doubled(canvas, layout.regions, group.rect)

    def draw_tabs(self, canvas: Canvas, lit: Target | None, chosen: Collection[str]) -> None:
        if self.sprites.dealing or any(sprite.carried for sprite in self.sprites.all):
            return
        for at, tab in enumerate(self.layout.tabs):
            is_lit = tab.target == lit or all(each in chosen for each in self.shown.tabs[at].ids)
            felt_marks.draw_tab(canvas, self.tab_rect(at), tab.label, is_lit)

    def draw_flying(self, canvas: Canvas) -> None:
        """After `draw_cards`: the cards in the air, which go over the plates and buttons."""
        flying = [sprite for sprite in self.sprites.all if sprite.delay <= 0 and _is_flying(sprite)]
        for sprite in sorted(flying, key=lambda sprite: sprite.carried):
            self._painter.draw(canvas, sprite)

    def draw_ring(self, canvas: Canvas, ring: Ring) -> None:
        px = self.layout.regions.px
        line = max(px(3 if ring.strong else 1.6), 2)
        around = ring.rect.inflate(2 * line + 2, 2 * line + 2)
        wash = 36 * (ring.strong and ring.filled)
        canvas.blit(pictures.ring(around.size, px(9), ring.colour, line, wash), around)

    def draw_cursor(self, canvas: Canvas, target: Target) -> None:
        """An arrowhead on the top edge: of the index, where the card is part of a fan."""
        if target.kind in ("row", "hand"):
            spot = self.sprite_at(target).spot
            lean = round(spot.rect.width / 2 * math.sin(math.radians(spot.angle)))
            tips = [(spot.rect.x + spot.size.index_width // 2 - lean, spot.rect.y + lean)]
        else:
            tips = [rect.midtop for rect in self.layout.rects_of(target)]
        arrow = pictures.arrowhead(self.layout.regions.px(20))
        for x, y in tips:
            canvas.blit(arrow, arrow.get_rect(midbottom=(x, y + arrow.height // 4)))


def _is_flying(sprite: Sprite) -> bool:
    return sprite.travelling or sprite.carried or sprite.spot.target.kind == "taken"
