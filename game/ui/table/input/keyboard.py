"""The keyboard at the table: a cursor that moves over the cards, and a key for each action."""

from collections.abc import Callable

import pygame

from game.seat.gestures import Choose, Drop, Gesture, Ids, LayOff, Pass, Press, Take, Tap, ToggleGap
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.state import TableState
from game.ui.shell.keys import COMMAND
from game.ui.shell.widgets.base import PRESS_KEYS
from game.ui.table.draw.board import Board
from game.words import _, pgettext

KEYS = (
    (_("Arrows"), _("Move over the cards")),
    (_("Space"), _("Select a card, or use a place")),
    (_("Enter"), _("Do the obvious thing with the selection")),
    (_("Shift+arrows"), _("Move cards within the hand")),
    ("G", _("Open or close a gap, or group the selection")),
    ("D", _("Draw from the stock")),
    ("M", _("Meld, or play in your own area")),
    ("L", _("Lay off")),
    ("X", _("Discard")),
    ("R", pgettext("a key", "Call “Rummy!”")),
    ("N", _("Press the main button")),
    ("P", _("Pass, when the stock is empty")),
    (_("U, {command}+Z", command=COMMAND), _("Undo")),
    (_("Y, {command}+Shift+Z", command=COMMAND), _("Redo")),
    ("S", _("Sort the hand, each time another way")),
    ("H", _("Hint")),
    (_("Any other key"), _("Hurry to your turn")),
    (_("Tab"), _("Go to the buttons")),
    (_("Esc"), _("Clear the selection, or open the menu")),
)
# By the key of the button that they press.
SHORTCUTS = {
    "main": (pygame.K_n,),
    "next": (pygame.K_n, *PRESS_KEYS),
    "pause": (pygame.K_SPACE,),
    "undo": (pygame.K_u, pygame.K_z),
    "redo": (pygame.K_y,),
    "sort": (pygame.K_s,),
    "group": (pygame.K_g,),
    "hint": (pygame.K_h,),
    "call": (pygame.K_r,),
}
_PLACES = {pygame.K_m: AREA, pygame.K_x: LANE}
_NOT_FOR_HURRYING = (pygame.K_TAB, pygame.K_ESCAPE, *range(pygame.K_LCTRL, pygame.K_RGUI + 1))
_ACROSS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_DOWN = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class Keyboard:
    def __init__(self, board: Board, act: Callable[[Gesture], None]) -> None:
        self.board, self._act = board, act
        self._cursor = STOCK
        self._card: str | None = None  # the cursor follows a card through a sort

    @property
    def cursor(self) -> Target:
        """Where it was put, or the nearest thing to that once the cards there have gone."""
        for at, held in enumerate(self.board.shown.hand):
            if held.id == self._card:
                self._cursor = Target("hand", at)
        everything = [target for line in self._lines() for target in line]
        alike = [target for target in everything if target.kind == self._cursor.kind]
        hand = [target for target in everything if target.kind == "hand"]
        wanted = self._cursor.number
        return min(alike or hand or [STOCK], key=lambda target: abs(target.number - wanted))

    def point_at(self, target: Target) -> None:
        self._cursor, self._card = target, self.board.id_at(target)

    def handle(self, event: pygame.Event, state: TableState) -> bool:
        key, cursor = event.key, self.cursor
        card = self.board.id_at(cursor) if state.may_handle else None
        cards = state.chosen or ((card,) if card else ())
        if key in _ACROSS and event.mod & pygame.KMOD_SHIFT and cards:
            self._shift(cards, _ACROSS[key])
        elif key in _ACROSS:
            line = next(line for line in self._lines() if cursor in line)
            self.point_at(line[(line.index(cursor) + _ACROSS[key]) % len(line)])
        elif key in _DOWN:
            self._change_line(_DOWN[key])
        elif key in _NOT_FOR_HURRYING:
            return False
        elif key == pygame.K_g and cards:
            self._act(ToggleGap(cards[0]))
        elif key == pygame.K_s and state.chosen:  # Group has the place of its button
            self._act(Choose())
            self._act(Press("sort"))
        elif state.may_hurry and not (key in PRESS_KEYS and cursor.kind == "row"):
            self._act(Tap())
        elif key in PRESS_KEYS:
            is_for_selection = (
                state.chosen and key != pygame.K_SPACE and cursor.kind in ("hand", "stock")
            )
            can_play = state.may_play and any(
                b.key == "main" and b.is_enabled for b in state.buttons
            )
            self._act(Press("main") if is_for_selection and can_play else Tap(cursor))
        elif key == pygame.K_d:
            self._act(Take(STOCK))
        elif key == pygame.K_p:
            self._act(Pass())
        elif key in _PLACES and cards:
            self._act(Drop(cards, _PLACES[key]))
        elif key == pygame.K_l and cards:
            self._act(LayOff(cards))
        else:
            return False
        return True

    def _shift(self, cards: Ids, by: int) -> None:
        """Past a card, or across a gap; past the hand's end, they stand apart."""
        hand = self.board.shown.hand
        if not (places := [at for at, held in enumerate(hand) if held.id in cards]):
            return
        self._card, edge = cards[0], places[0] if by < 0 else places[-1] + 1
        if edge in (0, len(hand)):
            place = Target("gap", edge)
        elif hand[edge].is_apart:
            place = Target("tail" if by < 0 else "hand", edge)
        else:
            place = Target("hand" if by < 0 else "tail", edge + by)
        self._act(Drop(cards, place))

    def _lines(self) -> list[list[Target]]:
        layout = self.board.layout
        melds = sorted(layout.groups, key=lambda group: (group.rect.x, group.rect.y))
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
