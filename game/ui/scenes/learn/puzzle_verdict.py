"""What a puzzle came to, and why."""

from collections.abc import Sequence
from functools import partial

from game.engine.cards import HIDDEN
from game.progress.dilemmas import Line, Verdict
from game.ui import card_pictures
from game.ui.app import App
from game.ui.art.metrics import CardSize
from game.ui.avatars import Likeness, avatar
from game.ui.shell import theme
from game.ui.shell.dialogs import Choice, Overlay
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _, joined

_CARD, _WIDTH = 62, 860


class PuzzleVerdict(Overlay):
    def __init__(
        self, app: App, verdict: Verdict, face: Likeness, tally: str, ways: Sequence[Choice]
    ) -> None:
        """The last of the `ways` is the main one."""
        super().__init__(app)
        self._verdict, self._face, self._tally, self._ways = verdict, face, tally, ways

    def build(self) -> None:
        verdict = self._verdict
        face = Picture(
            lambda room: avatar(
                self._face, min(room), "delighted" if verdict.is_right else "thinking"
            )
        )
        words = Column(
            Space(),
            Label(verdict.headline, 32, theme.GOLD, bold=True),
            Label(self._tally, 15) if self._tally else None,
            Space(),
            gap=0,
        )
        buttons = [Button(label, partial(self.close_then, action)) for label, action in self._ways]
        buttons[-1].primary = True
        panel = Column(
            Row(face.sized(84, 84), words.sized(0).grow(), gap=16),
            *map(self._line, verdict.lines),
            Label(verdict.note, 13, theme.MUTED) if verdict.note else None,
            grid(buttons, len(buttons)),
            gap=8,
            pad=(22, 14),
            on=Panel(theme.DIALOG, theme.GOLD if verdict.is_right else theme.CONTROL_EDGE),
        )
        width = _WIDTH if any(line.facts for line in verdict.lines) else _WIDTH * 0.75
        self.lay_out(Column(Space(), panel.sized(width), Space(), gap=0))
        self.focus = buttons[-1]

    def _line(self, line: Line) -> Part:
        size, cards = CardSize.of(self.px(_CARD)), line.cards or (HIDDEN,)
        picture = Picture(lambda room: card_pictures.row(cards, size, room[0], self.settings))
        mark = joined(" · ", (_("Your choice") if line.is_chosen else "", line.mark))
        head = Row(
            Label(line.title, 16, bold=True).sized(0).grow(),
            Label(mark, 14, theme.GOOD if line.is_best else theme.BAD, bold=True),
        )
        words = Column(Space(), head, Label(line.facts, 14) if line.facts else None, Space(), gap=0)
        return Row(
            picture.sized(170 if line.facts else 300, _CARD),
            words.sized(0).grow(),
            gap=14,
            pad=(12, 6),
            on=Panel(theme.CONTROL, theme.GOOD if line.is_best and line.mark else None, 10),
        )
