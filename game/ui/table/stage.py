"""Puts a match being played on the board, as the person at the screen may see it."""

from pygame import Surface

from game.engine.cards import HIDDEN
from game.seat.arrangement import Held
from game.seat.handling import Handler
from game.storage.settings import Settings
from game.ui.table.board import Board
from game.ui.table.captions import captions_of
from game.ui.table.marks import Attention, Marks
from game.ui.table.places import Frame, Shown


class Stage:
    def __init__(self, handler: Handler, board: Board, title: str | None) -> None:
        self.handler, self.board, self.title = handler, board, title
        self._backs: list[Held] = []  # stand in for a covered hand

    def lay_out(self, frame: Frame, settings: Settings) -> None:
        screen = self.handler.screen
        deeds = () if screen.between_rounds else screen.snapshot.deeds
        captions = captions_of(
            screen.snapshot.scoreboard, screen.round_number, deeds, screen.viewer
        )
        hand, tray = screen.arrangement.in_hand, screen.arrangement.tray
        if screen.covered:
            self._backs += [Held(HIDDEN) for _ in hand[len(self._backs) :]]
            hand = self._backs[: len(hand)]
        shown = Shown(
            screen.position,
            screen.viewer,
            screen.hands(settings.show_taken),
            tuple(hand),
            tuple(tray),
        )
        self.board.lay_out(shown, frame, captions._replace(title=self.title or captions.title))

    def pose(self, attention: Attention, deal: bool) -> None:
        self.board.set_pose(Marks(self.handler, attention).pose(), deal)

    def draw(self, surface: Surface, attention: Attention, settings: Settings) -> None:
        marks = Marks(self.handler, attention)
        self.board.draw(surface, settings, marks.rings(self.board.layout))
        if attention.by_keyboard and attention.over:
            self.board.draw_cursor(surface, attention.over)
        if tip := marks.tip():
            self.board.draw_tip(surface, *tip)
