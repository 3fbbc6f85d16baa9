"""A table that plays a match over again by itself, with the first seat's hand face up."""

from dataclasses import replace

import pygame

from game.engine.match import Match
from game.engine.moves import Move
from game.host.history import InMemory
from game.host.scripts import Playback
from game.model.record import Record
from game.model.seats import PERSON
from game.seat.text import narration
from game.ui.app import App
from game.ui.scenes.tables.hosted_table import HostedTable
from game.ui.table.controls import Tool, Tools

_SECONDS_A_MOVE = 1.8


class WatchingTable(HostedTable):
    menu_note = "You are only watching: nothing here counts."

    def __init__(
        self, app: App, start: Record, played: Match, title: str, onward: Tool | None = None
    ) -> None:
        self._onward = onward
        seats = (replace(start.seats[0], player=PERSON), *start.seats[1:])
        self._is_running, self._waited = True, 0.0
        super().__init__(app, InMemory(replace(start, seats=seats)), Playback(played), title)

    def advice(self) -> Move | None:
        move = super().advice()
        return move if move and move.seat == 0 else None

    def line(self) -> str:
        screen, voice = self.screen, self.screen.voice._replace(you=None)
        if screen.between_rounds:
            return super().line()
        if screen.position.over:
            return narration.ending(screen.position, voice)
        if not screen.snapshot.events:
            return "Watch: each move is outlined before it is made."
        return narration.sentence(screen.snapshot.events[-1], voice)

    def tools(self) -> Tools:
        menus, back = self.menus(), Tool("Back", self.app.pop)
        if self.screen.snapshot.script_done:
            main, *others = filter(None, (self._onward, back))
            return Tools(main._replace(lit=True, keys=(pygame.K_RETURN,)), others, (), menus)
        if self.screen.position.over:
            return Tools(
                Tool("Next round", self.next_round, True, (pygame.K_RETURN,)), [back], (), menus
            )
        run = Tool("Pause" if self._is_running else "Go on", self._toggle, keys=(pygame.K_SPACE,))
        return Tools(run, [back], (), menus)

    def _toggle(self) -> None:
        self._is_running = not self._is_running

    def keep_time(self, seconds: float) -> None:
        if self._is_running:
            super().keep_time(seconds)

    def update(self, seconds: float) -> bool:
        move = self.advice()
        is_due = move and self._is_running and not self.board.sprites.dealing
        self._waited = self._waited + seconds if is_due else 0
        if move and self._waited >= _SECONDS_A_MOVE * self.settings.pace:
            self._waited = 0
            self.show(self.handler.submit((move,)))
        return super().update(seconds)

    @property
    def takes_cards(self) -> bool:
        return False
