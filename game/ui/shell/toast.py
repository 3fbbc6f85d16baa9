"""Short notices that show over any scene, one after another, and a warning that stays."""

from collections import deque
from collections.abc import Callable

from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas


class Toasts:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._age = 0.0
        self.warning: str | None = None

    @property
    def showing(self) -> str | None:
        return self._waiting[0] if self._waiting else None

    def add(self, message: str) -> None:
        if message not in self._waiting:
            self._waiting.append(message)

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether a notice went."""
        if self.showing is None:
            return False
        self._age += seconds
        lingering = 2 if len(self._waiting) == 1 else 0
        if self._age < lingering + len(text.say(self.showing)) / 18:
            return False
        self._waiting.popleft()
        self._age = 0
        return True

    def draw(
        self, canvas: Canvas, px: Callable[[float], int], text_px: Callable[[float], int], top: int
    ) -> None:
        if self.warning:
            words = text.render(
                self.warning, text_px(13), theme.INK, bold=True, width=px(780), lines=1
            )
            rect = words.get_rect().inflate(px(24), px(2)).move_to(midtop=(canvas.width // 2, 0))
            canvas.blit(theme.plate(rect.size, px(7), theme.BAD), rect)
            canvas.blit(words, words.get_rect(center=rect.center))
        if self.showing is None:
            return
        notice = text.render(
            self.showing, text_px(16), theme.INK, width=px(620), lines=5, align="centre"
        )
        rect = notice.get_rect().inflate(px(36), px(20))
        rect.midtop = (canvas.width // 2, px(max(top, 24) if self.warning else top))
        canvas.blit(theme.plate(rect.size, px(12), theme.IVORY, theme.GOLD, px(2)), rect)
        canvas.blit(notice, notice.get_rect(center=rect.center))
