"""Writes the notices of what the app bundles, from what was really put into it."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from tools.app import identity, libraries
from tools.app.contents import Packed

SOURCES = "SOURCES.txt"

_LICENCE_FILE = re.compile(r"(.*-)?(LICEN[CS]E|COPYING|NOTICE|LGPL)[^.]*(\.(txt|md|rst))?", re.I)
_OPENING = f"""\
Rummy 500 is under the MIT licence, in the LICENSE file beside this one. It comes with the work of
others, unchanged and under their own licences, which follow.

The libraries under the LGPL are separate files that you may replace: pygame-ce is the app's folder
"pygame", and the others are named below. {SOURCES} gives the name under which the source code of
each is attached to this version's release, and where its authors publish it. The source code of
tqdm, which is under the MPL, is the app's folder "tqdm".

This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.
"""


def write(folder: Path, modules: list[Packed], binaries: list[Packed]) -> list[Path]:
    files = [Path(source) for _, source, _ in binaries]
    for name in libraries.unknown(files):
        print(f"WARNING: tools/app/libraries.toml has no notice for {name}.", file=sys.stderr)
    sections = [_python(), _fonts(), *_packages([*modules, *binaries]), *_native_libraries(files)]
    rule = "=" * 100
    body = "".join(f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)
    sources = "".join(f"{name} {address}\n" for name, address in libraries.sources(files).items())
    papers = {folder / "NOTICES.txt": _OPENING + body, folder / SOURCES: sources}
    for path, text in papers.items():
        path.write_text(text, encoding="utf-8", newline="\n")
    return list(papers)


def _python() -> tuple[str, str]:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = (path for folder in folders for path in Path(folder).glob("LICENSE*.txt"))
    text = next(map(_read, found), "Python Software Foundation License, version 2")
    return f"Python {sys.version.split()[0]}: https://www.python.org", text


def _fonts() -> tuple[str, str]:
    return "Noto Sans: https://notofonts.github.io", _read(identity.ASSETS / "fonts/LICENSE.txt")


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


def _native_libraries(files: list[Path]) -> Iterator[tuple[str, str]]:
    for library in libraries.bundled(files):
        names = ", ".join(sorted({file.name for file in library.found_in(files)}))
        yield f"{library.name}, in {names}" if names else library.name, library.licences()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
