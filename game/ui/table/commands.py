"""What the table's buttons are just now, and what they do."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from game.engine.view import view_of
from game.ui.dialog import Choice, Dialog
from game.ui.scenes.rules_page import RulesPage
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.scenes.settings import SettingsScene
from game.ui.table.dialogs import Log
from game.ui.table.handling import Handler, Remark
from game.ui.table.keyboard import Keyboard
from game.ui.table.places import Target
from game.ui.table.toolbar import Tool

if TYPE_CHECKING:
    from game.ai.coach import Hint
    from game.play.thinker import Job


class Commands:
    def __init__(self, handler: Handler, keyboard: Keyboard, menu_note: str) -> None:
        self.handler, self.keyboard, self.menu_note = handler, keyboard, menu_note
        self.app, self.sitting = handler.app, handler.sitting
        self._hint: Job[Hint] | None = None

    def for_bar(self) -> list[Tool]:
        handler, conductor, hands = self.handler, self.handler.conductor, self.handler.hands
        may_act = conductor.person_on_turn and handler.holds_cards
        tools = []
        if conductor.caller is not None or conductor.awaited_calls:
            tools.append(Tool("Let it go", handler.let_go, keys=(pygame.K_n,)))
        elif hands.covered:
            tools.append(Tool("Show my hand", hands.uncover, lit=True, keys=(pygame.K_n,)))
        elif may_act and not hands.position.stock and not hands.position.drawn:
            tools.append(Tool("Pass", handler.pass_, lit=True, keys=(pygame.K_p,)))
        if conductor.has_calls:
            is_live = bool(conductor.may_call) and conductor.caller is None
            is_lit = bool(conductor.awaited_calls)
            tools.append(Tool("Rummy!", self._call, is_live, is_lit, (pygame.K_r,)))
        return [
            *tools,
            Tool("Undo", handler.undo, handler.can_undo, keys=(pygame.K_u, pygame.K_z)),
            Tool("Redo", self.sitting.redo, self.sitting.can_redo, keys=(pygame.K_y,)),
            Tool("Sort", handler.sort, handler.holds_cards, keys=(pygame.K_s,)),
            Tool("Hint", self._ask_hint, may_act, keys=(pygame.K_h,)),
        ]

    def for_header(self) -> list[Tool]:
        app, sitting, match = self.app, self.sitting, self.sitting.match
        return [
            Tool("Log", lambda: app.push(Log(app, sitting)), bool(match.rounds)),
            Tool("Scores", lambda: app.push(ScoreSheet(app, sitting.record))),
            Tool("Rules", lambda: app.push(RulesPage(app, match.rules, match.seats))),
            Tool("Menu", self.open_menu),
        ]

    def open_menu(self) -> None:
        app, words = self.app, f"{self.menu_note} F1 lists the keys."
        choices: list[Choice] = [
            ("Play on", None),
            ("Settings", lambda: app.push(SettingsScene(app))),
        ]
        if self.sitting.can_take_back:
            choices.append(("Take back my turn", self.sitting.take_back))
            words += " Taking back a turn, like a hint, marks a match as assisted."
        app.push(Dialog(app, "Paused", words, [*choices, ("Leave the table", app.pop)]))

    def _call(self) -> None:
        self.handler.start_call()
        self.keyboard.point_at(Target("row", len(self.handler.hands.position.discards)))

    def _ask_hint(self) -> None:
        hands = self.handler.hands
        if not self.sitting.record.assisted:
            self.app.notify("With a hint, this match counts as assisted in your statistics.")
        self.sitting.mark_assisted()
        hands.arrangement.empty_tray()
        hands.arrangement.deselect()
        self.handler.remark = Remark("Thinking…")
        view = view_of(self.sitting.match.rounds[-1], hands.viewer)
        self._hint = self._hint or self.app.thinker.hint(view)

    def collect_hint(self) -> bool:
        """Says whether one has just arrived."""
        if hint := self._hint.result() if self._hint else None:
            self._hint, self.handler.remark = None, Remark(hint.reason, move=hint.move)
        return hint is not None

    def drop_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None
