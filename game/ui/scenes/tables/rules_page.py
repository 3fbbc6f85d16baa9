"""The rules of one match, a chapter at a time."""

from functools import partial
from math import ceil

from game.engine.rules import Rules, title_of
from game.seat.text import rule_book
from game.ui import card_pictures
from game.ui.app import App
from game.ui.art.metrics import CardSize
from game.ui.scenes.page import BOTTOM, LEFT, RIGHT, TOP, Paged
from game.ui.shell import text, theme
from game.ui.shell.widgets import Label, Picture

_SPLIT = 240
_X, _WIDTH = _SPLIT + 36, RIGHT - _SPLIT - 60
_ACROSS = 3


class RulesPage(Paged):
    def __init__(self, app: App, rules: Rules, seats: int) -> None:
        super().__init__(app)
        self._note = f"{title_of(rules)}, for {seats}"
        self.chapters = rule_book.chapters(rules, seats)

    def build(self) -> None:
        self.heading("Rules", self._note)
        self.panel(LEFT, _SPLIT)
        self.panel(_SPLIT + 12, RIGHT)
        (chapter,) = self.paginate(self.chapters, 1)
        for index, each in enumerate(self.chapters):
            place = (LEFT + 12, TOP + 14 + index * 52, _SPLIT - LEFT - 24, 46)
            self.tab(place, each.title, partial(self.turn_to, index), each is chapter)
        Label(self, self.box(_X, TOP + 12, _WIDTH, 34), chapter.title, 22, theme.GOLD, bold=True)
        y = TOP + 54.0
        for paragraph in chapter.paragraphs:
            lines = len(text.wrap(paragraph, self.px(16), self.px(_WIDTH)))
            height = lines * text.line_height(self.px(16)) / self.scale + 1
            Label(self, self.box(_X, y, _WIDTH, height), paragraph, top=True)
            y += height + 8
        self._examples(chapter.examples, y + 6)
        self.footer()

    def _examples(self, examples: tuple[rule_book.Example, ...], top: float) -> None:
        rows = ceil(len(examples) / _ACROSS)
        pitch = min((BOTTOM - 10 - top) / rows, 190)
        top += (BOTTOM - 10 - top - rows * pitch) / 2
        size = CardSize.of(self.px(pitch - 46), self.app.settings.large_indices)
        width = _WIDTH / min(len(examples), _ACROSS)
        for index, example in enumerate(examples):
            row, column = divmod(index, _ACROSS)
            x, y = _X + column * width, top + row * pitch
            picture = card_pictures.row(example.cards, size, self.px(width - 36), self.app.settings)
            Picture(self, self.box(x, y, width, pitch - 46), picture)
            colour = theme.IVORY if example.allowed else theme.BAD
            under = self.box(x, y + pitch - 42, width, 26)
            Label(self, under, example.caption, 15, colour, align="centre")
