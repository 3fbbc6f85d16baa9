"""The mouse at the table: pointing, clicking, sweeping and dragging."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Vector2

from game.seat.gestures import Choose, DoubleTap, Drop, Gesture, Ids, Take, Tap
from game.seat.hand.targets import AREA, STOCK, Target
from game.seat.presenter import Presenter
from game.ui.table.draw.board import Board
from game.ui.table.draw.sprites import Sprite
from game.ui.table.input.aiming import HAND, aim_from_hand, aim_from_the_middle, place_in_hand

Point = tuple[int, int]

_DRAG_DISTANCE = 7  # less is a click by an unsteady hand
_DOUBLE_CLICK = 0.4  # seconds; briefer than the shell's, as this one plays a card


@dataclass
class Drag:
    source: Target
    cards: Ids  # none when they come from the stock or the row
    sprites: list[Sprite]
    lead: Sprite
    grip: Vector2  # where the pointer holds the lead card, as shares of its width and height
    melds: list[Target]  # that would take a card of the row
    target: Target | None = None
    place: Target | None = None  # in the hand


@dataclass
class Sweep:
    start: Point
    kept: Ids  # selected before it began
    rect: Rect


class Pointer:
    def __init__(
        self,
        presenter: Presenter,
        board: Board,
        act: Callable[[Gesture], None],
        guard: Callable[[], None],
    ) -> None:
        """`guard` makes the second half of a double click do nothing."""
        self._presenter, self.board, self._act, self._guard = presenter, board, act, guard
        self.point: Point = (-1, -1)
        self.drag: Drag | None = None
        self.sweep: Sweep | None = None
        self._press: tuple[Point, Target | None] | None = None
        self._clicked: str | None = None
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
            self._act(Choose())
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.cancel()
            self.point = event.pos
            self._press = event.pos, self.over
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._move(event.pos)
            press, drag = self._press, self.drag
            self.cancel()
            if drag:
                self._drop(drag)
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
        state = self._presenter.state()
        source = self.drag.source if self.drag else self._press[1] if self._press else None
        is_there = True
        if source == STOCK:
            is_there = bool(state.cards.stock)
        elif source:
            held = {each.id for each in state.cards.hand}
            is_held = not self.drag or held.issuperset(self.drag.cards)
            is_there = source.kind in ("hand", "tab") and is_held and state.may_handle
        if not (is_there and state.phase == "play"):
            self.cancel()

    def _click(self, target: Target | None) -> None:
        state, layout, last = self._presenter.state(), self.board.layout, self._clicked
        is_in_hand = target and target.kind == "hand" and state.may_handle
        card = self.board.id_at(target) if is_in_hand else None
        is_double = self._since_click < _DOUBLE_CLICK and state.may_play
        self._clicked, self._since_click = card, 0
        tab, self._tab = self._tab, target if target and target.kind == "tab" else None
        hand = [each.id for each in state.cards.hand]
        # The first click has lifted the tab, with its cards, from under the pointer.
        if tab and is_double and any(r.collidepoint(self.point) for r in layout.rects_of(tab)):
            self._act(DoubleTap(tab))
        elif card and last and last in hand and _is_shift_down():
            self._clicked, self._since_click = last, math.inf
            first, end = sorted(map(hand.index, (last, card)))
            self._act(Choose((*state.chosen, *hand[first : end + 1])))
        elif target and card and card == last and is_double:
            self._act(DoubleTap(target))
            self._guard()
        else:
            self._act(Tap(target, target == AREA and not layout.next_play.collidepoint(self.point)))
        if self._presenter.state().version != state.version or (target and not (card or self._tab)):
            self._guard()

    # Dragging and sweeping.

    def _move(self, point: Point) -> None:
        self.point = point
        slack = self.board.layout.regions.px(_DRAG_DISTANCE)
        if self._press and math.dist(point, self._press[0]) > slack:
            self._begin(*self._press)
        if self.sweep:
            self._sweep(self.sweep)
        elif drag := self.drag:
            self._carry(drag)
            self._aim(drag)

    def _begin(self, start: Point, source: Target | None) -> None:
        state = self._presenter.state()
        is_shifted = _is_shift_down()
        self.drag = self._lift(start, source) if source and not is_shifted else None
        if not self.drag and state.may_handle:
            kept = state.chosen if is_shifted else ()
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
                swept.append(self.board.shown.hand[at].id)
        self._act(Choose(tuple(swept)))

    def _cards_at(self, source: Target) -> Ids:
        """What a drag from there picks up: with any chosen card, all the others."""
        state, card = self._presenter.state(), self.board.id_at(source)
        cards: Ids = (card,) if card and state.may_handle else ()
        if source.kind == "tab":
            cards = state.cards.tabs[source.number].ids
        return state.chosen if cards and set(cards) <= set(state.chosen) else cards

    def _lift(self, start: Point, source: Target) -> Drag | None:
        board = self.board
        if not board.layout.rects_of(source):
            return None
        if cards := self._cards_at(source):
            sprites = [sprite for sprite in board.sprites.all if sprite.spot.key in cards]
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
        return Drag(source, cards, sprites, lead, grip, self._presenter.melds_for(source))

    def _carry(self, drag: Drag) -> None:
        """Cards from the hand shrink as they leave it, so as not to hide where they are going."""
        regions, size = self.board.layout.regions, drag.lead.spot.size
        smallest = min(max(regions.meld_card / size.height, 0.6), 1) if drag.cards else 1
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
        layout = self.board.layout
        card = Rect(drag.lead.rect)
        under = self.board.target_at(self.point)
        if not drag.cards:
            drag.target = aim_from_the_middle(layout, card, drag.source, drag.melds)
        elif under and under.kind == "row" and not self._presenter.state().may_play:
            drag.target = under
        else:
            drag.target = aim_from_hand(layout, card, self._presenter.targets_for(drag.cards))
        drag.place = None
        if drag.target == HAND and card.bottom > layout.regions.hand.top:
            place = place_in_hand(layout, self.board.shown.hand, card, drag.cards)
            # A new card is let go anywhere near the hand, and that should open no gap.
            drag.place = (
                place._replace(kind="tail") if place.kind == "gap" and not drag.cards else place
            )

    def _drop(self, drag: Drag) -> None:
        if not (target := drag.target):
            return
        if not drag.cards:
            self._act(Take(drag.source, drag.place if target == HAND else target))
        elif drag.place:
            self._act(Drop(drag.cards, drag.place))
        elif target != HAND:
            x, rects = drag.lead.rect.centerx, self.board.layout.rects_of(target)
            meld = min(rects, key=lambda rect: abs(rect.centerx - x))
            self._act(Drop(drag.cards, target, at_high_end=x > meld.centerx))


def _is_shift_down() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
