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
from game.ui.shell.widgets import Button, Label, Panel, Picture, Tile, controls, display
from game.words import _


@contextmanager
def explaining(app: App, title: str) -> Iterator[None]:
    """Tell the player, under this title, if storage refuses."""
    try:
        yield
    except StorageError as error:
        app.push(Dialog(app, title, str(error)))


T = TypeVar("T")
Place = tuple[float, float, float, float]

LEFT, RIGHT = 24, 1000
TOP, BOTTOM = 70, 566
FOOT, BUTTON = 580, 44

_BACK = _("Back")
_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


def heading(title: str, note: str = "", *beside: Part | None) -> Row:
    """A page's title, with a note and any other parts at the right."""
    name = display.Label(title, 30, theme.GOLD, bold=True)
    aside = display.Label(note, align="right").grow()
    return Row(name, aside, *beside, pad=(4, 0)).sized(height=48)


def panel(
    *parts: Part | None, gap: float = 8, pad: float | tuple[float, float] = (18, 12)
) -> Column:
    return Column(*parts, gap=gap, pad=pad, on=display.Panel())


def caption(words: str) -> display.Label:
    return display.Label(words, 17, theme.GOLD, bold=True)


def explained(name: str, line: str) -> Column:
    """A setting's name, with a line about it below. It takes the spare width of its row."""
    words = display.Label(name), display.Label(line, 13, theme.MUTED)
    return Column(Space(), *words, Space(), gap=0).sized(width=0).grow()


def tab(title: str, action: Callable[[], object], chosen: bool, *beside: Part) -> Row:
    """One of a column of headings to choose from."""
    name = display.Label(title, colour=theme.GOLD if chosen else theme.IVORY, bold=chosen)
    return Row(name.grow(), *beside, pad=(14, 2), on=controls.Tile(title, action, chosen))


def portrait(face: Likeness, side: float) -> display.Picture:
    return display.Picture(lambda size: avatar(face, min(size))).sized(side, side)


def nothing_yet(message: str, character: str) -> Row:
    """In place of an empty list or chart, a character says what will fill it."""
    face = likeness_of(seat_for(character), theme.SEATS[1])
    speaker = display.Picture(lambda size: avatar(face, min(size), "thinking")).sized(190, 190)
    words = display.Label(message, 17, theme.INK).grow()
    bubble = Row(words, pad=(20, 6), on=display.Panel(theme.IVORY, None)).sized(430, 110)
    return Row(Space(), speaker, bubble, Space(), gap=24).grow()


class Page(AppScene):
    def show(self, head: Part, body: Part, *foot: Part | None, back: str | None = _BACK) -> None:
        """Lay out the page. The foot's parts end at the right, and `back` is at its left."""
        leave = controls.Button(back, self.back) if back else None
        for part in (leave, *foot):
            if isinstance(part, controls.Button):
                part.narrowest = 130 if part is leave else 160
                part.key = part.key or part.on_press
        gap = None if any(part and part.weight for part in foot) else Space()
        last = Row(leave, gap, *foot).sized(height=44)
        body = Column(body.grow(), last, gap=14)
        self.lay_out(Column(head, body.grow(), gap=8, pad=(24, 14)))
        self.widgets.sort(key=lambda widget: widget is leave)  # Tab comes to it last

    # Fixed boxes, for the scenes that don't yet use `show`.

    def heading(self, title: str, note: str = "") -> None:
        width = 520 if note else 972
        Label(self, self.box(LEFT + 4, 14, width, 48), title, 30, theme.GOLD, bold=True)
        if note:
            Label(self, self.box(556, 18, 440, 46), note, align="right")

    def panel(self, left: float = LEFT, right: float = RIGHT) -> None:
        Panel(self, self.box(left, TOP, right - left, BOTTOM - TOP))

    def caption(self, x: float, y: float, width: float, caption: str) -> None:
        Label(self, self.box(x, y, width, 26), caption, 17, theme.GOLD, bold=True)

    def explained(self, x: float, y: float, width: float, name: str, line: str) -> None:
        """A setting's name, with a line about it below."""
        Label(self, self.box(x, y, width, 23), name)
        Label(self, self.box(x, y + 21, width, 20), line, 13, theme.MUTED)

    def nothing_yet(self, message: str, character: str) -> None:
        """In place of an empty list or chart, a character says what will fill it."""
        face = avatar(likeness_of(seat_for(character), theme.SEATS[1]), self.px(190), "thinking")
        Picture(self, self.box(190, 230, 190, 190), face)
        Panel(self, self.box(404, 270, 430, 110), theme.IVORY, None)
        Label(self, self.box(424, 276, 390, 98), message, 17, theme.INK)

    def tab(self, place: Place, title: str, action: Callable[[], object], chosen: bool) -> None:
        """One of a column of headings to choose from."""
        x, y, width, height = place
        Tile(self, self.box(*place), title, action, chosen)
        colour = theme.GOLD if chosen else theme.IVORY
        Label(self, self.box(x + 14, y, width - 22, height), title, colour=colour, bold=chosen)

    def footer(
        self,
        *buttons: tuple[str, Callable[[], object]],
        back: str | None = _BACK,
        primary: bool = True,
        width: float = 170,
    ) -> list[Button]:
        """Buttons that end at the right, the last one primary, and at the left one to go back."""
        made = []
        for index, (label, action) in enumerate(buttons):
            after = len(buttons) - 1 - index
            rect = self.box(RIGHT - width - after * (width + 10), FOOT, width, BUTTON)
            made.append(
                Button(self, rect, label, action, primary=primary and not after, key=action)
            )
        if back:
            Button(self, self.box(LEFT, FOOT, 130, BUTTON), back, self.back)
        return made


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

    def pager(self, rect: pygame.Rect | None = None) -> Part | None:
        """A stepper for the page's foot, if there is more than one page."""
        if self._pages == 1:
            return None
        pages = {
            at: _("Page {page} of {pages}", page=at + 1, pages=self._pages)
            for at in range(self._pages)
        }
        stepper = controls.Stepper(_("Page"), pages, self.page, self.turn_to)
        return stepper.place(self, rect) if rect else stepper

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
