"""What the command line calls to open the game."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from game.storage.home import Home
from game.storage.record import read_record
from game.ui.app import App
from game.ui.scenes import routes


def play(path: Path | None) -> None:
    """Open the game, at a copy of this record if there is one. A bad one raises RecordError."""
    record = read_record(path) if path else None
    app = App(Home())
    app.run(first=(lambda: routes.play_new(app, record)) if record else None)


def screenshot(path: Path, out: Path, size: tuple[int, int]) -> None:
    """Draw a record's table to a picture, with no display and none of the player's files."""
    from game.ui.scenes.table import TableScene

    record = read_record(path)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as scratch, closing(App(Home(Path(scratch)), size)) as app:
        table = TableScene(app, app.profile.matches.create(record))
        app.start(table)
        table.settle()
        picture = pygame.Surface(size)
        table.paint(picture, ring=False)
    pygame.image.save(picture, out)
