"""Questions asked over the dimmed scene."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.ui.shell import text, theme
from game.ui.shell.layout import GAP, Column, Part, Row, Ruler, Space, aligned, grid
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Panel
from game.ui.shell.widgets.text_field import TextField
from game.words import _
from game.words.names import look_of

Action = Callable[[], object]
Choice = tuple[str, Action | None]

_MARGIN, _WIDTH = 28, 520
_OK = _("OK")


class Overlay(Scene):
    """A titled panel in the middle of the window."""

    overlay = True

    def show(self, title: str, *parts: Part | None, width: float = _WIDTH) -> None:
        """Lay out the parts under the title, in a panel as tall as they need."""
        heading = Label(title, 23, theme.GOLD, bold=True, lines=2)
        ground = Panel(theme.DIALOG, theme.CONTROL_EDGE)
        panel = Column(heading, *parts, gap=14, pad=(_MARGIN, 22), on=ground)
        self.lay_out(Column(Space(), panel.sized(width + 2 * _MARGIN), Space(), gap=6))

    def close_then(self, action: Action | None) -> None:
        self.app.pop()
        if action:
            action()


class Dialog(Overlay):
    """Closes, then does what was chosen. The first choice is the usual one; Esc takes none."""

    def __init__(
        self,
        app: Shell,
        title: str,
        message: str,
        choices: Sequence[Choice] = ((_OK, None),),
        on_cancel: Action | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.message, self.choices, self.on_cancel = title, message, choices, on_cancel

    def build(self) -> None:
        buttons = [
            Button(label, partial(self.close_then, action), primary=not at)
            for at, (label, action) in enumerate(self.choices)
        ]
        widest = max(each.wide(Ruler.of(self)) for each in buttons)
        rows = ceil(len(buttons) / max(self.px(_WIDTH + GAP) // (widest + self.px(GAP)), 1))
        message = Column(Label(self.message), pad=(0, 3)) if self.message else None
        self.show(self.title, message, grid(buttons, ceil(len(buttons) / rows)))

    def back(self) -> None:
        self.close_then(self.on_cancel)


class NamePrompt(Overlay):
    """Asks for a name. `objection` says what is wrong with one, if anything is."""

    def __init__(
        self,
        app: Shell,
        title: str,
        name: str,
        on_name: Callable[[str], object],
        objection: Callable[[str], str | None] = lambda _name: None,
    ) -> None:
        super().__init__(app)
        self.title, self.name, self.on_name, self.objection = title, name, on_name, objection

    def build(self) -> None:
        field = TextField(_("Name"), self.name, self._type, on_enter=self._accept)
        self._problem = Label("", 14, theme.BAD).sized(height=40)
        buttons = Button(_OK, self._accept, primary=True), Button(_("Cancel"), self.back)
        self.show(self.title, Column(field, self._problem, grid(buttons, 2), gap=2), width=440)

    def _type(self, name: str) -> None:
        self.name, self._problem.label = name, ""

    def _accept(self) -> None:
        name = text.say(self.name).strip()
        if problem := self.objection(name) if look_of(name) else _("Type a name first."):
            self._problem.label = problem
        else:
            self.app.pop()
            self.on_name(name)


class KeyList(Overlay):
    def __init__(self, app: Shell, keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(app)
        self._listed = [*keys, ("F11", _("Full screen")), ("F1, ?", _("This list"))]

    def build(self) -> None:
        rows = [
            Row(
                Row(Label(key, 14, bold=True, align="centre").grow(), pad=(10, 3), on=_key_cap()),
                Label(meaning, 15).sized(width=0).grow(),
            )
            for key, meaning in self._listed
        ]
        half = ceil(len(rows) / 2)
        parts = [rows] if len(rows) <= 12 else [rows[:half], rows[half:]]
        columns = grid((Column(*aligned(each), gap=6) for each in parts), len(parts))
        close = Button(_("Close"), self.back, primary=True).sized(160)
        self.show(_("Keys"), columns, close, width=540 if len(parts) == 1 else 940)


def _key_cap() -> Panel:
    return Panel(theme.CONTROL, theme.CONTROL_EDGE, 6)
