"""Runs inside Pyodide, and writes its bytecode. Compiling in the browser would triple the start."""

import marshal
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

APP = Path("/app")


def compiled(name: str, source: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, source
    # The game keeps its assertions, and Pyodide reads its own docstrings.
    level = 0 if name.startswith(("game/", "pyodide/", "_pyodide/")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write(path: str, files: Iterable[tuple[str, bytes]]) -> None:
    """With no dates, so that the same sources give the same archive."""
    with ZipFile(path, "w") as archive:
        for name, data in files:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)


def main() -> None:
    sys.path.append(str(APP))
    import_module("game.site.worker")
    stdlib = next(each for each in sys.path if each.endswith(".zip"))
    paths = (getattr(each, "__file__", None) or "" for each in list(sys.modules.values()))
    used = {path.removeprefix(f"{stdlib}/") for path in paths}
    packages = {name.partition("/")[0] for name in used}
    # A module that may be loaded later stays as source, which is smaller. Other packages go.
    with ZipFile(stdlib) as archive:
        names = (n for n in archive.namelist() if "/" not in n or n.partition("/")[0] in packages)
        files = ((name, archive.read(name)) for name in names)
        write("/stdlib.zip", (compiled(*each) if each[0] in used else each for each in files))
    ours = sorted(path for path in APP.rglob("*") if path.is_file())
    write("/game.zip", (compiled(str(path.relative_to(APP)), path.read_bytes()) for path in ours))


if __name__ == "__main__":
    main()
