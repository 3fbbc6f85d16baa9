"""The table: ties a match being played to the board, the pointer, the keys and the buttons."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.engine.debts import Plan
from game.engine.moves import DRAWS, Move
from game.engine.view import View
from game.play.conductor import Conductor
from game.play.sitting import Keeper, Sitting
from game.play.thinker import Job
from game.storage.record import Record
from game.storage.settings import Settings
from game.ui import theme
from game.ui.scene import ARROWS, Scene
from game.ui.scenes import routes
from game.ui.scenes.result import Result
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.table.announcer import BANNER_SECONDS, Announcer
from game.ui.table.board import Board
from game.ui.table.commands import Commands
from game.ui.table.dialogs import DealChoice
from game.ui.table.handling import Handler
from game.ui.table.keyboard import KEYS, Keyboard
from game.ui.table.marks import Attention
from game.ui.table.places import STOCK, Frame
from game.ui.table.pointer import Pointer
from game.ui.table.prompts import prompt
from game.ui.table.stage import Stage
from game.ui.table.toolbar import Tool, add_buttons, write_prompt
from game.ui.widgets.base import PRESS_KEYS

if TYPE_CHECKING:
    from game.ui.app import App


class TableScene(Scene):
    keys = KEYS
    auto_focus = False
    bar_height = 44.0
    menu_note = "The match is saved after every move."

    def __init__(self, app: App, keeper: Keeper, title: str | None = None) -> None:
        super().__init__(app)
        self.sitting = Sitting(keeper, app.notify)
        self.conductor = Conductor(self.sitting, self.think, self.pacing)
        self.handler = Handler(app, self.conductor, self.objection)
        self.hands, self.board = self.handler.hands, Board()
        self.stage = Stage(self.handler, self.board, title)
        self.pointer = Pointer(self.handler, self.board)
        self.keyboard = Keyboard(self.handler, self.board)
        self.commands = Commands(self.handler, self.keyboard, self.menu_note)
        self.announcer = Announcer(app, self.sitting)
        self._match = self.sitting.match
        self._since_move = 0.0

    @property
    def record(self) -> Record:
        return self.sitting.record

    # What a lesson or a second try does otherwise.

    def think(self, level: str, view: View) -> Job[Move]:
        return self.app.thinker.move(level, view)

    def pacing(self) -> Settings:
        return self.app.settings

    def objection(self, plan: Plan) -> str | None:
        return None

    def advice(self) -> Move | None:
        return self.handler.remark.move if self.handler.remark else None

    def words(self) -> str:
        return self.handler.remark.words if self.handler.remark else prompt(self.handler)

    def tools(self) -> list[Tool]:
        return self.commands.for_bar()

    def round_ended(self) -> None:
        review = partial(routes.review, self.app, self.record)
        self.app.push(ScoreSheet(self.app, self.record, self.next_round, review))

    # The course of the match.

    def next_round(self) -> None:
        match = self.sitting.match
        if match.winner is not None:
            review = partial(routes.review, self.app, self.record)
            self.app.replace(Result(self.app, self.record, review))
        elif self.conductor.person_picks_deal:
            self.hands.between_rounds = True
            self.app.push(DealChoice(self.app, self.sitting))
        else:
            self.conductor.deal()

    def update(self, seconds: float) -> bool:
        self._follow_match()
        self._since_move += seconds
        self.pointer.update(seconds)
        changed = self.board.update(seconds, self.app.settings) | self.announcer.update(seconds)
        if self.commands.collect_hint():
            self._show()
        if self.hands.between_rounds:
            self.next_round()
        elif not self.sitting.match.in_round:
            if self._since_move > BANNER_SECONDS:
                self.round_ended()
        elif not self.board.sprites.dealing:
            self.conductor.update(seconds)
        self._follow_match()
        return changed

    def settle(self) -> None:
        """Deals if need be, and finishes every animation."""
        if self.hands.between_rounds and not self.conductor.person_picks_deal:
            self.conductor.deal()
        self._follow_match()
        self.board.settle()

    def covered(self) -> None:
        self.pointer.cancel()
        self._lay_out()
        self.board.settle()

    def uncovered(self) -> None:
        self.focus = None

    def closed(self) -> None:
        self.conductor.stop_thinking()
        self.commands.drop_hint()
        self.sitting.close()

    def _follow_match(self) -> None:
        """Catches up with a move, an undo or a deal, whoever made it."""
        before, match = self._match, self.sitting.match
        if match is before or self.app.scene is not self:
            return
        self._match, self._since_move, self.handler.remark = match, 0, None
        self.commands.drop_hint()
        self.handler.catch_up()
        self.pointer.table_changed()
        self.announcer.announce(before, match)
        position, moves = match.position, match.rounds[-1].moves
        fresh = [held for held in self.hands.arrangement.in_hand if held.fresh]
        if position.turn == self.hands.viewer and not position.drawn:
            self.keyboard.point_at(STOCK)
        elif fresh and moves[-1].verb in DRAWS:
            self.keyboard.point_at_piece(fresh[0])
        self._show(deal=len(match.rounds) > len(before.rounds))

    # Showing.

    def build(self) -> None:
        self.handler.catch_up()
        self._lay_out()
        self._bar = self.board.layout.bar
        self._buttons = add_buttons(self, self.tools(), self._bar, 34)
        self._buttons += add_buttons(self, self.commands.for_header(), self.board.layout.header, 28)

    def _show(self, deal: bool = False) -> None:
        self._lay_out(deal)
        tools = [*self.tools(), *self.commands.for_header()]
        labels = [button.label for button in self._buttons]
        if self.board.layout.bar != self._bar or labels != [tool.label for tool in tools]:
            self.refresh()
        for button, tool in zip(self._buttons, tools, strict=True):
            button.enabled, button.primary = tool.enabled, tool.lit
        self.app.redraw()

    def _lay_out(self, deal: bool = False) -> None:
        large_indices = self.app.settings.large_indices
        self.stage.lay_out(
            Frame(Rect((0, 0), self.size), self.scale, large_indices, self.bar_height)
        )
        self.stage.pose(self._attention(), deal)

    def _attention(self) -> Attention:
        by_keyboard = self.app.by_keyboard and not self.focus
        over = self.keyboard.cursor if by_keyboard else self.pointer.over
        return Attention(over, self.pointer.drag, by_keyboard, self.advice())

    def draw(self, surface: Surface) -> None:
        self.stage.draw(surface, self._attention())
        remark, colour = self.handler.remark, theme.IVORY
        if remark and (remark.is_refusal or remark.move):
            colour = theme.BAD if remark.is_refusal else theme.GOLD
        write_prompt(self, surface, self.words(), colour, self._bar, self._buttons)

    def draw_over(self, surface: Surface) -> None:
        self.board.draw_flying(surface, self.app.settings)
        self.announcer.draw(surface, self.board.layout, self.scale)

    # Input.

    def dispatch(self, event: pygame.Event) -> None:
        self._follow_match()
        if self.hands.between_rounds:  # for one frame, before the deal
            return
        super().dispatch(event)
        if self.app.scene is not self:
            return
        buttons = self._buttons
        self._follow_match()
        self._show()
        if event.type == pygame.MOUSEBUTTONUP:
            self.focus = None  # Enter belongs to the cards again
            if self._buttons is not buttons and self._bar.collidepoint(event.pos):
                self.app.input.guard()  # another button may now be under the pointer

    def handle(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            self.pointer.handle(event)
            return False
        if self.pointer.drag:
            if event.key == pygame.K_ESCAPE:
                self.pointer.cancel()
            return True
        self.pointer.cancel()
        for tool in self.tools():
            if event.key in tool.keys and tool.enabled:
                tool.action()
                return True
        if event.key in ARROWS:
            self.focus = None
        return not (self.focus and event.key in PRESS_KEYS) and self.keyboard.handle(event)

    def back(self) -> None:
        if self.focus or self.hands.arrangement.selection:
            self.focus = None
            self.hands.arrangement.deselect()
        else:
            self.commands.open_menu()
