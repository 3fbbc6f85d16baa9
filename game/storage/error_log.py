"""Reports of unexpected errors."""

import platform
import tempfile
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.model.record import Record
from game.storage.disk import new_id, write_whole
from game.storage.format.record import dump_record


def log_error(root: Path, traceback: str, record: Record | None) -> Path | None:
    """Writes a report with the record that reproduces the error, and says where it is."""
    system = f"Rummy {__version__}, Python {platform.python_version()}, {platform.platform()}"
    report = f"{system}\n\n{traceback}".encode(errors="replace")
    written = dump_record(record) if record else b""
    with suppress(OSError):
        return _write_log(root / "logs", report, written)
    with suppress(OSError):
        return _write_log(Path(tempfile.gettempdir()), report, written)
    return None


def _write_log(folder: Path, report: bytes, record: bytes) -> Path:
    path = folder / f"rummy-error-{new_id()}.log"
    write_whole(path, report + b"\n" + record)
    if record:  # Also by itself, ready for `rummy play`.
        write_whole(path.with_suffix(".json"), record)
    return path
