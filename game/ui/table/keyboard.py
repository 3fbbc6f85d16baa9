"""The keyboard at the table: a cursor that moves over the cards, and a key for each action."""

from collections.abc import Callable

import pygame

from game.seat.arrangement import Held
from game.seat.handling import Handler
from game.seat.replies import Reply
from game.seat.targets import SLOT, STOCK, ZONE, Target
from game.ui.shell.widgets.base import PRESS_KEYS
from game.ui.table.board import Board

KEYS = (
    ("Arrows", "Move over the cards"),
    ("Enter, Space", "Select a card, or use a place"),
    ("Shift+arrows", "Move a card within the hand"),
    ("D", "Draw from the stock"),
    ("M", "Meld the selected cards"),
    ("L", "Lay the card off on its one meld"),
    ("X", "Discard the card"),
    ("R", "Call “Rummy!”"),
    ("N", "Let a call go, or show your hand"),
    ("P", "Pass, when the stock is empty"),
    ("U, Ctrl+Z", "Undo"),
    ("Y, Ctrl+Y", "Redo"),
    ("S", "Sort the hand, each time another way"),
    ("H", "Hint"),
    ("Tab", "Go to the buttons"),
    ("Esc", "Clear the selection, or open the menu"),
)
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
        handler, key = self.handler, event.key
        piece = handler.piece_at(self.cursor)
        pieces = handler.screen.arrangement.selection or ([piece] if piece else [])
        if key in _ACROSS and event.mod & pygame.KMOD_SHIFT and piece and not piece.in_tray:
            self._show(handler.reorder([piece], max(self.cursor.number + _ACROSS[key], 0)))
            self.point_at_piece(piece)
        elif key in _ACROSS:
            line = next(line for line in self._lines() if self.cursor in line)
            self.point_at(line[(line.index(self.cursor) + _ACROSS[key]) % len(line)])
        elif key in _DOWN:
            self._change_line(_DOWN[key])
        elif key in PRESS_KEYS:
            self._show(handler.activate(self.cursor))
        elif key == pygame.K_d:
            self._show(handler.pick_up(STOCK))
        elif key in (pygame.K_m, pygame.K_x) and pieces:
            self._show(handler.put(pieces, ZONE if key == pygame.K_m else SLOT))
        elif key == pygame.K_l and pieces:
            self._show(handler.play_alone(piece or pieces[0]))
        else:
            return False
        return True

    def _lines(self) -> list[list[Target]]:
        layout = self.board.layout
        theirs: list[Target] = []
        own: list[Target] = []
        for group in layout.groups:
            if group.owner == group.seat:
                is_own = group.seat == layout.panels[-1].seat
                (own if is_own else theirs).append(Target("meld", group.meld))
        row, tray, hand = (
            [spot.target for spot in layout.spots_of(kind)] for kind in ("row", "tray", "hand")
        )
        lines = [theirs, [STOCK, *row, SLOT], [*own, *tray, ZONE], hand]
        return [line for line in lines if line]

    def _change_line(self, by: int) -> None:
        lines, here, layout = self._lines(), self.cursor, self.board.layout
        at = next(index for index, line in enumerate(lines) if here in line)
        x = layout.rects_of(here)[0].centerx
        line = lines[(at + by) % len(lines)]
        self.point_at(min(line, key=lambda target: abs(layout.rects_of(target)[0].centerx - x)))
