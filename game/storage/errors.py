"""What goes wrong with files. Every message is one line, fit to show a player."""

import errno
from pathlib import Path

from game.words import Message, _, labelled
from game.words.names import one_line


class StorageError(Exception):
    """Something that could not be read, written or done."""


class RecordError(StorageError):
    """A file that is not what it should be. A bad move comes with its place, counted from 0."""

    is_recoverable = True  # whether recovery is worth trying

    def __init__(self, reason: str, round_index: int | None = None, move: int | None = None):
        super().__init__(reason)
        self.round_index, self.move = round_index, move

    def in_file(self, name: object) -> "RecordError":
        return type(self)(at_place(name, str(self)), self.round_index, self.move)


class NewerFormatError(RecordError):
    """A file from a later version of the game. It is not damaged, and must be left as it is."""

    is_recoverable = False


class UnknownNameError(NewerFormatError):
    """A preset, switch or level that we lack. A later version may have it, or it may be a slip."""

    is_recoverable = True


def at_place(place: object, fault: str) -> str:
    """Such as a path, or a key within a file."""
    return labelled(one_line(str(place)), fault) if place else fault


_CAUSES = {
    errno.ENOSPC: _("the disk is full"),
    errno.EDQUOT: _("the disk is full"),
    errno.EROFS: _("the folder is read-only"),
    errno.EACCES: _("permission is denied"),
    errno.EPERM: _("permission is denied"),
    errno.ENOENT: _("there is no such file or folder"),
    errno.EISDIR: _("that is a folder"),
    errno.EEXIST: _("a file is in the way"),
    errno.ENOTDIR: _("a file is in the way"),
}


def cause(error: OSError) -> str:
    """Other causes are in the system's words, without the aside that Python adds for a socket."""
    if isinstance(error.strerror, Message):
        return error.strerror
    said = (error.strerror or str(error)).partition(" (while")[0]  # not for players
    return _CAUSES.get(error.errno or 0) or said.lower().rstrip(".")


def cannot_read(path: Path, error: OSError) -> str:
    return _("{path} can't be read: {cause}.", path=one_line(str(path)), cause=cause(error))
