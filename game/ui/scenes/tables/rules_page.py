"""The rules of one match, a chapter at a time."""

from functools import partial

import pygame

from game.engine.rules import Rules, title_of
from game.seat.text import rule_book
from game.ui import card_pictures
from game.ui.app import App
from game.ui.art.metrics import CardSize
from game.ui.scenes.page import Paged, heading, panel, tab
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.display import Label, Picture
from game.words import _

_ACROSS = 3
_TALLEST_CARD = 144


class RulesPage(Paged):
    def __init__(self, app: App, rules: Rules, seats: int) -> None:
        super().__init__(app)
        self._note = _("{rules}, for {seats}", rules=title_of(rules), seats=seats)
        self.chapters = rule_book.chapters(rules, seats)

    def build(self) -> None:
        (chapter,) = self.paginate(self.chapters, 1)
        tabs = (
            tab(each.title, partial(self.turn_to, at), each is chapter).sized(height=46)
            for at, each in enumerate(self.chapters)
        )
        page = panel(
            Label(chapter.title, 22, theme.GOLD, bold=True),
            *(Label(paragraph) for paragraph in chapter.paragraphs),
            self._examples(chapter.examples).grow(),
            pad=(24, 14),
        )
        contents = panel(*tabs, gap=6, pad=(12, 14)).sized(216)
        self.show(heading(_("Rules"), self._note), Row(contents, page.grow(), gap=12))

    def _examples(self, examples: tuple[rule_book.Example, ...]) -> Part:
        """They take what the text leaves, which is never nothing."""
        pictures = grid(map(self._example, examples), min(len(examples), _ACROSS), gap=0)
        return Column(Space(), pictures, Space(), gap=3).sized(height=120)

    def _example(self, example: rule_book.Example) -> Part:
        def cards(room: tuple[int, int]) -> pygame.Surface:
            size = CardSize.of(room[1], self.settings.large_indices)
            return card_pictures.row(example.cards, size, room[0] - self.px(26), self.settings)

        colour = theme.IVORY if example.allowed else theme.BAD
        caption = Label(example.caption, 15, colour, align="centre", top=True)
        picture = Column(Picture(cards).sized(height=_TALLEST_CARD))  # shrinks if it must
        return Column(picture, caption.sized(height=38), gap=6)
