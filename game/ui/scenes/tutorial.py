"""The list of lessons, and a lesson being played on the real table."""

from functools import partial

import pygame

from game.host.history import InMemory
from game.host.lessons import Lesson, read_lessons
from game.resources import ASSETS
from game.ui.app import App
from game.ui.scenes.hosted_table import HostedTable
from game.ui.scenes.page import LEFT, RIGHT, TOP, Page
from game.ui.shell import theme
from game.ui.shell.dialogs import Dialog
from game.ui.shell.widgets import Label, Tile
from game.ui.table.controls import Tool, Tools
from game.ui.table.dialogs import DealChoice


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
            x, y, title = LEFT + 12, TOP + 11 + index * pitch, lesson.text.title
            Tile(self, self.box(x, y, width, pitch - 6), title, partial(self._open, index))
            line = partial(self.box, y=y, height=pitch - 6)
            Label(self, line(x + 16, width=30), str(index + 1), 22, theme.GOLD, bold=True)
            Label(self, line(x + 50, width=270), title, 18, bold=True)
            Label(self, line(x + 330, width=530), lesson.text.summary, 15, theme.MUTED)
            if lesson.key in done:
                Label(
                    self, line(x + 870, width=66), "Done", 15, theme.GOOD, bold=True, align="right"
                )
        to_do = [index for index, lesson in enumerate(self.lessons) if lesson.key not in done]
        label = "Carry on" if done and to_do else "Start"
        self.focus = self.footer((label, partial(self._open, min(to_do, default=0))))[0]

    def _open(self, index: int) -> None:
        self.app.push(LessonTable(self.app, self.lessons, index))


class LessonTable(HostedTable):
    prompt_height = 58.0
    menu_note = "This is a lesson: nothing here counts."

    def __init__(self, app: App, lessons: list[Lesson], index: int) -> None:
        self.lessons, self.index, self.lesson = lessons, index, lessons[index]
        title = f"Lesson {index + 1} of {len(lessons)}  ·  {self.lesson.text.title}"
        super().__init__(app, InMemory(self.lesson.start), self.lesson, title)

    @property
    def _is_done(self) -> bool:
        return self.screen.snapshot.script_done

    @property
    def _instruction(self) -> str:
        cue = self.screen.snapshot.cue
        return cue.message if cue else ""

    def line(self) -> str:
        if self.remark and self.remark.is_refusal:
            return f"{self.remark.message}\n{self._instruction}"
        return self._instruction

    def tools(self) -> Tools:
        tools = super().tools()
        if not self._is_done:
            undo, *_ = tools.small
            return tools._replace(small=[undo, Tool("Skip", self._go_on)])
        label = "Finish" if self.index == len(self.lessons) - 1 else "Next lesson"
        keys = (pygame.K_n,) if self.focus else (pygame.K_n, pygame.K_RETURN)
        return Tools(Tool(label, self._go_on, lit=True, keys=keys), (), (), tools.menus)

    def choose_deal(self) -> None:
        leave = ("Skip", self._go_on)
        self.app.push(DealChoice(self.app, self.screen, self.deal, self._instruction, leave))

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
            message = (
                "Choose New match to play. At the table, Rules explains the game you are playing, "
                "and Hint shows what the coach would do."
            )
            app.push(Dialog(app, "That's all there is to it", message))
