"""The frame that the menus share: a heading, panels on the felt, and buttons along the foot."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import TypeVar

import pygame

from game.model.casting import seat_for
from game.storage.errors import StorageError
from game.ui.app import App, AppScene
from game.ui.avatars import Likeness, avatar, likeness_of
from game.ui.shell import theme
from game.ui.shell.dialogs import Dialog
from game.ui.shell.layout import Column, Part, Row, Space
from game.ui.shell.scene import MENU_KEYS
from game.ui.shell.widgets.controls import Button, Stepper, Tile
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _


@contextmanager
def explaining(app: App, title: str) -> Iterator[None]:
    """Tell the player, under this title, if storage refuses."""
    try:
        yield
    except StorageError as error:
        app.push(Dialog(app, title, str(error)))


T = TypeVar("T")

_BACK = _("Back")
_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


def heading(title: str, note: str = "", *beside: Part | None) -> Row:
    """A page's title, with a note and any other parts at the right."""
    name = Label(title, 30, theme.GOLD, bold=True)
    aside = Label(note, align="right").grow()
    return Row(name, aside, *beside, pad=(4, 0)).sized(height=48)


def panel(
    *parts: Part | None, gap: float = 8, pad: float | tuple[float, float] = (18, 12)
) -> Column:
    return Column(*parts, gap=gap, pad=pad, on=Panel())


def caption(words: str) -> Label:
    return Label(words, 17, theme.GOLD, bold=True)


def explained(name: str, line: str) -> Column:
    """A setting's name, with a line about it below. It takes the spare width of its row."""
    words = Label(name), Label(line, 13, theme.MUTED)
    return Column(Space(), *words, Space(), gap=0).sized(width=0).grow()


def tab(title: str, action: Callable[[], object], chosen: bool, *beside: Part) -> Row:
    """One of a column of headings to choose from."""
    name = Label(title, colour=theme.GOLD if chosen else theme.IVORY, bold=chosen)
    return Row(name.grow(), *beside, pad=(14, 2), on=Tile(title, action, chosen))


def portrait(face: Likeness, side: float) -> Picture:
    return Picture(lambda size: avatar(face, min(size))).sized(side, side)


def face_tile(tile: Tile, face: Likeness, side: float, *below: Part) -> Column:
    """A face to choose. One that can't be chosen is faint."""

    def draw(size: tuple[int, int]) -> pygame.Surface:
        picture = avatar(face, min(size)).copy()
        picture.set_alpha(255 if tile.enabled else 70)
        return picture

    return Column(Picture(draw).sized(side, side), *below, gap=0, pad=(2, 6), on=tile)


def option(title: str, action: Callable[[], object], chosen: bool, size: float = 16) -> Row:
    """One of a row of choices, which are all in sight."""
    name = Label(title, size, theme.GOLD if chosen else theme.IVORY, bold=True, align="centre")
    return Row(name.grow(), pad=(6, 0), on=Tile(title, action, chosen, key=title)).sized(height=44)


def nothing_yet(message: str, character: str) -> Row:
    """In place of an empty list or chart, a character says what will fill it."""
    face = likeness_of(seat_for(character), theme.SEATS[1])
    speaker = Picture(lambda size: avatar(face, min(size), "thinking")).sized(190, 190)
    words = Label(message, 17, theme.INK).grow()
    bubble = Row(words, pad=(20, 6), on=Panel(theme.IVORY, None)).sized(430, 110)
    return Row(Space(), speaker, bubble, Space(), gap=24).grow()


class Page(AppScene):
    def show(self, head: Part, body: Part, *foot: Part | None, back: str | None = _BACK) -> None:
        """Lay out the page. The foot's parts end at the right, and `back` is at its left."""
        leave = Button(back, self.back) if back else None
        for part in (leave, *foot):
            if isinstance(part, Button):
                part.narrowest = 130 if part is leave else 160
                part.key = part.key or part.on_press
        gap = None if any(part and part.weight for part in foot) else Space()
        last = Row(leave, gap, *foot).sized(height=44)
        body = Column(body.grow(), last, gap=14)
        self.lay_out(Column(head, body.grow(), gap=8, pad=(24, 14)))
        self.widgets.sort(key=lambda widget: widget is leave)  # Tab comes to it last


class Paged(Page):
    """A page of a long list, turned by a stepper, the wheel or the page keys."""

    keys: Sequence[tuple[str, str]] = (
        *MENU_KEYS,
        (_("Page Up, Down"), _("Turn the page; so does the mouse wheel")),
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self._pages = 1

    def paginate(self, items: Sequence[T], each: int) -> Sequence[T]:
        """The items on this page."""
        self._pages = max(ceil(len(items) / each), 1)
        self.page = min(self.page, self._pages - 1)
        return items[self.page * each : (self.page + 1) * each]

    def pager(self) -> Part | None:
        """A stepper for the page's foot, if there is more than one page."""
        if self._pages == 1:
            return None
        pages = {
            at: _("Page {page} of {pages}", page=at + 1, pages=self._pages)
            for at in range(self._pages)
        }
        return Stepper(_("Page"), pages, self.page, self.turn_to)

    def turn_to(self, page: int) -> None:
        if 0 <= page < self._pages and page != self.page:
            self.page = page
            self.refresh()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.turn_to(self.page + (-1 if event.y > 0 else 1))
        elif event.type == pygame.KEYDOWN and event.key in _TURNS:
            self.turn_to(self.page + _TURNS[event.key])
        else:
            return False
        return True
