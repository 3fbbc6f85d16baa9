"""The table: ties a match being played to the board, the pointer, the keys and the buttons."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.engine.cards import HIDDEN
from game.engine.debts import Plan
from game.engine.moves import Move
from game.engine.view import View, view_of
from game.play.arrangement import Held
from game.play.conductor import Answer, Conductor
from game.play.sitting import Keeper, Sitting
from game.storage.record import Record
from game.ui import theme
from game.ui.dialog import Choice, Dialog
from game.ui.scene import Scene
from game.ui.scenes import routes
from game.ui.scenes.result import Result
from game.ui.scenes.rules_page import RulesPage
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.scenes.settings import SettingsScene
from game.ui.table.announcer import BANNER_SECONDS, Announcer
from game.ui.table.board import Board, Ring
from game.ui.table.captions import captions_of
from game.ui.table.dialogs import DealChoice, Log
from game.ui.table.handling import Handler, Remark
from game.ui.table.keyboard import KEYS, Keyboard
from game.ui.table.marks import ADVICE, Attention, Marks
from game.ui.table.places import STOCK, Frame, Shown, Target
from game.ui.table.pointer import Pointer
from game.ui.table.prompts import prompt
from game.ui.table.toolbar import Tool, add_buttons, write_prompt
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ai.coach import Hint
    from game.play.thinker import Job
    from game.ui.app import App

_ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)


class TableScene(Scene):
    keys = KEYS
    auto_focus = False
    bar_height = 44.0

    def __init__(self, app: App, keeper: Keeper) -> None:
        super().__init__(app)
        self.sitting = Sitting(keeper, app.notify)
        self.conductor = Conductor(self.sitting, self.think, lambda: app.settings)
        self.handler = Handler(app, self.conductor, self.objection)
        self.hands = self.handler.hands
        self.board = Board()
        self.pointer = Pointer(self.handler, self.board)
        self.keyboard = Keyboard(self.handler, self.board)
        self.announcer = Announcer(app, self.sitting)
        self._match = self.sitting.match
        self._since_move = 0.0
        self._hint: Job[Hint] | None = None
        self._buttons: list[Button] = []
        self._covers: list[Held] = []

    # What a lesson or a second try does otherwise.

    def think(self, level: str, view: View) -> Answer:
        return self.app.thinker.move(level, view)

    def objection(self, plan: Plan) -> str | None:
        return None

    def advice(self) -> Move | None:
        return self.handler.remark.move if self.handler.remark else None

    def words(self) -> str:
        return self.handler.remark.words if self.handler.remark else prompt(self.handler)

    def round_ended(self) -> None:
        review = partial(routes.review, self.app, self.record)
        self.app.push(ScoreSheet(self.app, self.record, self.next_round, review))

    # The course of the match.

    @property
    def record(self) -> Record:
        return self.sitting.record

    def next_round(self) -> None:
        match = self.sitting.match
        if match.winner is not None:
            review = partial(routes.review, self.app, self.record)
            self.app.replace(Result(self.app, self.record, review))
        elif self.conductor.person_picks_deal:
            self.hands.between_rounds = True
            dealer = self.sitting.names[match.next_dealer]
            self.app.push(DealChoice(self.app, match, dealer, self.sitting.deal))
        else:
            self.conductor.deal()

    def update(self, seconds: float) -> bool:
        self._sync()
        self._since_move += seconds
        self.pointer.update(seconds)
        changed = self.board.update(seconds, self.app.settings) | self.announcer.update(seconds)
        if self.hands.between_rounds:
            self.next_round()
        elif not self.sitting.match.in_round:
            if self._since_move > BANNER_SECONDS and not self.pointer.drag:
                self.round_ended()
        elif not self.board.sprites.dealing:
            self.conductor.update(seconds)
        if self._hint and (hint := self._hint.result()):
            self._hint, self.handler.remark = None, Remark(hint.reason, move=hint.move)
            self._show()
        return changed

    def settle(self) -> None:
        """Deals if need be, and finishes every animation."""
        if self.hands.between_rounds and not self.conductor.person_picks_deal:
            self.conductor.deal()
        self._sync()
        self.board.settle()

    def covered(self) -> None:
        self.pointer.cancel()
        self._lay_out()
        self.board.settle()

    def closed(self) -> None:
        self.conductor.stop_thinking()
        self._drop_hint()
        self.sitting.close()

    def _sync(self) -> None:
        """Catches up with the match, whoever moved."""
        before, match = self._match, self.sitting.match
        if match is before:
            return
        self._match, self._since_move, self.handler.remark = match, 0, None
        self._drop_hint()
        self.handler.catch_up()
        self.pointer.table_changed()
        self.announcer.announce(before, match)
        position, fresh = match.position, [h for h in self.hands.arrangement.in_hand if h.fresh]
        if position.turn == self.hands.viewer and not position.drawn:
            self.keyboard.point_at(STOCK)
        elif fresh and match.rounds[-1].moves[-1].verb in ("draw", "take", "rummy"):
            self.keyboard.point_at_piece(fresh[0])
        self._show(deal=len(match.rounds) > len(before.rounds))

    # Showing.

    def build(self) -> None:
        self.handler.catch_up()
        self._captions_for: tuple[object, ...] | None = None
        self._lay_out()
        layout = self.board.layout
        self._buttons = add_buttons(self, self.tools(), layout.bar, 34)
        self._buttons += add_buttons(self, self._header_tools(), layout.header, 28)
        self._built_for = layout.bar

    def _show(self, deal: bool = False) -> None:
        self._lay_out(deal)
        tools = [*self.tools(), *self._header_tools()]
        labels = [button.label for button in self._buttons]
        if self.board.layout.bar != self._built_for or labels != [tool.label for tool in tools]:
            self.refresh()
        for button, tool in zip(self._buttons, tools, strict=False):
            button.enabled, button.primary = tool.enabled, tool.lit
        self.app.redraw()

    def _lay_out(self, deal: bool = False) -> None:
        hands, settings = self.hands, self.app.settings
        state = (self.sitting.match, hands.covered, hands.between_rounds)
        if self._captions_for is None or any(
            now is not then for now, then in zip(state, self._captions_for, strict=True)
        ):
            self._captions_for = state
            self._captions = captions_of(self.record, hands.viewer, hands.between_rounds)
            self._others = hands.others(settings.show_taken)
        hand, tray = hands.arrangement.in_hand, hands.arrangement.tray
        if hands.covered:
            self._covers += [Held(HIDDEN) for _ in hand[len(self._covers) :]]
            hand = self._covers[: len(hand)]
        shown = Shown(hands.position, hands.viewer, self._others, tuple(hand), tuple(tray))
        frame = Frame(Rect((0, 0), self.size), self.scale, settings.large_indices, self.bar_height)
        self.board.lay_out(shown, frame, self._captions)
        self.board.strike(self._marks().pose(), deal)

    def _marks(self) -> Marks:
        by_keyboard = self.app.by_keyboard and not self.focus
        over = self.keyboard.cursor if by_keyboard else self.pointer.over
        return Marks(self.handler, Attention(over, self.pointer.drag, by_keyboard, self.advice()))

    def draw(self, surface: Surface) -> None:
        self._sync()
        marks, layout, remark = self._marks(), self.board.layout, self.handler.remark
        rings = marks.rings(layout)
        if marks.attention.by_keyboard and marks.attention.over:
            outline = self.board.outline(marks.attention.over)
            rings += [Ring(rect, theme.FOCUS, strong=True, filled=False) for rect in outline]
        self.board.draw(surface, self.app.settings, rings)
        colour = theme.BAD if remark and remark.is_refusal else theme.IVORY
        colour = ADVICE if remark and remark.move else colour
        write_prompt(self, surface, self.words(), colour, layout.bar, self._buttons)
        if tip := marks.tip():
            self.board.draw_tip(surface, *tip)

    def draw_over(self, surface: Surface) -> None:
        self.board.draw_flying(surface, self.app.settings)
        self.announcer.draw(surface, self.board.layout, self.scale)

    # Input.

    def dispatch(self, event: pygame.Event) -> None:
        self._sync()
        if self.pointer.drag and event.type == pygame.MOUSEBUTTONUP:
            self.handle(event)
        else:
            super().dispatch(event)
        if event.type == pygame.MOUSEBUTTONUP:
            self.focus = None
        if self.app.scene is self:
            self._sync()
            self._show()

    def handle(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            self.pointer.handle(event)
            return False
        self.pointer.cancel()
        for tool in self.tools():
            if event.key in tool.keys and tool.enabled:
                tool.action()
                return True
        if event.key in _ARROWS:
            self.focus = None
        return not self.focus and self.keyboard.handle(event)

    def back(self) -> None:
        if self.focus or self.hands.arrangement.selection:
            self.focus = None
            self.hands.arrangement.deselect()
        else:
            self._menu()

    def tools(self) -> list[Tool]:
        handler, conductor, position = self.handler, self.conductor, self.hands.position
        may_act = conductor.person_on_turn and handler.holds_cards
        tools = []
        if conductor.caller is not None or conductor.awaited_calls:
            tools.append(Tool("Let it go", handler.let_go, keys=(pygame.K_n,)))
        elif self.hands.covered:
            keys = (pygame.K_n, pygame.K_SPACE)
            tools.append(Tool("Show my hand", self.hands.uncover, lit=True, keys=keys))
        elif may_act and not position.stock and not position.drawn:
            tools.append(Tool("Pass", handler.pass_, lit=True, keys=(pygame.K_n,)))
        if conductor.has_calls:
            live = bool(conductor.may_call) and conductor.caller is None
            lit = bool(conductor.awaited_calls)
            tools.append(Tool("Rummy!", self._call, live, lit, (pygame.K_r,)))
        return [
            *tools,
            Tool("Undo", handler.undo, handler.can_undo, keys=(pygame.K_u, pygame.K_z)),
            Tool("Redo", self.sitting.redo, self.sitting.can_redo, keys=(pygame.K_y,)),
            Tool("Sort", handler.sort, handler.holds_cards, keys=(pygame.K_s,)),
            Tool("Hint", self._ask_hint, may_act, keys=(pygame.K_h,)),
        ]

    def _header_tools(self) -> list[Tool]:
        app, match = self.app, self.sitting.match
        return [
            Tool(
                "Log",
                lambda: app.push(Log(app, self.sitting.match, self.sitting.names)),
                bool(match.rounds),
            ),
            Tool("Scores", lambda: app.push(ScoreSheet(app, self.record))),
            Tool("Rules", lambda: app.push(RulesPage(app, match.rules, match.seats))),
            Tool("Menu", self._menu),
        ]

    def _call(self) -> None:
        self.handler.start_call()
        self.keyboard.point_at(Target("row", len(self.hands.position.discards)))

    def _ask_hint(self) -> None:
        self.sitting.mark_assisted()
        self.hands.arrangement.empty_tray()
        self.handler.remark = Remark("Thinking…")
        view = view_of(self.sitting.match.rounds[-1], self.hands.viewer)
        self._hint = self._hint or self.app.thinker.hint(view)

    def _drop_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None

    def _menu(self) -> None:
        app, words = self.app, "The match is saved after every move. F1 lists the keys."
        choices: list[Choice] = [
            ("Play on", None),
            ("Settings", lambda: app.push(SettingsScene(app))),
        ]
        if self.sitting.can_take_back:
            choices.append(("Take back my turn", self.sitting.take_back))
            words += " Taking back a turn, like a hint, marks the match as assisted."
        app.push(Dialog(app, "Paused", words, [*choices, ("Leave the table", app.pop)]))
