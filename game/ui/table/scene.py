"""The table: ties the links of the people here to the board, the input and the buttons."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.engine.moves import DRAWS, Move
from game.host.messages.requests import AskHint, Claim, LetGo, Pause, PickDeal, Ready, Redo
from game.host.messages.snapshots import Link
from game.seat.handling import Handler
from game.seat.prompts import prompt
from game.seat.replies import Answer, Done, Question, Remark, Reply
from game.seat.screen import Screen
from game.seat.targets import STOCK, Target
from game.ui.shell import theme
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import ARROWS, Scene, Shell
from game.ui.shell.widgets.base import PRESS_KEYS
from game.ui.table.announcer import BANNER_SECONDS, Announcer
from game.ui.table.board import Board
from game.ui.table.dialogs import DealChoice, Log
from game.ui.table.keyboard import KEYS, Keyboard
from game.ui.table.marks import Attention
from game.ui.table.places import Frame
from game.ui.table.pointer import Pointer
from game.ui.table.stage import Stage
from game.ui.table.toolbar import Tool, add_buttons, write_prompt


class TableScene(Scene):
    keys = KEYS
    auto_focus = False
    bar_height = 44.0

    def __init__(self, app: Shell, links: Sequence[Link], title: str | None = None) -> None:
        super().__init__(app)
        self.screen, self.board = Screen(links), Board()
        self.handler = Handler(self.screen, lambda: app.settings)
        self.stage = Stage(self.handler, self.board, title)
        self.pointer = Pointer(self.handler, self.board, self.show, app.input.guard)
        self.keyboard = Keyboard(self.handler, self.board, self.show)
        self.announcer = Announcer(app, self.screen)
        self.remark: Remark | None = None
        self.handler.catch_up()
        self._seen, self._round = self.screen.snapshot, self._round_on_table
        self._since_move = 0.0

    def menus(self) -> list[Tool]:
        """The buttons that lead away from the table."""
        return [
            Tool("Log", lambda: self.app.push(Log(self.app, self.screen)), bool(self._seen.view))
        ]

    def open_menu(self) -> None:
        self.app.pop()

    def round_ended(self) -> None:
        self.next_round()

    def next_round(self) -> None:
        self.show(self.handler.ask(Ready(), *self.screen.who_may(Ready)))

    def choose_deal(self) -> None:
        self.app.push(DealChoice(self.app, self.screen, self.deal))

    def deal(self, size: int) -> None:
        self.show(self.handler.ask(PickDeal(size), *self.screen.who_may(PickDeal)))

    def advice(self) -> Move | None:
        advice = self.screen.snapshot.cue or self.screen.snapshot.hint
        return advice.move if advice else None

    def line(self) -> str:
        return self.remark.message if self.remark else prompt(self.screen)

    def tools(self) -> list[Tool]:
        handler, screen = self.handler, self.screen
        position, may_act = screen.position, screen.on_turn and screen.holds_cards
        tools = []
        if screen.who_may(LetGo):
            tools.append(Tool("Let it go", self._doing(handler.let_go), keys=(pygame.K_n,)))
        elif screen.covered:
            tools.append(Tool("Show my hand", screen.uncover, lit=True, keys=(pygame.K_n,)))
        elif may_act and not handler.why_not(Move(screen.viewer, "pass")):
            tools.append(Tool("Pass", self._doing(handler.pass_), lit=True, keys=(pygame.K_p,)))
        if position.rules.needs_calls(position.seats):
            is_live, is_lit = bool(screen.who_may(Claim)), screen.snapshot.awaited.what == "call"
            tools.append(Tool("Rummy!", self._call, is_live, is_lit, (pygame.K_r,)))
        tools.append(
            Tool("Undo", self._doing(handler.undo), handler.can_undo, keys=(pygame.K_u, pygame.K_z))
        )
        if screen.snapshot.cue:
            return tools
        return [
            *tools,
            Tool("Redo", self._doing(handler.redo), screen.may(Redo), keys=(pygame.K_y,)),
            Tool("Sort", self._doing(handler.sort), screen.holds_cards, keys=(pygame.K_s,)),
            Tool("Hint", self._ask_hint, may_act and screen.may(AskHint), keys=(pygame.K_h,)),
        ]

    def _doing(self, action: Callable[[], Reply]) -> Callable[[], None]:
        return lambda: self.show(action())

    def _call(self) -> None:
        self.show(self.handler.start_call())
        self.keyboard.point_at(Target("row", len(self.screen.position.discards)))

    def _ask_hint(self) -> None:
        if not self.screen.snapshot.assisted:
            self.app.notify("With a hint, this match counts as assisted in your statistics.")
        self.show(self.handler.ask_hint())

    def show(self, reply: Reply) -> None:
        """What came of something that the person did."""
        self._follow_host()
        match reply:
            case Remark():
                self.remark = reply
                if reply.is_refusal:
                    self.app.play_sound("refuse")
            case Question():
                choices = [(each.label, partial(self._answer, each)) for each in reply.answers]
                self.app.push(Dialog(self.app, reply.title, reply.message, choices))
            case Done():
                self.remark = None
                if reply.set_down:
                    self.app.play_sound("place")
        self._show()

    def _answer(self, answer: Answer) -> None:
        if answer.stops_warnings:
            self.app.change_settings(warn_discard=False)
        self.show(answer.choose())

    # The course of the match.

    def update(self, seconds: float) -> bool:
        self._listen()
        self._since_move += seconds
        self.pointer.update(seconds)
        changed = self.board.update(seconds, self.app.settings) | self.announcer.update(seconds)
        screen = self.screen
        if screen.between_rounds and screen.snapshot.awaited.what == "ready":
            self.next_round()
        elif screen.between_rounds and screen.who_may(PickDeal):
            self.choose_deal()
        elif screen.position.over and self._since_move > BANNER_SECONDS:
            self.round_ended()
        return changed

    def settle(self) -> None:
        """Deals if need be, and finishes every animation."""
        if self.screen.between_rounds:
            self.next_round()
        self.board.settle()

    def covered(self) -> None:
        self.pointer.cancel()
        self.handler.ask(Pause(away=True))
        self._lay_out()
        self.board.settle()

    def uncovered(self) -> None:
        self.focus = None
        self.handler.catch_up()
        self.handler.ask(Pause(away=False))

    def _listen(self) -> None:
        if refusal := self.handler.catch_up():
            self.show(refusal)
        self._follow_host()

    @property
    def _round_on_table(self) -> int | None:
        return None if self.screen.between_rounds else self.screen.round_number

    def _follow_host(self) -> None:
        """Catches up with a move, an undo or a deal, whoever made it."""
        screen = self.screen
        before, now = self._seen, screen.snapshot
        if now is before or self.app.scene is not self:
            return
        is_new_deal = self._round_on_table not in (None, self._round)
        self._seen, self._round = now, self._round_on_table
        if now.hint and now.hint != before.hint:
            self.remark = Remark(now.hint.message)
        if is_new_deal or now.deeds != before.deeds:
            self._since_move, self.remark = 0, None
            self.pointer.table_changed()
            self.announcer.announce(is_new_deal, now.deeds[len(before.deeds) :])
            fresh = [held for held in screen.arrangement.in_hand if held.fresh]
            if screen.on_turn and not screen.position.drawn:
                self.keyboard.point_at(STOCK)
            elif fresh and now.deeds[-1].move.verb in DRAWS:
                self.keyboard.point_at_piece(fresh[0])
        self._show(deal=is_new_deal)

    # Showing.

    def build(self) -> None:
        self._lay_out()
        self._bar = self.board.layout.bar
        self._buttons = add_buttons(self, self.tools(), self._bar, 34)
        self._buttons += add_buttons(self, self.menus(), self.board.layout.header, 28)

    def _show(self, deal: bool = False) -> None:
        if self.app.scene is not self:
            return
        self._lay_out(deal)
        tools = [*self.tools(), *self.menus()]
        labels = [button.label for button in self._buttons]
        if self.board.layout.bar != self._bar or labels != [tool.label for tool in tools]:
            self.refresh()
        for button, tool in zip(self._buttons, tools, strict=True):
            button.enabled, button.primary = tool.enabled, tool.lit
        self.app.redraw()

    def _lay_out(self, deal: bool = False) -> None:
        settings = self.app.settings
        frame = Frame(Rect((0, 0), self.size), self.scale, settings.large_indices, self.bar_height)
        self.stage.lay_out(frame, settings)
        self.stage.pose(self._attention(), deal)

    def _attention(self) -> Attention:
        by_keyboard = self.app.by_keyboard and not self.focus
        over = self.keyboard.cursor if by_keyboard else self.pointer.over
        return Attention(over, self.pointer.drag, by_keyboard, self.advice())

    def draw(self, surface: Surface) -> None:
        self.stage.draw(surface, self._attention(), self.app.settings)
        colour = theme.GOLD if self.remark and self.screen.snapshot.hint else theme.IVORY
        if self.remark and self.remark.is_refusal:
            colour = theme.BAD
        write_prompt(self, surface, self.line(), colour, self._bar, self._buttons)

    def draw_over(self, surface: Surface) -> None:
        self.board.draw_flying(surface, self.app.settings)
        self.announcer.draw(surface, self.board.layout, self.scale)

    # Input.

    def dispatch(self, event: pygame.Event) -> None:
        self._listen()
        if self.screen.between_rounds:  # for one frame, before the deal
            return
        buttons = self._buttons
        super().dispatch(event)
        self._listen()
        self._show()
        if event.type == pygame.MOUSEBUTTONUP and self.app.scene is self:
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
        if self.focus or self.screen.arrangement.selection:
            self.focus = None
            self.screen.arrangement.deselect()
        else:
            self.open_menu()
