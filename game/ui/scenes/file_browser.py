"""Choosing a record to import, or a folder to export to."""

# Unlike Path's methods, these don't raise on a forbidden folder, a long name or an unknown ~user.
# ruff: noqa: PTH111, PTH112, PTH113

import os.path
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from game.storage.errors import cause
from game.ui.app import App
from game.ui.scenes.page import Paged, heading
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button, Tile
from game.ui.shell.widgets.display import Label, Panel
from game.ui.shell.widgets.text_field import TextField
from game.words import _, pgettext

_ROWS = 8


class FileBrowser(Paged):
    """Picks a file, or with `folder_label` the folder shown, by a button of that label."""

    def __init__(
        self,
        app: App,
        title: str,
        on_pick: Callable[[Path], object],
        folder_label: str | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.on_pick, self.folder_label = title, on_pick, folder_label
        self._places = {
            _("Home"): Path.home(),
            _("Desktop"): platformdirs.user_desktop_path(),
            _("Documents"): platformdirs.user_documents_path(),
            _("Downloads"): platformdirs.user_downloads_path(),
        }
        self.folder, self._typed = Path.home(), str(Path.home())
        self._listing: list[tuple[bool, Path]] = []
        if self._list(platformdirs.user_documents_path()):
            self._list(Path.home())

    def _list(self, folder: Path) -> str | None:
        """Show that folder, or say why not."""
        try:
            listing = [(not os.path.isdir(path), path) for path in folder.iterdir()]
        except OSError as error:
            return _("{folder} can't be opened: {reason}.", folder=folder, reason=cause(error))
        self._listing = sorted(
            (
                (is_file, path)
                for is_file, path in listing
                if not path.name.startswith(".") and (not is_file or path.suffix.lower() == ".json")
            ),
            key=lambda item: (item[0], item[1].name.casefold()),
        )
        self.folder, self._typed, self.page = folder, str(folder), 0
        return None

    def build(self) -> None:
        places = [
            Button(name, partial(self._open, path))
            for name, path in self._places.items()
            if os.path.isdir(path)
        ]
        side = Column(Button(_("Up a folder"), self._up), Space(0), *places, gap=8)
        field = TextField(_("Path"), self._typed, self._type, limit=1000, on_enter=self._go)
        tiles = [self._tile(*each) for each in self.paginate(self._listing, 2 * _ROWS)]
        listing: Part = grid((Column(*tiles[at : at + _ROWS], gap=7) for at in (0, _ROWS)), 2)
        if not tiles:
            listing = Label(_("No folders or records here."), 18, theme.MUTED, align="centre")
        main = Column(field, listing.grow(), gap=16).sized(width=0)
        self.show(
            heading(self.title, "" if self.folder_label else _("Or drop the file on this window")),
            Row(side, main.grow(), gap=12, pad=(18, 16), on=Panel()),
            Space(),
            self.pager(),
            Space(),
            Button(self.folder_label, self._here, primary=True) if self.folder_label else None,
            back=_("Cancel"),
        )

    def _tile(self, is_file: bool, path: Path) -> Part:
        tile = Tile(path.name, partial(self._open, path))
        tile.enabled = not (is_file and self.folder_label)
        name = Label(path.name, bold=not is_file).sized(0, 28).grow()
        kind = Label(pgettext("file", "record") if is_file else _("folder"), 13, theme.MUTED)
        return Row(name, kind, pad=(14, 0), on=tile).sized(height=44)

    def _type(self, typed: str) -> None:
        self._typed = typed

    def _typed_path(self) -> Path:
        return self.folder / os.path.expanduser(self._typed.strip())

    def _go(self) -> None:
        self._open(self._typed_path())

    def _up(self) -> None:
        self._open(self.folder.parent)

    def _here(self) -> None:
        if problem := self._list(self._typed_path()):
            self.app.notify(problem)
        else:
            self._pick(self.folder)

    def _open(self, path: Path) -> None:
        if os.path.isfile(path) and not self.folder_label:
            self._pick(path)
        elif problem := self._list(path):
            self.app.notify(problem)
        else:
            self.app.input.guard()
            self.refresh()

    def _pick(self, path: Path) -> None:
        self.app.pop()
        self.on_pick(path)
