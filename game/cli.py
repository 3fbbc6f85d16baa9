"""The `rummy` command. Each part imports what it needs, so only playing loads pygame."""

import argparse
import gc
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NoReturn

from game import __version__, console
from game.console import as_text
from game.engine.errors import RummyError
from game.engine.rules import PRESETS
from game.model.seats import LEVELS, PERSON
from game.storage.errors import StorageError, cause
from game.words import _, number

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those signals
_SMALLEST_PICTURE, _LARGEST_SIDE = (320, 200), 8192
_COMMANDS = ("play", "replay", "review", "arena", "serve")
_PNG, _JPEG, _BMP = b"\x89PNG\r\n", b"\xff\xd8\xff", b"BM"  # how such files start
_PICTURES = {".png": _PNG, ".jpg": _JPEG, ".jpeg": _JPEG, ".bmp": _BMP}
_MOST_DEALS = 1_000_000
_OBJECTS_LOADED = 1_000_000  # more than starting makes: nearly all are kept, so none is collected
_OF_ARGPARSE = (  # it has no translations of its own
    *(_("usage: "), _("options"), _("positional arguments"), _("expected one argument")),
    _("show this help message and exit"),
    _("argument %(argument_name)s: %(message)s"),
    _("unrecognized arguments: %s"),
    _("the following arguments are required: %s"),
    _("invalid choice: %(value)r (choose from %(choices)s)"),
    _("invalid %(type)s value: %(value)r"),
)


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # The app starts its other processes by running itself.
        import multiprocessing

        multiprocessing.freeze_support()
    console.prepare()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        words = sys.argv[1:] if argv is None else argv
        status = _obey(words) if words else _open_the_window(None)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _fail(_("Interrupted."), _INTERRUPTED)
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except (StorageError, RummyError) as error:
        return _fail(str(error))
    except OSError as error:
        _drop_output()
        place = error.filename or _("The output")
        return _fail(_("{place}: {cause}.", place=place, cause=cause(error)))
    return status


def _obey(words: Sequence[str]) -> int:
    options = _parser().parse_args(_spelt_out(words))
    status: int = options.run(options)
    return status


def _spelt_out(words: Sequence[str]) -> Sequence[str]:
    """A file alone, as "Open with" passes it, is to be played."""
    if len(words) != 1 or words[0].startswith("-") or words[0] in _COMMANDS:
        return words
    is_file = Path(words[0]).suffix or os.path.lexists(words[0])
    return ["play", *words] if is_file else words


def _fail(message: str, status: int = 1) -> int:
    console.warn(message)
    return status


def _drop_output() -> None:
    """Python flushes once more as it exits, and would report the same fault with a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        advice = _("{fault} (see {command} --help)", fault=message, command=self.prog)
        console.warn(advice, prefix=f"{self.prog}: ")
        self.exit(2)

    def add(self, name: str, value: str | None, about: str, **how: Any) -> None:
        self.add_argument(name, metavar=value, help=as_text(about), **how)

    def flag(self, name: str, about: str) -> None:
        self.add_argument(name, action="store_true", help=as_text(about))


def _parser() -> _Parser:
    said = {each: as_text(each) for each in _OF_ARGPARSE}
    vars(argparse)["_"] = lambda english: said.get(english, english)
    about = _("Rummy 500. With no command, opens the game, or plays a FILE.")
    parser = _Parser(prog="rummy", description=as_text(about))
    about = _("show program's version number and exit")
    parser.add_argument(
        "--version", action="version", version=f"rummy {__version__}", help=as_text(about)
    )
    parser.set_defaults(run=_play, file=None, screenshot=None, size=None)
    commands = parser.add_subparsers(title=as_text(_("commands")), metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], about: str) -> _Parser:
        added = commands.add_parser(name, help=as_text(about))
        added.set_defaults(run=run, refuse=added.error)
        return added

    play = command("play", _play, _("play on from a record's last move"))
    play.add("file", "FILE", _("it is never written"), type=Path, nargs="?")
    play.add("--screenshot", "OUT.png", _("draw the table to a picture, and exit"), type=_picture)
    play.add("--size", "WxH", _("of the picture (1280x720)"), type=_size)

    replay = command("replay", _replay, _("check records and print their score sheets"))
    replay.add_argument("files", type=Path, nargs="+", metavar="FILE")
    replay.flag("--json", _("print a line of JSON for each file"))

    review = command("review", _review, _("judge every choice that was made in records"))
    review.add_argument("files", type=Path, nargs="+", metavar="FILE")
    review.flag("--json", _("print a line of JSON for each choice"))

    presets = {"type": str.lower, "choices": PRESETS, "default": "classic"}
    arena = command("arena", _arena, _("play computer players against each other"))
    arena.add("players", "PLAYER", _("LEVEL, LEVEL:CHARACTER, random or a bot's file"), nargs="+")
    arena.add("--rules", None, _("a preset (classic)"), **presets)
    arena.add("--deals", "N", _("each played from every seat (100)"), type=_count, default=100)
    arena.add("--seed", "S", _("fixes the games (0)"), type=int, default=0)
    arena.flag("--json", _("print one JSON object"))
    arena.add("--records", "DIR", _("write each round's record"), type=Path)

    serve = command("serve", _serve, _("host a match for guests, without a window"))
    serve.add("--rules", "NAME", _("a preset or a kept rule set (classic)"), default="classic")
    serve.add("--seats", "A,B…", _("each human or a level (whoever comes)"), type=_players)
    serve.flag("--hints", _("allow hints, and taking a turn back"))
    serve.add("--call-window", "SECONDS", _("the time to call “Rummy!” (3)"), type=_seconds)
    serve.flag("--resume", _("go on with the match hosted last"))
    serve.add("--listen", "ADDRESS", _("0.0.0.0 is all (127.0.0.1)"), default="127.0.0.1")
    serve.add("--port", "N", _("0 picks a free one (5500)"), type=_port)
    serve.add("--public-url", "URL", _("where a proxy serves the game"))
    serve.flag("--json", _("print the link and the save as JSON"))
    return parser


def _bad_value(message: str) -> Exception:
    return argparse.ArgumentTypeError(as_text(message))


def _picture(text: str) -> Path:
    path = Path(text)
    start = _PICTURES.get(path.suffix.lower())
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if not (start and file.read(len(start)) == start):
                raise _bad_value(
                    _("that would overwrite {path}. Name a new picture, such as out.png", path=text)
                )
    if not start:
        known = ", ".join(_PICTURES)
        raise _bad_value(_("{given} should end in one of {known}", given=repr(text), known=known))
    return path


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch("([0-9]{1,9})[x×]([0-9]{1,9})", text.strip().lower())
    if not found:
        raise _bad_value(_("{given} should look like 1280x720", given=repr(text)))
    width, height = int(found[1]), int(found[2])
    least_width, least_height = _SMALLEST_PICTURE
    if width < least_width or height < least_height or max(width, height) > _LARGEST_SIDE:
        least, most = f"{least_width}x{least_height}", f"{_LARGEST_SIDE}x{_LARGEST_SIDE}"
        raise _bad_value(
            _("{size} is not from {least} to {most}", size=text, least=least, most=most)
        )
    return width, height


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not 1 <= int(text) <= _MOST_DEALS:
        given, most = repr(text[:20]), number(_MOST_DEALS)
        raise _bad_value(
            _("{given} should be a whole number, 1 or more, up to {most}", given=given, most=most)
        )
    return int(text)


def _port(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) >= 2**16:
        raise _bad_value(_("{given} should be a number from 0 to 65535", given=repr(text)))
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,2}(\.[0-9]{1,3})?", text) or not 3 <= float(text) <= 30:
        raise _bad_value(_("{given} should be a number from 3 to 30", given=repr(text)))
    return float(text)


def _players(text: str) -> list[str]:
    players = [each.strip() for each in text.lower().split(",")]
    for player in players:
        if player not in (PERSON, *LEVELS):
            known = ", ".join((PERSON, *LEVELS))
            raise _bad_value(_("{given} is not one of {known}", given=repr(player), known=known))
    if PERSON not in players:
        raise _bad_value(_("at least one seat must be {player}", player=PERSON))
    return players


def _play(options: argparse.Namespace) -> int:
    file, out = options.file, options.screenshot
    if out and not file:
        options.refuse(_("--screenshot needs a FILE to draw"))
    if options.size and not out:
        options.refuse(_("--size goes with --screenshot"))
    if not out:
        return _open_the_window(file)
    import pygame

    from game.ui import launch

    try:
        launch.screenshot(file, out, options.size or (1280, 720))
    except pygame.error as error:
        return _fail(f"{out}: {error}")
    return 0


def _open_the_window(file: Path | None) -> int:
    if log := os.environ.get("RUMMY_LOG"):
        import logging

        logging.basicConfig(filename=log, encoding="utf-8")
        logging.getLogger("game").setLevel(logging.DEBUG)
    gc.set_threshold(_OBJECTS_LOADED)  # until `spare_the_frames`
    from game.threads import begin
    from game.ui.shell.sdl import reach_the_display

    def load() -> Callable[[Path | None], None]:
        from game.ui.launch import play

        return play

    loaded = begin(load)
    reach_the_display()
    loaded()(file)
    return 0


def _replay(options: argparse.Namespace) -> int:
    from game.storage.format import replay

    return replay.run(options.files, options.json)


def _review(options: argparse.Namespace) -> int:
    from game.ai.coach import report
    from game.model.record import Record
    from game.storage.format import replay

    def tell(path: Path, record: Record) -> Iterable[str]:
        if options.json:
            return (json.dumps({"file": str(path)} | each) for each in report.as_data(record))
        return chain([str(path)], map(as_text, report.in_words(record)))

    return replay.for_each(options.files, options.json, tell)


def _serve(options: argparse.Namespace) -> int:
    from game.net.addresses import NetworkError
    from game.net.server import serve

    rules = None if options.resume else options.rules
    terms = serve.Terms(rules, options.seats, options.hints, options.call_window)
    try:
        serve.run(
            terms, serve.Venue(options.listen, options.port, options.public_url), options.json
        )
    except serve.UnknownRulesError as error:
        options.refuse(str(error))
    except NetworkError as error:
        return _fail(str(error))
    return 0


def _arena(options: argparse.Namespace) -> int:
    from game.ai.arena import command
    from game.storage.reports import keep_arena_round

    keep = partial(keep_arena_round, options.records)
    return command.run(
        options.players,
        options.rules,
        options.deals,
        options.seed,
        options.json,
        keep if options.records else None,
        keep,
    )
