"""Writing files so that nothing is lost: whole or not at all, and later if not now."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.storage.errors import cause
from game.words import _, sentences

Job = Callable[[], object]

PLAY_ON = _("Play on, and saving resumes when it can.")


def _changes_unsaved(why: str) -> str:
    return _("Changes can't be saved: {cause}.", cause=why)


class Disk:
    """The data folder, the writes that it has refused so far, and what the player should know."""

    def __init__(self, root: Path) -> None:
        self.root, self.damaged, self.bin = root, root / "damaged", root / "bin"
        self._waiting: dict[Path, Job] = {}
        self.trouble: str | None = None  # why they were refused
        self._notices: list[str] = []
        self._said: set[str] = set()

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def tell_once(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            self.tell(notice)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def attempt(self, path: Path, job: Job) -> OSError | None:
        """Brings a file up to date. A job that fails waits its turn again, until a newer one."""
        self._waiting[path] = job
        return self.catch_up().get(path)

    def keep(
        self, path: Path, job: Job, complaint: Callable[[str], str] = _changes_unsaved
    ) -> None:
        """As `attempt`. If this is the first write to fail, `complaint` words the cause."""
        was_failing = bool(self._waiting)
        if (error := self.attempt(path, job)) and not was_failing:
            self.tell(sentences(complaint(cause(error)), PLAY_ON))

    def catch_up(self) -> dict[Path, OSError]:
        failures = {}
        for path in list(self._waiting):
            if not (job := self._waiting.pop(path, None)):
                continue  # A job before it has written something, and so caught up already.
            try:
                job()
            except OSError as error:
                self._waiting[path], failures[path] = job, error
            except KeyboardInterrupt:
                self._waiting[path] = job
                raise
        self.trouble = next(map(cause, failures.values()), None)
        return failures

    def set_aside(self, path: Path) -> Path:
        """Moves a damaged file out of the way, and says where to."""
        place = self.damaged / f"{path.stem[:100]}.{new_id()}{path.suffix}"
        move_if_there(path, place)
        return place

    def bin_folder(self, folder: Path) -> None:
        """Moves it to the bin, with no waiting write left to bring it back."""
        self.keep(folder, lambda: move_if_there(folder, self.bin / f"{folder.name}.{new_id()}"))
        for path in list(self._waiting):
            if folder in path.parents:
                del self._waiting[path]


class Lock:
    """Keeps other windows off a file. The system lets go of it when the process dies."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # It is slow to load, and reading needs no lock.

        self._lock = FileLock(path.parent / "locks" / f"{path.stem}.lock", thread_local=False)

    def take(self, patience: float = 0) -> bool:
        """False only if another holds it: a folder that allows no lock must not stop play."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire(timeout=patience, poll_interval=0.005)
        except TimeoutError:
            return False
        except (OSError, NotImplementedError):
            pass
        return True

    def release(self) -> None:
        self._lock.release()


def new_id() -> str:
    """A name for a file. Nothing that a player types ever becomes one."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"


def write_whole(path: Path, data: bytes) -> None:
    """After a crash or a power cut, the file holds either the old bytes or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            _flush(file.fileno())
        _move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def backup_of(path: Path) -> Path:
    """Where the last good copy of a small file is kept."""
    return path.parent / "backup" / path.name


def write_with_backup(path: Path, data: bytes) -> None:
    """The copy first, so that it never brings back what the file has done away with."""
    write_whole(backup_of(path), data)
    write_whole(path, data)


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # A network folder can do no more.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def move_if_there(source: Path, target: Path) -> None:
    if source.exists():
        _move(source, target)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        for _try in range(10):  # Windows refuses while another program is reading the file.
            with suppress(PermissionError):
                source.replace(target)
                return
            time.sleep(0.01)
    source.replace(target)
    with suppress(OSError):  # Not every file system can flush a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def names_in(folder: Path) -> list[str]:
    """Nothing, where there is no folder yet."""
    try:
        return sorted(entry.name for entry in os.scandir(folder))
    except (FileNotFoundError, NotADirectoryError):
        return []
