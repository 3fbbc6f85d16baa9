"""Writes the notices of what the app bundles, from what was really put into it."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from tools.app.contents import Packed

_LICENCE_FILE = re.compile(r"(.*-)?(LICEN[CS]E|COPYING|NOTICE|LGPL)[^.]*(\.(txt|md|rst))?", re.I)
_LIBRARY_FILE = re.compile(r".*\.(so(\.[0-9]+)*|dll|dylib)", re.I)
_OPENING = """\
Rummy 500 is under the MIT licence, in the LICENSE file beside this one. It comes with the work of
others, unchanged and under their own licences, which follow. The libraries under the LGPL are
separate files that you may replace, and their source code is at the addresses given.

This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.
"""


def write(folder: Path, entries: list[Packed]) -> Path:
    sections = [_python(), *_packages(entries), _native_libraries(entries)]
    rule = "=" * 100
    body = "".join(f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)
    path = folder / "NOTICES.txt"
    path.write_text(_OPENING + body, encoding="utf-8")
    return path


def _python() -> tuple[str, str]:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = (path for folder in folders for path in Path(folder).glob("LICENSE*.txt"))
    text = next(map(_read, found), "Python Software Foundation License, version 2")
    return f"Python {sys.version.split()[0]}: https://www.python.org", text


def _packages(entries: list[Packed]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name, _, _ in entries} - {"game"}
    # PyInstaller's launcher and mypyc's runtime are built in, so no entry names them.
    tops |= {"PyInstaller", "mypyc"}
    for name in sorted({name for top in tops for name in owners.get(top, ())}, key=str.lower):
        package = metadata.distribution(name)
        files = [file for file in package.files or () if _LICENCE_FILE.fullmatch(file.name)]
        texts = [f"--- {file.name}\n\n{_read(Path(file.locate()))}" for file in files]
        details = [
            f"{field}: {value}"
            for field in ("License", "License-Expression", "Home-page", "Project-URL")
            for value in package.metadata.get_all(field, ())
        ]
        yield f"{name} {package.version}", "\n\n".join(["\n".join(details), *texts])


def _native_libraries(entries: list[Packed]) -> tuple[str, str]:
    known = tomllib.loads(_read(Path(__file__).with_name("libraries.toml")))
    files = {Path(name).name for name, _, kind in entries if kind == "BINARY"}
    lines = []
    for file in sorted(filter(_LIBRARY_FILE.fullmatch, files), key=str.lower):
        stem = file.lower().removeprefix("lib")
        notice = next((known[start] for start in known if stem.startswith(start)), None)
        if notice is None:
            print(f"WARNING: tools/app/libraries.toml has no notice for {file}.", file=sys.stderr)
        lines.append(f"{file}\n    {notice or 'No notice is known.'}")
    return "Libraries that come with pygame-ce and Python", "\n".join(lines)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
