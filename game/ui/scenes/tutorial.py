"""The list of lessons, and a lesson being played on the real table."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.engine.debts import Plan
from game.engine.moves import Move
from game.engine.view import View
from game.play.lessons import Lesson, read_lessons
from game.play.sitting import Practice
from game.play.thinker import Job
from game.storage.settings import Settings
from game.ui import theme
from game.ui.assets import ASSETS
from game.ui.dialog import Dialog
from game.ui.scenes.page import LEFT, RIGHT, TOP, Page
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.scenes.table import TableScene
from game.ui.table.dialogs import DealChoice
from game.ui.table.toolbar import Tool
from game.ui.widgets import Label, Tile

if TYPE_CHECKING:
    from game.ui.app import App

_SLOW_ENOUGH_TO_READ = 2.0


class Tutorial(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.lessons = read_lessons(ASSETS / "lessons")

    def build(self) -> None:
        done = self.app.settings.lessons_done
        self.heading("Learn to play", "Each lesson takes about a minute.")
        self.panel()
        pitch, width = 480 / len(self.lessons), RIGHT - LEFT - 24
        for index, lesson in enumerate(self.lessons):
            x, y, title = LEFT + 12, TOP + 11 + index * pitch, lesson.words.title
            Tile(self, self.box(x, y, width, pitch - 6), title, partial(self._open, index))
            line = partial(self.box, y=y, height=pitch - 6)
            Label(self, line(x + 16, width=30), str(index + 1), 22, theme.GOLD, bold=True)
            Label(self, line(x + 50, width=270), title, 18, bold=True)
            Label(self, line(x + 330, width=530), lesson.words.summary, 15, theme.MUTED)
            if lesson.key in done:
                Label(
                    self, line(x + 870, width=66), "Done", 15, theme.GOOD, bold=True, align="right"
                )
        to_do = [index for index, lesson in enumerate(self.lessons) if lesson.key not in done]
        label = "Carry on" if done and to_do else "Start"
        self.focus = self.footer((label, partial(self._open, min(to_do, default=0))))[0]

    def _open(self, index: int) -> None:
        self.app.push(LessonTable(self.app, self.lessons, index))


class LessonTable(TableScene):
    bar_height = 70.0
    menu_note = "This is a lesson: nothing here counts."

    def __init__(self, app: App, lessons: list[Lesson], index: int) -> None:
        self.lessons, self.index, self.lesson = lessons, index, lessons[index]
        title = f"Lesson {index + 1} of {len(lessons)}  ·  {self.lesson.words.title}"
        super().__init__(app, Practice(self.lesson.start), title)
        self._scores_shown = False

    @property
    def _is_done(self) -> bool:
        return self.lesson.is_done(self.sitting.match)

    def think(self, level: str, view: View) -> Job[Move]:
        return Job(lambda: next(iter(self.lesson.ahead(self.sitting.match)), None))

    def pacing(self) -> Settings:
        return replace(self.app.settings, call_assist=True, pace=_SLOW_ENOUGH_TO_READ)

    def objection(self, plan: Plan) -> str | None:
        if self._is_done:
            return "That is the end of this lesson."
        if plan != self.lesson.ahead(self.sitting.match)[: len(plan)]:
            return "That is allowed in a match, but try the lesson's move first."
        return None

    def advice(self) -> Move | None:
        move = next(iter(self.lesson.ahead(self.sitting.match)), None)
        return move if move and move.seat in self.sitting.people else None

    def words(self) -> str:
        instruction, remark = self.lesson.instruction(self.sitting.match), self.handler.remark
        return f"{remark.words}\n{instruction}" if remark and remark.is_refusal else instruction

    def tools(self) -> list[Tool]:
        is_last = self.index == len(self.lessons) - 1
        label = "Skip" if not self._is_done else "Finish" if is_last else "Next lesson"
        kept = [tool for tool in super().tools() if tool.label in ("Rummy!", "Undo")]
        keys = (pygame.K_n, pygame.K_RETURN) if self._is_done and not self.focus else (pygame.K_n,)
        return [*kept, Tool(label, self._go_on, lit=self._is_done, keys=keys)]

    def next_round(self) -> None:
        note = self.lesson.instruction(self.sitting.match)
        self.app.push(DealChoice(self.app, self.sitting, note, leave=("Skip", self._go_on)))

    def round_ended(self) -> None:
        if not self._scores_shown:
            self._scores_shown = True
            self.app.push(ScoreSheet(self.app, self.record, lambda: None))

    def closed(self) -> None:
        super().closed()
        done = self.app.settings.lessons_done
        if self._is_done and self.lesson.key not in done:
            self.app.change_settings(lessons_done=(*done, self.lesson.key))

    def _go_on(self) -> None:
        app = self.app
        if self.index + 1 < len(self.lessons):
            app.replace(LessonTable(app, self.lessons, self.index + 1))
        else:
            app.go_home()
            words = (
                "Choose New match to play. At the table, Rules explains the game you are playing, "
                "and Hint shows what an expert would do."
            )
            app.push(Dialog(app, "That's all there is to it", words))
