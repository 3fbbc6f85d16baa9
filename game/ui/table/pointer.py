"""The mouse at the table: pointing, clicking and dragging."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Vector2

from game.seat.arrangement import Held
from game.seat.handling import HOW_TO_DISCARD, Handler
from game.seat.replies import Reply, refused
from game.seat.targets import SLOT, ZONE, Target
from game.ui.table.board import Board
from game.ui.table.sprites import Sprite

Point = tuple[int, int]

HAND = Target("hand")
_DRAG_DISTANCE = 6  # pixels; less is a click by an unsteady hand
_DOUBLE_CLICK = 0.4


@dataclass
class Drag:
    source: Target
    pieces: list[Held]  # none when the cards come from the stock or the row
    sprites: list[Sprite]
    lead: Sprite
    grip: Vector2  # where the pointer holds the lead card, as shares of its width and height
    order: list[Held]  # of the hand, to go back to
    target: Target | None = None
    place: int | None = None  # in the hand


class Pointer:
    def __init__(
        self,
        handler: Handler,
        board: Board,
        show: Callable[[Reply], None],
        guard: Callable[[], None],
    ) -> None:
        self.handler, self.board, self._show, self._guard = handler, board, show, guard
        self.point: Point = (-1, -1)
        self.drag: Drag | None = None
        self._press: tuple[Point, Target] | None = None
        self._clicked: Held | None = None
        self._since_click = math.inf

    @property
    def over(self) -> Target | None:
        return None if self.drag else self.board.target_at(self.point)

    def update(self, seconds: float) -> None:
        self._since_click += seconds

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.cancel()
        elif event.type == pygame.WINDOWLEAVE and not self.drag:
            self.point = (-1, -1)
        elif event.type == pygame.MOUSEMOTION:
            self._move(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.cancel()
            self.handler.screen.arrangement.deselect()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.cancel()
            self.point = event.pos
            self._press = (event.pos, target) if (target := self.over) else None
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._move(event.pos)
            press, self._press = self._press, None
            if self.drag:
                self._drop(self.drag)
            elif press:
                self._click(press[1])

    def cancel(self) -> None:
        """Lets go of whatever is held, and it glides back."""
        self._press = None
        if drag := self.drag:
            self._restore_order(drag)
            self._let_go(drag)

    def table_changed(self) -> None:
        """Somebody has moved. Only the rearranging of one's own hand can go on through that."""
        hands = self.handler.screen
        source = self.drag.source if self.drag else self._press[1] if self._press else None
        same_cards = not self.drag or set(self.drag.order) == set(hands.arrangement.held)
        if source and not (
            source.kind == "hand" and same_cards and self.handler.screen.holds_cards
        ):
            self.cancel()

    def _click(self, target: Target) -> None:
        if self.over != target:
            return
        piece, before = self.handler.piece_at(target), self.handler.screen.snapshot.version
        if piece and piece is self._clicked and self._since_click < _DOUBLE_CLICK:
            self._show(self.handler.play_alone(piece))
            piece = None
        else:
            self._show(self.handler.activate(target))
        self._clicked, self._since_click = piece if target.kind == "hand" else None, 0
        if self.handler.screen.snapshot.version != before or (not piece or target.kind == "tray"):
            self._guard()  # the second half of a double click does nothing

    # Dragging.

    def _move(self, point: Point) -> None:
        self.point = point
        if self._press and math.dist(point, self._press[0]) > _DRAG_DISTANCE:
            self.drag = self._lift(*self._press)
            self._press = None if self.drag else self._press
        if drag := self.drag:
            self._carry(drag)
            drag.target = self._target(drag)
            self._make_room(drag)

    def _lift(self, start: Point, source: Target) -> Drag | None:
        board, arrangement = self.board, self.handler.screen.arrangement
        if not any(spot.target == source for spot in board.layout.spots):
            return None
        pieces: list[Held] = []
        if piece := self.handler.piece_at(source):
            pieces = arrangement.selection if piece.selected else [piece]
            sprites = [sprite for sprite in board.sprites.all if sprite.spot.key in pieces]
        elif source.kind == "row":
            row = board.layout.spots_of("row")[source.number :]
            sprites = [board.sprite_at(spot.target) for spot in row]
        elif source.kind == "stock":
            sprites = [board.sprite_at(source)]
        else:
            return None
        lead = board.sprite_at(source)
        rect = lead.spot.rect
        grip = Vector2((start[0] - rect.x) / rect.width, min((start[1] - rect.y) / rect.height, 1))
        return Drag(source, pieces, sprites, lead, grip, list(arrangement.held))

    def _carry(self, drag: Drag) -> None:
        """Cards from the hand shrink as they leave it, so as not to hide where they are going."""
        layout, size = self.board.layout, drag.lead.spot.size
        smallest = min(max(layout.stock.height / size.height, 0.6), 1)
        left_hand = min(max((layout.hand.y - self.point[1]) / layout.bar.height, 0), 1)
        zoom = 1 - (1 - smallest) * left_hand
        width, height = size.width * zoom, size.height * zoom
        x, y = self.point[0] - drag.grip.x * width, self.point[1] - drag.grip.y * height
        step = min(size.index_width * 1.1, layout.hand.width / 2 / len(drag.sprites)) * zoom
        for offset, sprite in enumerate(drag.sprites, -drag.sprites.index(drag.lead)):
            sprite.carry(FRect(x + offset * step, y, width, height))

    def _target(self, drag: Drag) -> Target | None:
        layout = self.board.layout
        if self.point[1] >= (layout.bar.centery if drag.pieces else layout.zone.bottom):
            return HAND
        under = self.board.target_at(self.point)
        if not drag.pieces:
            return under if under and under.kind in ("zone", "meld") else None
        if layout.slot.inflate(layout.slot.width // 5, 0).collidepoint(self.point):
            return SLOT
        card = Rect(drag.lead.rect)
        overlaps = self._overlaps(card)
        legal = [each for each in self.handler.legal_targets(drag.pieces) if each in overlaps]
        starts_tray = len(drag.pieces) == 1 and not self.handler.screen.arrangement.tray
        if layout.panels[-2].rect.bottom < card.centery < layout.zone.top:
            # Level with the row, it is probably a discard that missed.
            on_row = under and under.kind in ("row", "stock")
            legal = [each for each in legal if each != ZONE and not on_row]
            return max(legal, key=overlaps.__getitem__, default=Target("row"))
        if under and under.kind == "meld" and starts_tray:
            # One card aimed at a meld is meant for a meld, even in one's own zone.
            legal = [each for each in legal if each != ZONE] or [under]
        return max(legal or overlaps, key=lambda each: overlaps.get(each, 0), default=None)

    def _overlaps(self, card: Rect) -> dict[Target, int]:
        layout = self.board.layout
        areas = {ZONE: _area(card.clip(layout.zone))}
        for group in layout.groups:
            target, area = Target("meld", group.meld), _area(card.clip(group.rect))
            areas[target] = areas.get(target, 0) + area
            if layout.zone.contains(group.rect):
                areas[ZONE] = max(areas[ZONE] - area, min(areas[ZONE], 1))
        return {target: area for target, area in areas.items() if area}

    def _make_room(self, drag: Drag) -> None:
        """Cards of the hand move through it as they are dragged; for others, a gap opens."""
        drag.place = self._place(drag) if drag.target == HAND else None
        if drag.source.kind != "hand":
            return
        if drag.place is None:
            self._restore_order(drag)
        else:
            self.handler.screen.arrangement.move(drag.pieces, drag.place)

    def _place(self, drag: Drag) -> int:
        corners = [Vector2(spot.rect.topleft) for spot in self.board.layout.spots_of("hand")]
        if drag.source.kind != "hand" and corners:
            half_step = Vector2(self.board.layout.spots_of("hand")[0].size.index_width, 0)
            corners = [*(corner - half_step for corner in corners), corners[-1] + half_step]
        here = Vector2(drag.sprites[0].rect.topleft)
        here.y = max(self.point[1] - drag.grip.y * drag.lead.rect.height, self.board.layout.hand.y)
        return min(range(len(corners)), key=lambda at: here.distance_to(corners[at]), default=0)

    def _restore_order(self, drag: Drag) -> None:
        arrangement = self.handler.screen.arrangement
        if set(drag.order) == set(arrangement.held):
            arrangement.held = list(drag.order)

    def _let_go(self, drag: Drag) -> None:
        self.drag = None
        for sprite in drag.sprites:
            sprite.release()

    def _drop(self, drag: Drag) -> None:
        self._let_go(drag)
        handler, target = self.handler, drag.target
        if target is None:
            return
        if drag.source.kind == "row" and target != HAND:
            self._show(handler.take_and_put(drag.source, target))
        elif not drag.pieces:
            self._show(handler.pick_up(drag.source, drag.place))
        elif drag.place is not None:
            self._show(handler.reorder(drag.pieces, drag.place))
        elif target.kind == "row":
            self._show(refused(HOW_TO_DISCARD))
        else:
            self._show(handler.put(drag.pieces, target))


def _area(rect: Rect) -> int:
    return rect.width * rect.height
