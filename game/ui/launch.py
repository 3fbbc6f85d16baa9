"""What the command line calls to open the game. No scene but the title is loaded ahead of need."""

import os
import stat
import sys
import tempfile
import traceback
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.storage.format.record import read_record
from game.storage.profiles.home import Home, usual_root
from game.storage.reports import log_error
from game.ui.app import App
from game.ui.scenes.title import Title
from game.ui.shell.canvas import Canvas
from game.ui.shell.frames import spare_the_frames
from game.ui.shell.text import say
from game.ui.shell.window import TITLE
from game.words import _, sentences

if TYPE_CHECKING:
    from game.host.thinker import Thinker


def open_app(
    home: Home, size: tuple[int, int] | None = None, thinker: "Thinker | None" = None
) -> App:
    """At the title."""
    app = App(home, _open_file, _ask_before_quitting, size, thinker)
    app.start(Title(app))
    return app


def _open_file(app: App, path: Path) -> None:
    from game.ui.scenes.library.importing import open_file

    open_file(app, path)


def _ask_before_quitting(app: App) -> None:
    from game.ui.scenes.tables.unsaved import ask_before_quitting

    ask_before_quitting(app)


def play(path: Path | None) -> None:
    """Open the game, at a copy of this record if there is one.

    A bad one raises RecordError; or, with no console to say so on, is refused in a dialog.
    """
    try:
        _play(path)
    except SystemExit as stopped:
        if not _has_console():
            with suppress(pygame.error):  # with no display either, nothing is left to try
                pygame.display.message_box(TITLE, str(stopped), "error")
        raise


def _has_console() -> bool:
    """An app that is started from the desktop has no standard error, or one that nobody reads."""
    stream = sys.__stderr__
    if stream and getattr(sys, "frozen", False):
        return stream.isatty() or stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    return stream is not None


def _play(path: Path | None) -> None:
    record = read_record(path) if path and _has_console() else None
    try:
        app = open_app(Home())
    except pygame.error as error:
        raise SystemExit(
            say(_("Rummy 500 can't open its window: {reason}.", reason=str(error)))
        ) from None
    except Exception as error:
        log = log_error(usual_root(), "".join(traceback.format_exception(error)), None)
        why = _("A report is in {path}", path=log) if log else str(error)
        raise SystemExit(say(sentences(_("Rummy 500 can't start."), why))) from None

    def first() -> None:
        if not path:
            app.draw()
        # What a table needs is loaded while the player reads the title, so that no click waits.
        import filelock  # noqa: F401

        from game.ui.scenes.match_table import play_new

        spare_the_frames()
        if record:
            play_new(app, record)
        elif path:
            _open_file(app, path)

    app.run(first)


def screenshot(path: Path, out: Path, size: tuple[int, int]) -> None:
    """Draw a record's table to a picture, with no display and none of the player's files."""
    from game.ui.scenes.match_table import MatchTable

    record = read_record(path)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(open_app(Home(Path(scratch)), size)) as app,
    ):
        table = MatchTable(app, app.profile.matches.create(record))
        app.start(table)
        table.settle()
        canvas = Canvas(size)
        table.paint(canvas, ring=False)
    pygame.image.save(canvas.picture(), out)
