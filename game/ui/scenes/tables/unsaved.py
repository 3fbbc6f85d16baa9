"""Moves that the disk has refused: saving them elsewhere, and asking before they are lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.errors import StorageError
from game.ui.app import App
from game.ui.scenes.files import Browser
from game.ui.shell.dialogs import Choice, Dialog
from game.words.numbers import plural


class QuitQuestion(Dialog):
    def __init__(self, app: App) -> None:
        matches = plural(len(app.home.at_risk()), "match", "matches")
        message = (
            f"The latest moves of {matches} can't be saved: {app.home.trouble}. "
            "If you quit now, they are lost."
        )
        choices: list[Choice] = [
            ("Save elsewhere", partial(save_elsewhere, app, app.quit)),
            ("Don't quit", None),
            ("Quit anyway", app.stop),
        ]
        super().__init__(app, "Quit without saving?", message, choices)


def ask_before_quitting(app: App) -> None:
    if not isinstance(app.scene, QuitQuestion):  # closing the window sends two events
        app.push(QuitQuestion(app))


def save_elsewhere(app: App, then: Callable[[], object] = lambda: None) -> None:
    def save(folder: Path) -> None:
        try:
            paths = [str(each.export(folder)) for each in app.home.at_risk()]
        except StorageError as error:
            again = ("Choose another folder…", partial(save_elsewhere, app, then))
            app.push(Dialog(app, "That didn't work either", str(error), [again, ("Cancel", None)]))
        else:
            message = "\n".join(["To play on later, use Import under Matches.", *paths])
            app.push(Dialog(app, "Saved", message, [("OK", then)]))

    app.push(Browser(app, "Save in another place", save, folder_label="Save here"))
