"""The mouse at the table: pointing, clicking, sweeping and dragging."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Vector2

from game.seat.hand.arrangement import Held
from game.seat.hand.targets import AREA, STOCK, Target
from game.seat.handling import Handler
from game.seat.replies import Done, Reply
from game.ui.table.draw.board import Board
from game.ui.table.draw.sprites import Sprite
from game.ui.table.input.aiming import HAND, aim_from_hand, aim_from_the_middle, place_in_hand

Point = tuple[int, int]

_DRAG_DISTANCE = 7  # less is a click by an unsteady hand
_DOUBLE_CLICK = 0.4  # seconds; briefer than the shell's, as this one plays a card


@dataclass
class Drag:
    source: Target
    pieces: list[Held]  # none when the cards come from the stock or the row
    sprites: list[Sprite]
    lead: Sprite
    grip: Vector2  # where the pointer holds the lead card, as shares of its width and height
    target: Target | None = None
    place: int | None = None  # in the hand


@dataclass
class Sweep:
    start: Point
    kept: list[Held]  # selected before it began
    rect: Rect


class Pointer:
    def __init__(
        self,
        handler: Handler,
        board: Board,
        show: Callable[[Reply], None],
        guard: Callable[[], None],
    ) -> None:
        """`guard` makes the second half of a double click do nothing."""
        self.handler, self.board, self._show, self._guard = handler, board, show, guard
        self.point: Point = (-1, -1)
        self.drag: Drag | None = None
        self.sweep: Sweep | None = None
        self._press: tuple[Point, Target | None] | None = None
        self._clicked: Held | None = None
        self._tab: Target | None = None
        self._since_click = math.inf

    @property
    def over(self) -> Target | None:
        return None if self.drag or self.sweep else self.board.target_at(self.point)

    def update(self, seconds: float) -> None:
        self._since_click += seconds
        drag = self.drag
        if drag and drag.source == STOCK and (top := self.board.sprite_at(STOCK)) is not drag.lead:
            drag.lead.release()  # another seat has drawn it
            drag.lead, drag.sprites = top, [top]
            self._carry(drag)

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
            self._press = event.pos, self.over
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._move(event.pos)
            press, drag = self._press, self.drag
            self.cancel()
            if drag:
                self._show(self._drop(drag))
                self.point = (-1, -1)  # where the hand happens to rest, it points at nothing
            elif press and self.over == press[1]:
                self._click(press[1])

    def cancel(self) -> None:
        """Lets go of whatever is held, and it glides back."""
        for sprite in self.drag.sprites if self.drag else ():
            sprite.release()
        self._press = self.drag = self.sweep = None

    def table_changed(self) -> None:
        """Somebody has moved. Only a hold on one's own hand or on the stock outlasts that."""
        screen = self.handler.screen
        source = self.drag.source if self.drag else self._press[1] if self._press else None
        is_there = True
        if source == STOCK:
            is_there = bool(screen.position.stock)
        elif source:
            is_held = not self.drag or set(self.drag.pieces) <= set(screen.arrangement.held)
            is_there = source.kind in ("hand", "tab") and is_held and screen.holds_cards
        if not (is_there and screen.in_round):
            self.cancel()

    def _click(self, target: Target | None) -> None:
        handler, screen = self.handler, self.handler.screen
        piece = handler.piece_at(target) if target and target.kind == "hand" else None
        before, last = screen.snapshot.version, self._clicked
        is_soon = self._since_click < _DOUBLE_CLICK
        self._clicked, self._since_click = piece, 0
        selection, is_on_tab = screen.arrangement.selection, target and target.kind == "tab"
        tab, self._tab = self._tab, target if is_on_tab else None
        # The first click has lifted the tab, with its cards, from under the pointer.
        on_tab = tab and any(r.collidepoint(self.point) for r in self.board.layout.rects_of(tab))
        if target == AREA and not self.board.layout.next_play.collidepoint(self.point):
            # Far from where they would wait, a click on the felt is more likely to let them go.
            target = None if selection and handler.judge(selection, AREA).waits else target
        if tab and on_tab and is_soon and handler.is_playing:
            self._show(handler.put(handler.pieces_at(tab), AREA))
        elif piece and last and _is_shift_down():
            self._clicked, self._since_click = last, math.inf
            self._show(handler.select_between(last, piece))
        elif piece and piece is last and is_soon and handler.is_playing:
            self._show(handler.play_alone(piece))
            self._guard()
        else:
            self._show(handler.activate(target))
        if screen.snapshot.version != before or (target and not (piece or is_on_tab)):
            self._guard()

    # Dragging and sweeping.

    def _move(self, point: Point) -> None:
        self.point = point
        if self._press and math.dist(point, self._press[0]) > self.board.layout.regions.px(
            _DRAG_DISTANCE
        ):
            self._begin(*self._press)
        if self.sweep:
            self._sweep(self.sweep)
        elif drag := self.drag:
            self._carry(drag)
            self._aim(drag)

    def _begin(self, start: Point, source: Target | None) -> None:
        screen = self.handler.screen
        is_shifted = _is_shift_down()
        self.drag = self._lift(start, source) if source and not is_shifted else None
        if not self.drag and screen.holds_cards and screen.in_round:
            kept = screen.arrangement.selection if is_shifted else []
            self.sweep = Sweep(start, kept, Rect(start, (0, 0)))
        if self.drag or self.sweep:
            self._press = None

    def _sweep(self, sweep: Sweep) -> None:
        """Selects the cards of which a part that shows is within it."""
        sweep.rect = Rect(sweep.start, (1, 1)).union(Rect(self.point, (1, 1)))
        spots, swept = self.board.layout.spots_of("hand"), list(sweep.kept)
        for at, spot in enumerate(spots):
            showing = spot.rect.copy()
            for later in (each.rect for each in spots[at + 1 :] if each.rect.colliderect(showing)):
                if later.y - showing.y >= spot.size.index_height:
                    showing.height = later.y - showing.y
                else:
                    showing.width = later.x - showing.x
            if showing.colliderect(sweep.rect):
                swept += self.board.shown.hand[at : at + 1]
        self.handler.screen.arrangement.select(swept)
        self._show(Done())

    def _lift(self, start: Point, source: Target) -> Drag | None:
        board = self.board
        if not board.layout.rects_of(source):
            return None
        if pieces := self.handler.pieces_at(source):
            sprites = [sprite for sprite in board.sprites.all if sprite.spot.key in pieces]
        elif source.kind == "row":
            sprites = [
                board.sprite_at(s.target) for s in board.layout.spots_of("row")[source.number :]
            ]
        elif source.kind == "stock" and board.layout.spots_of("stock"):
            sprites = [board.sprite_at(source)]
        else:
            return None
        lead = sprites[len(sprites) // 2] if source.kind == "tab" else board.sprite_at(source)
        rect = lead.spot.rect
        grip = Vector2((start[0] - rect.x) / rect.width, (start[1] - rect.y) / rect.height)
        grip.update(min(max(grip.x, 0.1), 1), min(max(grip.y, 0.1), 1))
        return Drag(source, pieces, sprites, lead, grip)

    def _carry(self, drag: Drag) -> None:
        """Cards from the hand shrink as they leave it, so as not to hide where they are going."""
        regions, size = self.board.layout.regions, drag.lead.spot.size
        smallest = min(max(regions.meld_card / size.height, 0.6), 1) if drag.pieces else 1
        left_hand = min(
            max((regions.hand.centery - self.point[1]) / (regions.hand.height * 0.7), 0), 1
        )
        zoom = 1 - (1 - smallest) * round(left_hand * 8) / 8
        width, height = size.width * zoom, size.height * zoom
        x, y = self.point[0] - drag.grip.x * width, self.point[1] - drag.grip.y * height
        step = min(size.index_width * 1.1, regions.hand.width / 2 / len(drag.sprites)) * zoom
        for offset, sprite in enumerate(drag.sprites, -drag.sprites.index(drag.lead)):
            sprite.carry(FRect(x + offset * step, y, width, height))

    def _aim(self, drag: Drag) -> None:
        layout, card = self.board.layout, Rect(drag.lead.rect)
        if drag.pieces:
            drag.target = aim_from_hand(layout, card, self.handler.legal_targets(drag.pieces))
        else:
            drag.target = aim_from_the_middle(layout, card, drag.source)
        is_for_hand = drag.target == HAND and card.bottom > layout.regions.hand.top
        drag.place = place_in_hand(layout, card) if is_for_hand else None

    def _drop(self, drag: Drag) -> Reply:
        handler, target = self.handler, drag.target
        if target is None:
            return None
        if not drag.pieces:
            if target == HAND:
                return handler.pick_up(drag.source, drag.place)
            return handler.take_and_put(drag.source, target)
        if drag.place is not None:
            return handler.reorder(drag.pieces, drag.place)
        layout, under = self.board.layout, self.board.target_at(self.point)
        if under and under.kind == "row" and not handler.screen.position.drawn:
            return handler.take_for(drag.pieces, under)
        x = drag.lead.rect.centerx
        meld = min(layout.rects_of(target), key=lambda rect: abs(rect.centerx - x))
        return handler.put(drag.pieces, target, high_end=x > meld.centerx)


def _is_shift_down() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
