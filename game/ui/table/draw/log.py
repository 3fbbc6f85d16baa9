"""The round so far, in a panel beside the table. Play goes on while it is open."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.seat.state import Turn
from game.ui.avatars import Likeness, avatar
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.scene import Scene
from game.words import _

_WIDTH, _FACE = 262, 26
_STEPS = {pygame.K_PAGEUP: 4, pygame.K_PAGEDOWN: -4}


class Log:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.is_open = False
        self._back = 0  # how many of the latest turns are scrolled out of sight
        self._has_more = False  # above those that show
        self._kept: tuple[object, Surface] | None = None

    @property
    def rect(self) -> Rect:
        (width, height), own = self._scene.size, self._scene.px(_WIDTH) * self.is_open
        return Rect(width - own, 0, own, height)

    def toggle(self) -> None:
        self.is_open, self._back, self._kept = not self.is_open, 0, None
        self._scene.refresh()

    def handle(self, event: pygame.Event) -> bool:
        """The wheel and the page keys scroll it."""
        by = event.y if event.type == pygame.MOUSEWHEEL else _STEPS.get(getattr(event, "key", 0), 0)
        if not (self.is_open and by and event.type != pygame.KEYUP):
            return False
        self._back = max(self._back + (by if self._has_more else min(by, 0)), 0)
        return True

    def draw(self, canvas: Canvas, turns: Sequence[Turn], faces: Sequence[Likeness]) -> None:
        if self.is_open:
            self._back = min(self._back, max(len(turns) - 1, 0))
            look = turns[: len(turns) - self._back], faces, self.rect, self._scene.settings
            if not self._kept or self._kept[0] != look:
                self._kept = look, self._picture(look[0], faces)
            canvas.blit(self._kept[1], self.rect)

    def _picture(self, turns: Sequence[Turn], faces: Sequence[Likeness]) -> Surface:
        scene, px = self._scene, self._scene.px
        panel, left, size = Surface(self.rect.size), px(_FACE + 18), scene.text_px(14)
        panel.fill(theme.DIALOG)
        title = text.draw(
            panel,
            _("This round"),
            scene.text_px(17),
            theme.GOLD,
            bold=True,
            topleft=(px(12), px(8)),
        )
        width, room = panel.width - left - px(10), panel.height - title.bottom - px(14)
        entries: list[tuple[int, Surface]] = []
        for turn in reversed(turns):
            lines = text.render(
                turn.text, size, width=width, four_colour=scene.settings.four_colour
            )
            room -= max(lines.height, px(_FACE)) + px(9)
            if room < 0 and entries:
                break
            entries.append((turn.seat, lines))
        self._has_more, y = len(entries) < len(turns), title.bottom + px(10)
        for seat, lines in reversed(entries):
            panel.blit(avatar(faces[seat], px(_FACE)), (px(10), y - px(2)))
            panel.blit(lines, (left, y))
            y += max(lines.height, px(_FACE)) + px(9)
        if self._has_more or self._back:
            whole, track = len(turns) + self._back, panel.height - title.bottom - px(8)
            thumb = theme.plate((px(4), track * len(entries) // whole), px(2), theme.CONTROL_EDGE)
            top = title.bottom + track * (len(turns) - len(entries)) // whole
            panel.blit(thumb, (panel.width - px(7), top))
        return panel
