"""The table: ties the links of the people here to the board, the input and the buttons."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from game.engine.moves import DRAWS, Move
from game.host.messages.requests import AskHint, Claim, Pause, PickDeal, Ready, Redo
from game.host.messages.snapshots import Link
from game.seat.hand.targets import STOCK, Target
from game.seat.handling import Handler
from game.seat.local_players import LocalPlayers
from game.seat.main_action import main_action
from game.seat.prompts import prompt
from game.seat.replies import Answer, Done, Question, Remark, Reply
from game.ui.avatars import likenesses
from game.ui.shell import theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.scene import ARROWS, Scene, Shell
from game.ui.shell.widgets import Button
from game.ui.shell.widgets.base import PRESS_KEYS
from game.ui.table.controls import Tool, Tools, add_buttons, set_buttons
from game.ui.table.dialogs import DealChoice, Log
from game.ui.table.draw.announcer import Announcer
from game.ui.table.draw.board import Board
from game.ui.table.draw.prompt_line import add_question, write_prompt
from game.ui.table.draw.score_animation import ScoreAnimation
from game.ui.table.draw.seat_panels import SeatPanels, Standing
from game.ui.table.input.keyboard import KEYS, Keyboard
from game.ui.table.input.pointer import Pointer
from game.ui.table.layout.regions import Frame
from game.ui.table.marks import Attention
from game.ui.table.stage import Stage


class TableScene(Scene):
    keys = KEYS
    auto_focus = False
    prompt_height = 36.0

    def __init__(self, app: Shell, links: Sequence[Link], title: str | None = None) -> None:
        super().__init__(app)
        self.screen, self._title = LocalPlayers(links), title
        players = self.screen.snapshot.scoreboard.players
        self.handler = Handler(self.screen, lambda: app.settings)
        self.board = Board(likenesses(players))
        self.panels = SeatPanels(self.board, ScoreAnimation(len(players), self._sound_from))
        self.stage = Stage(self.handler, self.board)
        self.pointer = Pointer(self.handler, self.board, self.show, app.input.guard)
        self.keyboard = Keyboard(self.handler, self.board, self.show)
        self.announcer = Announcer(app, self.screen, self.panels)
        self.remark: Remark | None = None
        self.question: Question | None = None
        self._answers: Sequence[Button] = ()
        self.handler.catch_up()
        self._seen, self._round = self.screen.snapshot, self._round_on_table
        self._lay_out()
        self.panels.set_scores()

    def _sound_from(self, name: str, seat: int) -> None:
        self.app.play_sound(name, self.panels.side_of(seat))

    # What other tables do otherwise.

    def menus(self) -> list[Tool]:
        def open_log() -> None:
            self.app.push(Log(self.app, self.screen))

        return [Tool("Log", None if self.screen.between_rounds else open_log)]

    def open_menu(self) -> None:
        raise NotImplementedError

    def after_the_round(self) -> tuple[Tool, list[Tool]]:
        """The main button and the small ones, while the hands lie face up."""
        return Tool("Next round", self.next_round), []

    @property
    def takes_cards(self) -> bool:
        """Whether the cards answer to the mouse and the keys."""
        return True

    def choose_deal(self) -> None:
        self.app.push(DealChoice(self.app, self.screen, self.deal))

    def line(self) -> str:
        if self.question:
            return self.question.message
        return self.remark.message if self.remark else prompt(self.screen)

    def tools(self) -> Tools:
        handler, screen, position = self.handler, self.screen, self.screen.position
        if position.over:
            main, small = self.after_the_round()
            is_waiting = screen.has_guests and not (screen.people and screen.who_may(Ready))
            if is_waiting and screen.snapshot.scoreboard.winner is None:
                main = Tool("Waiting…", None)
            keys = (pygame.K_n, *(() if self.focus else PRESS_KEYS))
            return Tools(main._replace(lit=True, keys=keys), small, (), self.menus())
        label, do, is_urged = main_action(handler)
        if screen.has_guests and not screen.people:
            return Tools(Tool(label, None), (), (), self.menus())
        may_hint = screen.holds_cards and screen.may(AskHint)
        small = [
            self._tool("Undo", handler.undo, handler.can_undo, pygame.K_u, pygame.K_z),
            self._tool("Redo", handler.redo, screen.may(Redo), pygame.K_y),
            self._tool("Sort", handler.sort, screen.holds_cards, pygame.K_s),
            self._tool("Hint", handler.ask_hint, may_hint, pygame.K_h),
        ]
        call = self._tool("Rummy!", self._call, bool(screen.who_may(Claim)), pygame.K_r)
        is_time = screen.snapshot.awaited.what == "call" or screen.snapshot.window > 0
        above = [call._replace(lit=is_time)]
        main = self._tool(label, do or Done, do is not None, pygame.K_n)._replace(lit=is_urged)
        return Tools(main, small, above * position.rules.needs_calls(position.seats), self.menus())

    def _tool(self, label: str, do: Callable[[], Reply], is_usable: bool, *keys: int) -> Tool:
        return Tool(label, (lambda: self.show(do())) if is_usable else None, keys=keys)

    def _call(self) -> Reply:
        self.keyboard.point_at(Target("row", len(self.screen.position.discards)))
        return self.handler.start_call()

    # Requests, and what comes of them.

    def next_round(self) -> None:
        self.show(self.handler.ask(Ready(), *self.screen.who_may(Ready)))

    def deal(self, size: int) -> None:
        self.show(self.handler.ask(PickDeal(size), *self.screen.who_may(PickDeal)))

    def advice(self) -> Move | None:
        advice = self.screen.snapshot.cue or self.screen.snapshot.hint
        return advice.move if advice else None

    def show(self, reply: Reply) -> None:
        """What came of something that the person did."""
        if isinstance(reply, Done) and reply.settings:
            self.app.change_settings(**reply.settings)
        self._follow_host()
        match reply:
            case Remark():
                self.remark = reply
                if reply.is_refusal:
                    self.app.play_sound("refuse")
            case Question():
                self._set_question(reply)
            case Done():
                self.remark = Remark(reply.message) if reply.message else None
                if reply.set_down:
                    self.app.play_sound("place")
        self._refresh_table()

    def _set_question(self, question: Question | None) -> None:
        self.question, self.focus = question, None
        self.handler.ask(Pause(away=question is not None))
        self.refresh()
        if question:
            self.focus = self._answers[question.answers.index(self._usual_answer(question))]
        self.app.input.guard()

    def _answer(self, answer: Answer) -> None:
        self._set_question(None)
        self.show(answer.choose())

    # The course of the match.

    def update(self, seconds: float) -> bool:
        self._listen()
        self.pointer.update(seconds)
        settings, screen = self.app.settings, self.screen
        changed = self.board.update(seconds, settings) | self.panels.update(seconds, settings)
        awaits_ready = screen.snapshot.awaited.what == "ready" and screen.who_may(Ready)
        if screen.between_rounds and awaits_ready:
            self.next_round()
        elif screen.snapshot.awaited.what == "deal size" and screen.who_may(PickDeal):
            self.choose_deal()
        return changed

    def settle(self) -> None:
        """Deals if need be, and finishes every animation."""
        if self.screen.between_rounds:
            self.next_round()
        self.board.settle()
        self.panels.animation.settle()

    def covered(self) -> None:
        self.pointer.cancel()
        self.question = None
        self.handler.ask(Pause(away=True))
        self._lay_out()
        self.board.settle()
        self.panels.animation.settle()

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
        if now.scoreboard.players != before.scoreboard.players:
            self.board.faces = likenesses(now.scoreboard.players)
        has_moved = is_new_deal or now.events != before.events
        if has_moved:
            self.remark = None
            self.pointer.table_changed()
            fresh = [held for held in screen.arrangement.in_hand if held.fresh]
            if screen.on_turn and not screen.position.drawn:
                self.keyboard.point_at(STOCK)
            elif fresh and now.events[-1].move.verb in DRAWS:
                self.keyboard.point_at_piece(fresh[0])
        if now.hint and now.hint != before.hint:
            self.remark = Remark(now.hint.message)
        self._refresh_table(is_new_deal)
        if has_moved:
            self.announcer.announce(is_new_deal, now.events[len(before.events) :])
        elif screen.between_rounds:
            self.panels.set_scores()
        if has_moved and screen.position.over:
            self.app.input.guard()  # a click that was meant for the round must not end the count

    # Showing.

    def build(self) -> None:
        self._answers = ()
        self._lay_out()
        tools, regions = self.tools(), self.board.layout.regions
        self._shape, self._buttons = tools.shape, add_buttons(self, tools, regions)
        if self.question:
            for button in self._buttons:
                button.enabled = False
            self._answers = add_question(self, self.question, regions, self._answer)

    def _refresh_table(self, deal: bool = False) -> None:
        if self.app.scene is not self:
            return
        self._lay_out(deal)
        if self.question:
            for button, answer in zip(self._answers, self.question.answers, strict=True):
                button.primary = answer is self._considered(self.question)
        elif (tools := self.tools()).shape == self._shape:
            set_buttons(self._buttons, tools)
        else:
            self.refresh()
        self.app.redraw()

    def _lay_out(self, deal: bool = False) -> None:
        screen = self.screen
        frame = Frame(Rect((0, 0), self.size), self.settings.large_indices, self.prompt_height)
        self.panels.standing = Standing(
            screen.snapshot.scoreboard, screen.round_number, self._title, screen.snapshot.attendance
        )
        if self.question and (plan := self._considered(self.question).plan):
            self.stage.try_out(frame, plan, self.question.pieces)
        else:
            self.stage.show(frame, self._attention, deal)

    def _considered(self, question: Question) -> Answer:
        """The answer under the pointer, or else the one that has the focus."""
        pairs = list(zip(self._answers, question.answers, strict=False))
        pointed = (
            answer for button, answer in pairs if button.area.collidepoint(self.pointer.point)
        )
        focused = (answer for button, answer in pairs if button is self.focus)
        return next(focused if self.app.by_keyboard else pointed, self._usual_answer(question))

    def _usual_answer(self, question: Question) -> Answer:
        """The first, unless a hint or a lesson names another."""
        advised = (each for each in question.answers if each.plan == (self.advice(),))
        return next(advised, question.answers[0])

    def _attention(self) -> Attention:
        if self.question:
            return Attention(None, None, False, None)
        by_keyboard = (
            self.app.by_keyboard and not self.focus and self.screen.in_round and self.takes_cards
        )
        over = self.keyboard.cursor if by_keyboard else self.pointer.over
        return Attention(over, self.pointer.drag, by_keyboard, self.advice())

    def draw(self, canvas: Canvas) -> None:
        settings, regions = self.settings, self.board.layout.regions
        self.board.draw(
            canvas, settings, self.handler.is_playing and self.takes_cards and not self.question
        )
        menus_start = min(b.area.x for b in self._buttons if regions.header.contains(b.area))
        self.panels.draw(canvas, settings, menus_start)
        if self.question:
            return
        self.stage.draw_marks(canvas, self._attention())
        self.draw_line(canvas)

    def draw_line(self, canvas: Canvas) -> None:
        settings, regions = self.settings, self.board.layout.regions
        colour = theme.GOLD if self.remark else theme.IVORY
        is_refusal = self.remark and self.remark.is_refusal
        write_prompt(canvas, self.line(), theme.BAD if is_refusal else colour, regions, settings)

    def draw_over(self, canvas: Canvas) -> None:
        self.board.draw_flying(canvas)
        self.panels.draw_over(canvas, self.settings)
        self.stage.draw_tip(canvas, self._attention(), self.settings)
        if sweep := self.pointer.sweep:
            outline = theme.plate(
                sweep.rect.size, self.px(4), (*theme.GOLD, 0), theme.GOLD, self.px(1.5)
            )
            canvas.blit(outline, sweep.rect)

    # Input.

    def dispatch(self, event: pygame.Event) -> None:
        self._listen()
        if self.screen.between_rounds and not self.screen.has_guests:  # for just one frame
            return
        if event.type == pygame.MOUSEBUTTONUP and (self.pointer.drag or self.pointer.sweep):
            self.pointer.handle(event)
        else:
            is_on_main = event.type == pygame.MOUSEBUTTONUP and self._buttons[0].held
            super().dispatch(event)
            if is_on_main:
                self.app.input.guard()  # it may now do something else
        self._listen()
        self._refresh_table()
        if event.type == pygame.MOUSEBUTTONUP and not self.question:
            self.focus = None  # Enter belongs to the cards again

    def handle(self, event: pygame.Event) -> bool:
        if self.question:
            if event.type == pygame.MOUSEMOTION:
                self.pointer.point = event.pos
            elif event.type == pygame.MOUSEBUTTONDOWN:
                self._set_question(None)
            return False
        if event.type != pygame.KEYDOWN:
            if self.takes_cards:
                self.pointer.handle(event)
            return False
        if self.pointer.drag or self.pointer.sweep:
            if event.key == pygame.K_ESCAPE:
                self.pointer.cancel()
            return True
        self.pointer.cancel()
        for tool in self.tools().all:
            if event.key in tool.keys and tool.action:
                tool.action()
                return True
        if not (self.screen.in_round and self.takes_cards) or (
            self.focus and event.key in PRESS_KEYS
        ):
            return False
        if event.key in ARROWS:
            self.focus = None
        return self.keyboard.handle(event)

    def back(self) -> None:
        if self.question:
            self._set_question(None)
        elif self.focus or self.screen.arrangement.selection:
            self.focus = None
            self.screen.arrangement.deselect()
        else:
            self.open_menu()
