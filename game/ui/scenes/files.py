"""Choosing a record to import, or a folder to export to."""

# Unlike Path's methods, these don't raise on a forbidden folder, a long name or an unknown ~user.
# ruff: noqa: PTH111, PTH112, PTH113

import os.path
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from game.ui.app import App
from game.ui.scenes.page import FOOT, TOP, Paged
from game.ui.shell import theme
from game.ui.shell.widgets import Button, Label, TextField, Tile

_ROWS, _COLUMNS = 8, 2


class Browser(Paged):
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
            "Home": Path.home(),
            "Desktop": platformdirs.user_desktop_path(),
            "Documents": platformdirs.user_documents_path(),
            "Downloads": platformdirs.user_downloads_path(),
        }
        self.folder, self._typed = Path.home(), str(Path.home())
        self._listing: list[tuple[bool, Path]] = []
        if self._list(self._places["Documents"]):
            self._list(Path.home())

    def _list(self, folder: Path) -> str | None:
        """Show that folder, or say why not."""
        try:
            listing = [(not os.path.isdir(path), path) for path in folder.iterdir()]
        except OSError as error:
            return f"{folder} can't be opened: {error.strerror}."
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
        self.heading(self.title, "" if self.folder_label else "Or drop the file on this window")
        self.panel()
        Button(self, self.box(42, TOP + 16, 150, 40), "Up a folder", self._up)
        field = self.box(204, TOP + 16, 778, 40)
        TextField(self, field, "Path", self._typed, self._type, limit=1000, on_enter=self._go)
        places = [(name, path) for name, path in self._places.items() if os.path.isdir(path)]
        for index, (name, path) in enumerate(places):
            rect = self.box(42, TOP + 72 + index * 51, 150, 44)
            Button(self, rect, name, partial(self._open, path))
        for index, (is_file, path) in enumerate(self.paginate(self._listing, _ROWS * _COLUMNS)):
            column, row = divmod(index, _ROWS)
            x, y = 204 + column * 393, TOP + 72 + row * 51
            tile = Tile(self, self.box(x, y, 385, 44), path.name, partial(self._open, path))
            tile.enabled = not (is_file and self.folder_label)
            Label(self, self.box(x + 14, y + 8, 290, 28), path.name, bold=not is_file)
            kind = "record" if is_file else "folder"
            Label(self, self.box(x + 310, y, 62, 44), kind, 13, theme.MUTED, align="right")
        if not self._listing:
            nothing = "No folders or records here."
            Label(self, self.box(204, 280, 778, 60), nothing, 18, theme.MUTED, align="centre")
        self.pager(self.box(412, FOOT, 200, 44))
        self.footer(*[(self.folder_label, self._here)] if self.folder_label else (), back="Cancel")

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
