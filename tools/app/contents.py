"""What goes into the app: less what the game never uses, and with the hottest modules compiled."""

import py_compile
import re
import shutil
import subprocess
import sys
from importlib.util import cache_from_source
from pathlib import Path

Packed = tuple[str, str, str]  # as PyInstaller has it: the name in the app, the source, the kind

UNUSED_MODULES = [
    *("_hashlib", "bz2", "lzma", "_bz2", "_lzma", "sqlite3", "_sqlite3"),
    *("curses", "readline", "tkinter", "pydoc", "doctest", "pdb", "xmlrpc"),
    # Libraries import these if they happen to be installed.
    *("IPython", "matplotlib", "numpy", "pandas", "rich", "yaml"),
    *("mypy", "pkg_resources", "pytest", "setuptools", "_distutils_hack"),
]
# Their licences ask that a player can replace pygame, and have tqdm's source.
AS_SOURCE_FILES = {"pygame": "py", "tqdm": "py"}

# The game draws with assets/fonts. Of its own 40 MiB, pygame-gui only opens two, as it starts.
_GUI_FONTS = re.compile(r"pygame_gui/data/(?!(NotoSans|FiraCode)-Regular).*\.[ot]tf")
# Every Linux desktop has these, and older copies of ours would break its graphics drivers.
_SYSTEM_LIBRARIES = r"lib(stdc\+\+|gcc_s|z|expat)\.so.*"
# Part of Windows since version 10.
_WINDOWS_RUNTIME = r"(api-ms-win-.*|ucrtbase)\.dll"
# pygame's default font, which is under the GPL. The game always names its own.
_GPL_FONT = r"freesansbold\.ttf"
# The translators' template, the page's types, and the icons that the build itself puts in place.
_NEVER_READ = r".*\.(pot|d\.ts|icns|ico)"
_LEFT_OUT = re.compile(f"{_SYSTEM_LIBRARIES}|{_WINDOWS_RUNTIME}|{_GPL_FONT}|{_NEVER_READ}", re.I)


def choose(
    root: Path, scratch: Path, modules: list[Packed], binaries: list[Packed], data: list[Packed]
) -> tuple[list[Packed], list[Packed], list[Packed]]:
    compiled = _compiled(root, _emptied(scratch / "compiled"))
    replaced = {name.partition(".")[0].replace("/", ".") for name, _, _ in compiled}
    stripped, binaries = _emptied(scratch / "stripped"), as_in_pygames_wheel(binaries)
    return (
        [module for module in modules if module[0] not in replaced],
        [_without_symbols(binary, stripped) for binary in _wanted(binaries) + compiled],
        _wanted(data) + _bytecode(data, _emptied(scratch / "bytecode")),
    )


def as_in_pygames_wheel(binaries: list[Packed]) -> list[Packed]:
    """pygame's hook adds second copies of its DLLs, at the top of the app.

    ctypes would load the SDL there, and the game would wait for events from the wrong one.
    """
    placed = {}
    for name, source, kind in binaries:
        path = Path(source)
        is_pygames = path.parent.name == "pygame" and path.suffix == ".dll"
        place = str(Path("pygame", path.name)) if is_pygames else name
        placed[place] = place, source, kind
    return list(placed.values())


def _wanted(entries: list[Packed]) -> list[Packed]:
    return [entry for entry in entries if not _is_left_out(Path(entry[0]))]


def _is_left_out(path: Path) -> bool:
    return bool(_LEFT_OUT.fullmatch(path.name) or _GUI_FONTS.fullmatch(path.as_posix()))


def _compiled(root: Path, scratch: Path) -> list[Packed]:
    try:
        from hatch_build import compiled
    except ModuleNotFoundError:
        entries = []
    else:
        entries = [(name, str(it), "EXTENSION") for name, it in compiled(root, scratch).items()]
    if not entries:
        print(
            "WARNING: this app will be slower, as its hottest modules could not be compiled. "
            "That takes the dev extra, a C compiler and Python's headers.",
            file=sys.stderr,
        )
    return entries


def _bytecode(data: list[Packed], folder: Path) -> list[Packed]:
    """Or the app would compile its source files at every start. An edit to one still counts."""
    entries = []
    for name, source, kind in (each for each in data if each[0].endswith(".py")):
        cached = cache_from_source(name)
        mode = py_compile.PycInvalidationMode.CHECKED_HASH
        py_compile.compile(source, str(folder / cached), name, True, invalidation_mode=mode)
        entries.append((cached, str(folder / cached), kind))
    return entries


def _without_symbols(binary: Packed, folder: Path) -> Packed:
    """A Python built from source is mostly debugging symbols.

    Libraries from wheels are left alone: they have been patched in a way that strip can break.
    """
    name, source, kind = binary
    if sys.platform != "linux" or "site-packages" in source or not shutil.which("strip"):
        return binary
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder
