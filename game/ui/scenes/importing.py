"""Bringing in a record from elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.errors import NewerFormatError, StorageError
from game.ui.app import App
from game.ui.scenes.match_table import resume
from game.ui.scenes.refusals import explaining
from game.ui.shell.dialogs import Choice, Dialog


def import_file(app: App, path: Path, then: Callable[[str], object]) -> None:
    """Copy a record into the profile, or offer to recover it, and pass on the match's id."""

    def recover() -> None:
        with explaining(app, "Nothing could be recovered"):
            then(app.profile.matches.recover_file(path))

    try:
        match_id = app.profile.matches.import_file(path)
    except StorageError as error:
        choices: list[Choice] = [("OK", None)]
        if not isinstance(error, NewerFormatError):
            choices.append(("Recover what is good", recover))
        app.push(Dialog(app, "That file can't be opened", str(error), choices))
    else:
        then(match_id)


def open_file(app: App, path: Path) -> None:
    import_file(app, path, partial(resume, app))
