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
from game.ui.shell.layout import Column, Part, Row, Ruler, Space, grid
from game.ui.shell.widgets.display import Label, Picture
from game.words import _

_ACROSS = 3
_TALLEST_CARD = 144
_PAGE = 700, 426  # the room under a chapter's title


class RulesPage(Paged):
    def __init__(self, app: App, rules: Rules, seats: int) -> None:
        super().__init__(app)
        self._note = _("{rules}, for {seats}", rules=title_of(rules), seats=seats)
        self.chapters = rule_book.chapters(rules, seats)

    def build(self) -> None:
        pages = [(each, page) for each in self.chapters for page in self._pages_of(each)]
        firsts = {each.title: at for at, (each, _page) in reversed(list(enumerate(pages)))}
        ((chapter, parts),) = self.paginate(pages, 1)
        tabs = (
            tab(each.title, partial(self.turn_to, firsts[each.title]), each is chapter).sized(
                height=46
            )
            for each in self.chapters
        )
        page = panel(Label(chapter.title, 22, theme.GOLD, bold=True), *parts, pad=(24, 14))
        contents = panel(*tabs, gap=6, pad=(12, 14)).sized(216)
        body = Row(contents, page.sized(0).grow(), gap=12)
        self.show(
            heading(_("Rules"), self._note), body, self.pager() if pages[len(firsts) :] else None
        )

    def _pages_of(self, chapter: rule_book.Chapter) -> list[list[Part]]:
        """A chapter runs on to another page, rather than have its text made smaller."""
        parts: list[Part] = [Label(paragraph) for paragraph in chapter.paragraphs]
        parts += [self._examples(chapter.examples).grow()] if chapter.examples else []
        ruler, (width, height) = Ruler.of(self), map(self.px, _PAGE)
        pages: list[list[Part]] = [[]]
        for part in parts:
            if pages[-1] and Column(*pages[-1], part, gap=8).tall(ruler, width) > height:
                pages.append([])
            pages[-1].append(part)
        return pages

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
        return Column(picture, caption.sized(height=48), gap=6)
