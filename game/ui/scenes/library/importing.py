"""Bringing in a record from elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.progress import rating
from game.storage.errors import RecordError
from game.storage.recovery.salvage import Recovery
from game.ui.app import App
from game.ui.scenes.match_table import resume
from game.ui.scenes.page import explaining
from game.ui.shell.dialogs import Choice, Dialog
from game.words import _, joined, sentences


def import_file(app: App, path: Path, then: Callable[[str], object]) -> None:
    """Copy a record into the profile, or offer to recover it, and pass on the match's id."""

    def recover() -> None:
        with explaining(app, _("Nothing could be recovered")):
            match_id, recovery = app.profile.matches.recover_file(path)
            tell_of_recovery(app, recovery, partial(then, match_id))

    rating.carry_over(app.profile)
    try:
        match_id = app.profile.matches.import_file(path)
    except RecordError as error:
        choices: list[Choice] = [(_("OK"), None)]
        if error.is_recoverable:
            choices.append((_("Recover what is good"), recover))
        app.push(Dialog(app, _("That file can't be opened"), str(error), choices))
    else:
        then(match_id)


def tell_of_recovery(app: App, recovery: Recovery, then: Callable[[], object]) -> None:
    lines = [recovery.extent, *recovery.guesses]
    if recovery.fault:
        lines.append(sentences(_("What follows could not be kept."), recovery.fault))
    message = joined("\n", lines)
    app.push(Dialog(app, _("The match is recovered"), message, [(_("OK"), then)], then))


def open_file(app: App, path: Path) -> None:
    import_file(app, path, partial(resume, app))
