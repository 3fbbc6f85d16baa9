"""What the command line calls to open the game."""

import os
import sys
import tempfile
import traceback
from contextlib import closing
from pathlib import Path

import pygame

from game.host.thinker import Thinker
from game.storage.home import Home
from game.storage.record import read_record
from game.ui.app import App
from game.ui.scenes.importing import open_file
from game.ui.scenes.match_table import MatchTable, play_new
from game.ui.scenes.title import Title


def open_app(
    home: Home, size: tuple[int, int] | None = None, thinker: Thinker | None = None
) -> App:
    """At the title."""
    app = App(home, open_file, size, thinker)
    app.start(Title(app))
    return app


def play(path: Path | None) -> None:
    """Open the game, at a copy of this record if there is one.

    A bad one raises RecordError; or, with no console to say so on, is refused in a dialog.
    """
    record = read_record(path) if path and sys.__stderr__ else None
    home = Home()
    try:
        app = open_app(home)
    except pygame.error:
        raise
    except Exception as error:
        log = home.log_error("".join(traceback.format_exception(error)), None)
        raise SystemExit(
            f"Rummy 500 can't start. {f'A report is in {log}' if log else error}"
        ) from None

    def first() -> None:
        if record:
            play_new(app, record)
        elif path:
            open_file(app, path)

    app.run(first)


def screenshot(path: Path, out: Path, size: tuple[int, int]) -> None:
    """Draw a record's table to a picture, with no display and none of the player's files."""
    record = read_record(path)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(open_app(Home(Path(scratch)), size)) as app,
    ):
        table = MatchTable(app, app.profile.matches.create(record))
        app.start(table)
        table.settle()
        picture = pygame.Surface(size)
        table.paint(picture, ring=False)
    pygame.image.save(picture, out)
