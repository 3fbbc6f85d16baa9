"""Telling the player what storage would not do."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.storage.errors import StorageError
from game.ui.app import App
from game.ui.shell.dialogs import Dialog


@contextmanager
def explaining(app: App, title: str) -> Iterator[None]:
    """Tell the player, under this title, if storage refuses."""
    try:
        yield
    except StorageError as error:
        app.push(Dialog(app, title, str(error)))
