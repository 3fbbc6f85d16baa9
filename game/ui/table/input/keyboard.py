"""The keyboard at the table: a cursor that moves over the cards, and a key for each action."""

from collections.abc import Callable

import pygame

from game.host.messages.requests import Hurry
from game.seat.hand.arrangement import Held
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.handling import Handler
from game.seat.main_action import main_action
from game.seat.replies import Reply
from game.ui.shell.keys import COMMAND
from game.ui.shell.widgets.base import PRESS_KEYS
from game.ui.table.draw.board import Board

KEYS = (
    ("Arrows", "Move over the cards"),
    ("Space", "Select a card, or use a place"),
    ("Enter", "Do the obvious thing with the selection"),
    ("Shift+arrows", "Move cards within the hand"),
    ("D", "Draw from the stock"),
    ("M", "Meld, or play in your own area"),
    ("L", "Lay off"),
    ("X", "Discard"),
    ("R", "Call “Rummy!”"),
    ("N", "Press the main button"),
    ("P", "Pass, when the stock is empty"),
    (f"U, {COMMAND}+Z", "Undo"),
    (f"Y, {COMMAND}+Shift+Z", "Redo"),
    ("S", "Sort the hand, each time another way"),
    ("H", "Hint"),
    ("Any other key", "Hurry to your turn"),
    ("Tab", "Go to the buttons"),
    ("Esc", "Clear the selection, or open the menu"),
)
_PLACES = {pygame.K_m: AREA, pygame.K_x: LANE}
_NOT_FOR_HURRYING = (pygame.K_TAB, pygame.K_ESCAPE, *range(pygame.K_LCTRL, pygame.K_RGUI + 1))
_ACROSS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_DOWN = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class Keyboard:
    def __init__(self, handler: Handler, board: Board, show: Callable[[Reply], None]) -> None:
        self.handler, self.board, self._show = handler, board, show
        self._cursor = STOCK
        self._piece: Held | None = None  # the cursor follows a card through a sort

    @property
    def cursor(self) -> Target:
        """Where it was put, or the nearest thing to that once the cards there have gone."""
        in_hand = self.handler.screen.arrangement.in_hand
        if self._piece in in_hand:
            self._cursor = Target("hand", in_hand.index(self._piece))
        everything = [target for line in self._lines() for target in line]
        alike = [target for target in everything if target.kind == self._cursor.kind]
        hand = [target for target in everything if target.kind == "hand"]
        wanted = self._cursor.number
        return min(alike or hand or [STOCK], key=lambda target: abs(target.number - wanted))

    def point_at(self, target: Target) -> None:
        self._cursor, self._piece = target, self.handler.piece_at(target)

    def point_at_piece(self, piece: Held) -> None:
        self._piece = piece

    def handle(self, event: pygame.Event) -> bool:
        handler, key, cursor = self.handler, event.key, self.cursor
        piece, selection = handler.piece_at(cursor), handler.screen.arrangement.selection
        pieces = selection or ([piece] if piece else [])
        if key in _ACROSS and event.mod & pygame.KMOD_SHIFT and pieces:
            self._shift(pieces, _ACROSS[key])
        elif key in _ACROSS:
            line = next(line for line in self._lines() if cursor in line)
            self.point_at(line[(line.index(cursor) + _ACROSS[key]) % len(line)])
        elif key in _DOWN:
            self._change_line(_DOWN[key])
        elif key in _NOT_FOR_HURRYING:
            return False
        elif handler.screen.may(Hurry) and not (key in PRESS_KEYS and cursor.kind == "row"):
            self._show(handler.hurry())
        elif key in PRESS_KEYS:
            is_for_selection = (
                selection and key != pygame.K_SPACE and cursor.kind in ("hand", "stock")
            )
            action = main_action(handler).do if is_for_selection and handler.is_playing else None
            self._show(action() if action else handler.activate(cursor))
        elif key == pygame.K_d:
            self._show(handler.pick_up(STOCK))
        elif key == pygame.K_p:
            self._show(handler.pass_())
        elif key in _PLACES and pieces:
            self._show(handler.put(pieces, _PLACES[key]))
        elif key == pygame.K_l and pieces:
            self._show(handler.lay_off(pieces))
        else:
            return False
        return True

    def _shift(self, pieces: list[Held], by: int) -> None:
        hand = self.handler.screen.arrangement.in_hand
        if places := [at for at, held in enumerate(hand) if held in pieces]:
            place = max(places[0] - 1, 0) if by < 0 else places[-1] + 2
            self.point_at_piece(pieces[0])
            self._show(self.handler.reorder(pieces, place))

    def _lines(self) -> list[list[Target]]:
        layout = self.board.layout
        melds = [group for group in layout.groups if group.owner == group.seat]
        melds.sort(key=lambda group: (group.rect.x, group.rect.y))
        own = [Target("meld", group.meld) for group in melds if group.seat == layout.viewer]
        theirs = [Target("meld", group.meld) for group in melds if group.seat != layout.viewer]
        row, waiting, hand = (
            [spot.target for spot in layout.spots_of(kind)] for kind in ("row", "waiting", "hand")
        )
        lines = [theirs, [STOCK, *row, LANE], [*own, *waiting, AREA], hand]
        return [line for line in lines if line]

    def _change_line(self, by: int) -> None:
        lines, here, layout = self._lines(), self.cursor, self.board.layout
        at = next(index for index, line in enumerate(lines) if here in line)
        x = layout.rects_of(here)[0].centerx
        line = lines[(at + by) % len(lines)]
        self.point_at(min(line, key=lambda target: abs(layout.rects_of(target)[0].centerx - x)))
