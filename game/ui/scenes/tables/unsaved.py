"""Moves that the disk has refused: saving them elsewhere, and asking before they are lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.errors import StorageError
from game.ui.app import App
from game.ui.scenes.file_browser import FileBrowser
from game.ui.shell.dialogs import Choice, Dialog
from game.words import _, joined, ngettext


class QuitQuestion(Dialog):
    def __init__(self, app: App) -> None:
        message = ngettext(
            "The latest moves of {n} match can't be saved: {cause}. "
            "If you quit now, they are lost.",
            "The latest moves of {n} matches can't be saved: {cause}. "
            "If you quit now, they are lost.",
            len(app.home.at_risk()),
            cause=app.home.trouble,
        )
        choices: list[Choice] = [
            (_("Save elsewhere"), partial(save_elsewhere, app, app.quit)),
            (_("Don't quit"), None),
            (_("Quit anyway"), app.stop),
        ]
        super().__init__(app, _("Quit without saving?"), message, choices)


def ask_before_quitting(app: App) -> None:
    if not isinstance(app.scene, QuitQuestion):  # closing the window sends two events
        app.push(QuitQuestion(app))


def save_elsewhere(app: App, then: Callable[[], object] = lambda: None) -> None:
    def save(folder: Path) -> None:
        try:
            paths = [str(each.export(folder)) for each in app.home.at_risk()]
        except StorageError as error:
            again = (_("Choose another folder…"), partial(save_elsewhere, app, then))
            app.push(
                Dialog(app, _("That didn't work either"), str(error), [again, (_("Cancel"), None)])
            )
        else:
            message = joined("\n", [_("To play on later, use Import under Matches."), *paths])
            app.push(Dialog(app, _("Saved"), message, [(_("OK"), then)]))

    app.push(FileBrowser(app, _("Save in another place"), save, folder_label=_("Save here")))
