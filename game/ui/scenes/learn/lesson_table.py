"""A lesson on the real table, led by the character who sits across it."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from game.engine.moves import Move
from game.host.history import InMemory
from game.model.characters import Mood
from game.progress.lessons import Lesson
from game.seat.replies import Remark, Reply
from game.ui.app import App
from game.ui.avatars import avatar
from game.ui.scenes.tables.hosted_table import HostedTable
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.table.controls import Tool, Tools
from game.ui.table.dialogs import DealChoice
from game.ui.table.draw.ghost_hand import GhostHand
from game.ui.table.draw.pictures import draw_speech

_REMARK_SECONDS = 4.0
_TIME_TO_READ = 1.5  # before a key can dismiss the last line


class LessonTable(HostedTable):
    prompt_height = 58.0
    menu_note = "This is a lesson: nothing here counts."

    def __init__(
        self,
        app: App,
        lesson: Lesson,
        title: str,
        ways_on: Sequence[tuple[str, Callable[[], object]]],
    ) -> None:
        """The first of the `ways_on` is the main one, and the last is where skipping leads."""
        self.lesson, self._ways_on = lesson, ways_on
        self.has_begun = not lesson.moves  # a lesson on dealing states its goal as it asks
        self._since_remark = self._since_done = 0.0
        super().__init__(app, InMemory(lesson.start), lesson, title)
        self._ghost = GhostHand(self.board)

    @property
    def _is_done(self) -> bool:
        return self.screen.snapshot.script_done

    def line(self) -> str:
        if not self.has_begun:
            return self.lesson.text.goal
        cue = self.screen.snapshot.cue
        if self.remark and self.remark.is_refusal:
            return self.remark.message
        return cue.message if cue else ""

    def advice(self) -> Move | None:
        return super().advice() if self.has_begun else None

    def show(self, reply: Reply) -> None:
        if isinstance(reply, Remark):
            self._since_remark = 0
        self.has_begun |= reply is not None
        super().show(reply)

    def tools(self) -> Tools:
        tools, (first, *others) = super().tools(), self._ways_on
        enter = () if self.focus else (pygame.K_RETURN,)
        if self._is_done:
            keys = (pygame.K_n, *enter) if self._since_done > _TIME_TO_READ else ()
            return Tools(
                Tool(*first, lit=True, keys=keys), [Tool(*each) for each in others], (), tools.menus
            )
        skip = Tool("Skip", self._ways_on[-1][1])
        if not self.has_begun:
            return Tools(
                Tool("Begin", self._begin, True, (pygame.K_n, *enter)), [skip], (), tools.menus
            )
        # Only a button that the lesson names is lit.
        return tools._replace(main=tools.main._replace(lit=False), small=[tools.small[0], skip])

    def _begin(self) -> None:
        self.has_begun = True

    def keep_time(self, seconds: float) -> None:
        if self.has_begun:
            super().keep_time(seconds)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self._since_remark += seconds
        self._since_done += seconds * self._is_done
        if self.remark and self._since_remark > _REMARK_SECONDS:
            self.remark, changed = None, True
        is_idle = not (self.pointer.drag or self.question or self.board.sprites.dealing)
        is_for_a_button = self.screen.snapshot.awaited.what == "call"
        move = self.advice() if is_idle and not is_for_a_button else None
        return self._ghost.update(move, seconds, self.settings) or changed

    def choose_deal(self) -> None:
        advice, leave = f"{self.lesson.text.goal} {self.line()}", ("Skip", self._ways_on[-1][1])
        self.app.push(DealChoice(self.app, self.screen, self.deal, advice, leave))

    def draw_line(self, canvas: Canvas) -> None:
        regions = self.board.layout.regions
        room, px = regions.prompt, regions.px
        mood: Mood = "delighted" if self._is_done else "surprised" if self.remark else "pleased"
        side, width = room.height + px(6), min(room.width, px(940)) - room.height - px(52)
        for size in range(self.text_px(16), px(12), -1):
            if len(text.wrap(self.line(), size, width)) * text.line_height(size) <= room.height:
                break
        speech = text.render(
            self.line(), size, theme.INK, width=width, four_colour=self.settings.four_colour
        )
        bubble = Rect(0, 0, speech.width + px(26), speech.height + px(8))
        bubble.center = room.centerx + (side + px(12)) // 2, room.centery
        draw_speech(canvas, speech, bubble, px(14), px(10))
        guide = avatar(self.board.faces[-1], side, mood)
        canvas.blit(guide, guide.get_rect(midright=(bubble.x - px(12), bubble.centery)))

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self._ghost.draw(canvas, self.settings)

    def closed(self) -> None:
        super().closed()
        done = self.app.settings.lessons_done
        if self._is_done and self.lesson.key not in done:
            self.app.change_settings(lessons_done=(*done, self.lesson.key))
