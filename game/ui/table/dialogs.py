"""What the table asks and shows over itself: the dealer's choice, and the log."""

from collections.abc import Callable, Sequence
from math import ceil

import pygame

from game.seat.gestures import Deal, Gesture, Press
from game.seat.state import Button as ButtonShown
from game.seat.state import DealChoice, Turn
from game.ui.shell import text, theme
from game.ui.shell.dialogs import Overlay
from game.ui.shell.layout import Column, Row, Space, grid
from game.ui.shell.scene import Shell
from game.ui.shell.widgets.controls import Button, Slider, Stepper
from game.ui.shell.widgets.display import Label
from game.words import _, joined

_LOG_LINES, _LOG_WIDTH = 15, 760


class DealDialog(Overlay):
    def __init__(
        self, app: Shell, choice: DealChoice, leave: ButtonShown, act: Callable[[Gesture], None]
    ) -> None:
        super().__init__(app)
        self._choice, self._leave, self._act = choice, leave, act
        self._notes = {each.size: each.note for each in choice.sizes}
        self._size = choice.sizes[choice.usual].size

    def build(self) -> None:
        choice, sizes = self._choice, range(min(self._notes), max(self._notes) + 1)
        self._note = Label("", 15, theme.MUTED)
        self._choose(self._size)
        buttons = (
            Button(choice.deal_label, self._deal, primary=True),
            Button(choice.most_label, self._deal_most),
            Button(self._leave.label, self.back),
        )
        self.show(
            choice.text,
            Label(choice.advice) if choice.advice else None,
            Slider(_("Cards each"), sizes, self._size, self._choose, str),
            self._note,
            grid(buttons, 3),
        )

    def _choose(self, size: int) -> None:
        self._size, self._note.label = size, joined("\n", (self._notes[size], self._choice.about))

    def handle(self, event: pygame.Event) -> bool:
        is_enter = event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN
        if is_enter and isinstance(self.focus, Slider):
            self._deal()
            return True
        return False

    def _deal(self) -> None:
        self.app.pop()
        self._act(Deal(self._size))

    def _deal_most(self) -> None:
        self._size = max(self._notes)
        self._deal()

    def back(self) -> None:
        self.app.pop()
        self._act(Press(self._leave.key))


class Log(Overlay):
    """The round so far, opening at its latest page."""

    def __init__(self, app: Shell, turns: Sequence[Turn]) -> None:
        super().__init__(app)
        self._turns, self._pages_back = turns, 0

    def build(self) -> None:
        lines = [
            Label(line, 16, theme.SEATS[turn.seat]).sized(height=28)
            for turn in self._turns
            for line in text.wrap(turn.text, self.text_px(16), self.px(_LOG_WIDTH - 20))
        ]
        count = ceil(len(lines) / _LOG_LINES)
        self._pages_back = min(self._pages_back, count - 1)
        end = len(lines) - self._pages_back * _LOG_LINES
        page = Column(*lines[max(end - _LOG_LINES, 0) : end], gap=0)
        names = {
            count - n: _("Page {page} of {pages}", page=n, pages=count) for n in range(1, count + 1)
        }
        pages = Stepper(_("Page"), names, self._pages_back, self._turn_to, wraps=False)
        close = Button(_("Close"), self.back, primary=True).sized(160)
        foot = Row(pages if count > 1 else None, Space(), close)
        height = min(len(lines), _LOG_LINES) * 28
        self.show(_("This round"), page.sized(height=height), foot, width=_LOG_WIDTH)
        self.focus = close

    def _turn_to(self, pages_back: int) -> None:
        self._pages_back = max(pages_back, 0)
        self.refresh()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self._turn_to(self._pages_back + (1 if event.y > 0 else -1))
        return False
