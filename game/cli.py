"""The `rummy` command. Each part imports what it needs, so only playing loads pygame."""

import argparse
import codecs
import io
import logging
import multiprocessing
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.engine.errors import RummyError
from game.engine.rules import PRESETS
from game.storage.errors import StorageError, cause
from game.words.cards import SYMBOLS
from game.words.names import one_line

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those signals
_SMALLEST_PICTURE, _LARGEST_SIDE = (320, 200), 8192
_COMMANDS = ("play", "replay", "arena", "serve")
_PNG, _JPEG, _BMP = b"\x89PNG\r\n", b"\xff\xd8\xff", b"BM"  # how such files start
_PICTURES = {".png": _PNG, ".jpg": _JPEG, ".jpeg": _JPEG, ".bmp": _BMP}
_MOST_DEALS = 1_000_000
_SUIT_LETTERS = str.maketrans({symbol: suit for suit, symbol in SYMBOLS.items()})


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    _prepare_console()
    try:
        options = _parser().parse_args(_spelt_out(sys.argv[1:] if argv is None else argv))
        status: int = options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _fail("Interrupted.", _INTERRUPTED)
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except (StorageError, RummyError) as error:
        return _fail(str(error))
    except OSError as error:
        _drop_output()
        return _fail(f"{error.filename or 'The output'}: {cause(error)}.")
    return status


def _spelt_out(words: Sequence[str]) -> Sequence[str]:
    """A file alone, as "Open with" passes it, is to be played."""
    if len(words) != 1 or words[0].startswith("-") or words[0] in _COMMANDS:
        return words
    is_file = Path(words[0]).suffix or os.path.lexists(words[0])
    return ["play", *words] if is_file else words


def _fail(message: str, status: int = 1) -> int:
    print(f"rummy: {one_line(message)}", file=sys.stderr)
    return status


def _drop_output() -> None:
    """Python flushes once more as it exits, and would report the same fault with a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _prepare_console() -> None:
    codecs.register_error("suit_letters", _plain_letters)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A windowed app has no console.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="suit_letters")


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    """What a console shows for the characters that it lacks."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_SUIT_LETTERS)
    return lacking.encode("ascii", "replace").decode(), error.end


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {one_line(message)} (see {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="rummy", description="Rummy 500. With no command, opens the game, or plays a FILE."
    )
    parser.add_argument("--version", action="version", version=f"rummy {__version__}")
    parser.set_defaults(run=_play, file=None, screenshot=None, size=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    play = commands.add_parser("play", help="play on from a record's last move")
    play.add_argument("file", type=Path, nargs="?", metavar="FILE", help="it is never written")
    play.add_argument(
        "--screenshot",
        type=_picture,
        metavar="OUT.png",
        help="draw the table to a picture, and exit",
    )
    play.add_argument("--size", type=_size, metavar="WxH", help="of the picture (1280x720)")
    play.set_defaults(run=_play, refuse=play.error)

    replay = commands.add_parser("replay", help="check records and print their score sheets")
    replay.add_argument("files", type=Path, nargs="+", metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    replay.set_defaults(run=_replay)

    arena = commands.add_parser("arena", help="play computer players against each other")
    arena.add_argument(
        "players",
        nargs="+",
        metavar="PLAYER",
        help="LEVEL, LEVEL:CHARACTER, random or a bot's file",
    )
    _add_rules(arena)
    arena.add_argument(
        "--deals", type=_count, default=100, metavar="N", help="each played from every seat (100)"
    )
    arena.add_argument("--seed", type=int, default=0, metavar="S", help="fixes the games (0)")
    arena.add_argument("--json", action="store_true", help="print one JSON object")
    arena.add_argument("--records", type=Path, metavar="DIR", help="write each round's record")
    arena.set_defaults(run=_arena)

    serve = commands.add_parser("serve", help="host a match for guests, without a window")
    _add_rules(serve)
    serve.add_argument(
        "--seats",
        type=_players,
        default="human,human",
        metavar="A,B…",
        help="each human or a level (human,human)",
    )
    serve.add_argument("--resume", action="store_true", help="go on with the match hosted last")
    serve.add_argument(
        "--listen", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 is all (127.0.0.1)"
    )
    serve.add_argument("--port", type=_port, metavar="N", help="0 picks a free one (5500)")
    serve.add_argument("--public-url", metavar="URL", help="where a proxy serves the game")
    serve.add_argument("--json", action="store_true", help="print the link and the save as JSON")
    serve.set_defaults(run=_serve)
    return parser


def _add_rules(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--rules", type=str.lower, choices=PRESETS, default="classic", help="a preset (classic)"
    )


def _picture(text: str) -> Path:
    path = Path(text)
    start = _PICTURES.get(path.suffix.lower())
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if not (start and file.read(len(start)) == start):
                raise argparse.ArgumentTypeError(
                    f"that would overwrite {text}. Name a new picture, such as out.png"
                )
    if not start:
        raise argparse.ArgumentTypeError(f"{text!r} should end in one of {', '.join(_PICTURES)}")
    return path


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch("([0-9]{1,9})[x×]([0-9]{1,9})", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} should look like 1280x720")
    width, height = int(found[1]), int(found[2])
    least_width, least_height = _SMALLEST_PICTURE
    if width < least_width or height < least_height or max(width, height) > _LARGEST_SIDE:
        raise argparse.ArgumentTypeError(
            f"{text} is not from {least_width}x{least_height} to {_LARGEST_SIDE}x{_LARGEST_SIDE}"
        )
    return width, height


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not 1 <= int(text) <= _MOST_DEALS:
        raise argparse.ArgumentTypeError(
            f"{text[:20]!r} should be a whole number, 1 or more, up to {_MOST_DEALS:,}"
        )
    return int(text)


def _port(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) >= 2**16:
        raise argparse.ArgumentTypeError(f"{text!r} should be a number from 0 to 65535")
    return int(text)


def _players(text: str) -> list[str]:
    from game.model.seats import LEVELS, PERSON

    players = [each.strip() for each in text.lower().split(",")]
    for player in players:
        if player not in (PERSON, *LEVELS):
            known = ", ".join((PERSON, *LEVELS))
            raise argparse.ArgumentTypeError(f"{player!r} is not one of {known}")
    if PERSON not in players:
        raise argparse.ArgumentTypeError(f"at least one seat must be {PERSON}")
    return players


def _play(options: argparse.Namespace) -> int:
    file, out = options.file, options.screenshot
    if out and not file:
        options.refuse("--screenshot needs a FILE to draw")
    if options.size and not out:
        options.refuse("--size goes with --screenshot")
    if log := os.environ.get("RUMMY_LOG"):
        logging.basicConfig(filename=log, encoding="utf-8")
        logging.getLogger("game").setLevel(logging.DEBUG)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from game.ui import launch

    if not out:
        launch.play(file)
        return 0
    try:
        launch.screenshot(file, out, options.size or (1280, 720))
    except pygame.error as error:
        return _fail(f"{out}: {error}")
    return 0


def _replay(options: argparse.Namespace) -> int:
    from game.storage.format import replay

    return replay.run(options.files, options.json)


def _serve(options: argparse.Namespace) -> int:
    from game.net.addresses import NetworkError
    from game.net.server import serve

    record = None if options.resume else serve.new_record(options.rules, options.seats)
    try:
        serve.run(
            record, serve.Venue(options.listen, options.port, options.public_url), options.json
        )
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
