"""Puts a match being played on the board, as the person at the screen may see it."""

from pygame import Surface

from game.engine.cards import HIDDEN
from game.play.arrangement import Held
from game.ui.table.board import Board
from game.ui.table.captions import captions_of
from game.ui.table.handling import Handler
from game.ui.table.marks import Attention, Marks
from game.ui.table.places import Frame, Shown


class Stage:
    def __init__(self, handler: Handler, board: Board, title: str | None) -> None:
        self.handler, self.board, self.title = handler, board, title
        self._told: tuple[object, ...] = (None,) * 4
        self._backs: list[Held] = []  # stand in for a covered hand

    def lay_out(self, frame: Frame) -> None:
        hands, sitting = self.handler.hands, self.handler.sitting
        show_taken = self.handler.app.settings.show_taken
        # These replay the round, which is too slow to do at each twitch of the pointer.
        state = (sitting.match, hands.covered, hands.between_rounds, show_taken)
        if any(now is not then for now, then in zip(state, self._told, strict=True)):
            self._told, self._others = state, hands.others(show_taken)
            captions = captions_of(sitting.record, hands.viewer, hands.between_rounds)
            self._captions = captions._replace(title=self.title or captions.title)
        hand, tray = hands.arrangement.in_hand, hands.arrangement.tray
        if hands.covered:
            self._backs += [Held(HIDDEN) for _ in hand[len(self._backs) :]]
            hand = self._backs[: len(hand)]
        shown = Shown(hands.position, hands.viewer, self._others, tuple(hand), tuple(tray))
        self.board.lay_out(shown, frame, self._captions)

    def pose(self, attention: Attention, deal: bool) -> None:
        self.board.strike(Marks(self.handler, attention).pose(), deal)

    def draw(self, surface: Surface, attention: Attention) -> None:
        marks = Marks(self.handler, attention)
        self.board.draw(surface, self.handler.app.settings, marks.rings(self.board.layout))
        if attention.by_keyboard and attention.over:
            self.board.draw_cursor(surface, attention.over)
        if tip := marks.tip():
            self.board.draw_tip(surface, *tip)
