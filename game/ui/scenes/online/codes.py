"""A link, shown as a QR code."""

from functools import partial

import pygame

from game.net.server.invitations import qr_rows
from game.ui.app import App
from game.ui.shell import clipboard, theme
from game.ui.shell.dialogs import Overlay
from game.ui.shell.layout import grid
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Picture
from game.words import _

_BORDER = 3


def qr_code(link: str) -> Picture:
    return Picture(lambda size: _drawn(link, min(size)))


def _drawn(link: str, side: int) -> pygame.Surface:
    """In whole pixels, as a camera needs it sharp."""
    rows = qr_rows(link)
    code = pygame.image.frombytes(bytes(map(int, "".join(rows))), (len(rows),) * 2, "P")
    code.set_palette([theme.IVORY, theme.INK])
    across = len(rows) + 2 * _BORDER
    dot = side // across
    picture = pygame.Surface((dot * across,) * 2, pygame.SRCALPHA)
    picture.fill(theme.IVORY)
    picture.blit(pygame.transform.scale_by(code, dot), (dot * _BORDER,) * 2)
    return picture


def copy_link(app: App, link: str) -> None:
    app.notify(_("The link is copied.") if clipboard.copy(link) else clipboard.BUSY)


class LinkDialog(Overlay):
    app: App

    def __init__(self, app: App, title: str, about: str, link: str) -> None:
        super().__init__(app)
        self._title, self._about, self._link = title, about, link

    def build(self) -> None:
        close = Button(_("Close"), self.back, primary=True)
        copy = Button(_("Copy the link"), partial(copy_link, self.app, self._link))
        code = qr_code(self._link).sized(height=280)
        self.show(self._title, Label(self._about), code, grid((close, copy), 2))


def show_invitation(app: App, link: str, invitation: str) -> None:
    about = _(
        "Point a phone's camera here, on the same Wi-Fi. The invitation is {code}.", code=invitation
    )
    app.push(LinkDialog(app, _("Invite somebody"), about, link))
