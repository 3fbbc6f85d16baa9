"""Questions asked over the dimmed scene."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.ui.shell import text, theme
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.widgets import Button, Label, Panel, TextField
from game.words.names import look_of

Action = Callable[[], object]
Choice = tuple[str, Action | None]

_MARGIN = 28
_GAP = 10
_ROW = 42


class Overlay(Scene):
    """A titled panel in the middle of the window."""

    overlay = True

    def frame(self, title: str, width: float, height: float) -> tuple[float, float]:
        """Make the panel round contents of this size, and return where they start."""
        left, top = 512 - width / 2, 320 - (height + 48) / 2
        outer = (left - _MARGIN, top - 22, width + 2 * _MARGIN, height + 48 + 22 + _MARGIN)
        Panel(self, self.box(*outer), theme.DIALOG, theme.CONTROL_EDGE)
        Label(self, self.box(left, top, width, 36), title, 23, theme.GOLD, bold=True)
        return left, top + 48


class Dialog(Overlay):
    """Closes, then does what was chosen. The first choice is the usual one; Esc takes none."""

    def __init__(
        self,
        app: Shell,
        title: str,
        message: str,
        choices: Sequence[Choice] = (("OK", None),),
        on_cancel: Action | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.message, self.choices, self.on_cancel = title, message, choices, on_cancel

    def build(self) -> None:
        width = 520
        widest = max(text.measure(label, 16, True) for label, _ in self.choices) + 28
        across = max(min(len(self.choices), (width + _GAP) // (widest + _GAP)), 1)
        rows = ceil(len(self.choices) / across)
        across = ceil(len(self.choices) / rows)
        buttons = rows * (_ROW + _GAP) - _GAP
        lines = len(text.wrap(self.message, self.text_px(16), self.px(width)))
        pitch = text.line_height(self.text_px(16)) / self.scale + 1
        body = min(lines * pitch + 20, 500 - buttons) if self.message else 0
        left, top = self.frame(self.title, width, body + buttons)
        if self.message:
            Label(self, self.box(left, top, width, body - 12), self.message, top=True)
        pitch = (width + _GAP) / across
        for index, (label, action) in enumerate(self.choices):
            row, column = divmod(index, across)
            rect = self.box(
                left + column * pitch, top + body + row * (_ROW + _GAP), pitch - _GAP, _ROW
            )
            Button(self, rect, label, partial(self._choose, action), primary=index == 0)

    def _choose(self, action: Action | None) -> None:
        self.app.pop()
        if action:
            action()

    def back(self) -> None:
        self._choose(self.on_cancel)


class NamePrompt(Overlay):
    """Asks for a name. `objection` says what is wrong with one, if anything is."""

    def __init__(
        self,
        app: Shell,
        title: str,
        name: str,
        on_name: Callable[[str], object],
        objection: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        super().__init__(app)
        self.title, self.name, self.on_name, self.objection = title, name, on_name, objection

    def build(self) -> None:
        left, top = self.frame(self.title, 440, 126)
        field = self.box(left, top, 440, _ROW)
        TextField(self, field, "Name", self.name, self._type, on_enter=self._accept)
        self._problem = Label(self, self.box(left, top + 44, 440, 38), "", 14, theme.BAD)
        Button(self, self.box(left, top + 84, 215, _ROW), "OK", self._accept, primary=True)
        Button(self, self.box(left + 225, top + 84, 215, _ROW), "Cancel", self.back)

    def _type(self, name: str) -> None:
        self.name, self._problem.label = name, ""

    def _accept(self) -> None:
        name = self.name.strip()
        if problem := self.objection(name) if look_of(name) else "Type a name first.":
            self._problem.label = problem
        else:
            self.app.pop()
            self.on_name(name)


class KeyList(Overlay):
    def __init__(self, app: Shell, keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(app)
        self._listed = [*keys, ("F11", "Full screen"), ("F1, ?", "This list")]

    def build(self) -> None:
        columns = 1 if len(self._listed) <= 12 else 2
        rows = ceil(len(self._listed) / columns)
        width, pitch = (540 if columns == 1 else 460), min(36, 450 / rows)
        left, top = self.frame("Keys", columns * width, rows * pitch + 54)
        for index, (key, meaning) in enumerate(self._listed):
            column, row = divmod(index, rows)
            x, y = left + column * width, top + row * pitch
            Panel(self, self.box(x, y + 3, 140, pitch - 6), theme.CONTROL, theme.CONTROL_EDGE, 6)
            Label(self, self.box(x + 4, y, 132, pitch), key, 14, bold=True, align="centre")
            Label(self, self.box(x + 152, y, width - 160, pitch), meaning, 15)
        close = self.box(432, top + rows * pitch + 12, 160, _ROW)
        Button(self, close, "Close", self.back, primary=True)
