"""The ways from the menus to the table. Its scenes are imported late: they import the menus."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.match import Match
from game.storage.errors import NewerFormatError, StorageError
from game.storage.record import Record
from game.ui.dialog import Choice, Dialog

if TYPE_CHECKING:
    from game.storage.matches import Save
    from game.ui.app import App

_DEAL_NUMBERS = range(10**8, 10**9)


def deal_number() -> int:
    return random.choice(_DEAL_NUMBERS)


def rematch(record: Record, seed: int | None = None) -> Record:
    """The same players and rules again, with new cards unless a deal number is given."""
    seed = deal_number() if seed is None else seed
    return Record(Match.new(record.match.rules, record.match.seats, seed), record.seats)


def play_new(app: App, record: Record) -> None:
    _sit_down(app, app.profile.matches.create(record))


@contextmanager
def explaining(app: App, title: str) -> Iterator[None]:
    """Tell the player, under this title, if storage refuses."""
    try:
        yield
    except StorageError as error:
        app.push(Dialog(app, title, str(error)))


def resume(app: App, match_id: str) -> None:
    with explaining(app, "That match can't be opened"):
        _sit_down(app, app.profile.matches.open(match_id))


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


def review(app: App, record: Record, round_index: int | None = None) -> None:
    from game.ui.scenes.review import ReviewScene

    app.push(ReviewScene(app, record, round_index))


def learn(app: App) -> None:
    from game.ui.scenes.tutorial import Tutorial

    app.push(Tutorial(app))


def _sit_down(app: App, save: Save) -> None:
    from game.ui.scenes.table import TableScene

    app.thinker.warm_up()
    app.start(TableScene(app, save))
