import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.storage.profiles.home import Home


@pytest.fixture
def home():
    return Home()


@pytest.fixture
def matches(home):
    return home.profile.matches


def _refuse(code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    return refuse


@pytest.fixture(params=["the disk is full", "the folder is read-only"])
def bad_disk(request):
    """A context in which writing fails, and which gives the cause in a player's words.

    The faults are made up, because permissions don't bind an administrator.
    """
    read_only, open_path, open_file = _refuse(errno.EROFS), Path.open, os.open

    def reading_path(path, mode="r", **options):
        return (open_path if "r" in mode else read_only)(path, mode, **options)

    def reading_file(path, flags, *rest, **options):
        writes = flags & (os.O_RDWR | os.O_WRONLY)
        return (read_only if writes else open_file)(path, flags, *rest, **options)

    @contextmanager
    def failing():
        with pytest.MonkeyPatch.context() as patch:
            if "full" in request.param:
                patch.setattr(os, "fsync", _refuse(errno.ENOSPC))
            else:
                patch.setattr(Path, "open", reading_path)
                patch.setattr(os, "open", reading_file)
                for method in ("mkdir", "replace", "unlink"):
                    patch.setattr(Path, method, read_only)
            yield request.param

    return failing
