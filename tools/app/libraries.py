"""Which of the libraries in libraries.toml an app holds."""

import ctypes
import re
import tomllib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path

_HERE = Path(__file__).parent
_SHARED_LIBRARY = re.compile(r".*\.(dll|dylib)|lib.*\.so[.0-9]*", re.I)


@dataclass(frozen=True)
class Library:
    name: str
    texts: list[str]
    files: list[str] | None = None
    source: str | None = None
    version_function: str | None = None

    def found_in(self, binaries: list[Path]) -> list[Path]:
        return [
            binary
            for binary in binaries
            for pattern in self.files or ()
            if fnmatchcase(binary.name.lower().removeprefix("lib"), pattern)
        ]

    def licences(self) -> str:
        paths = [_HERE / "licences" / f"{name}.txt" for name in self.texts]
        return "\n".join(path.read_text(encoding="utf-8") for path in paths)

    def version(self, binaries: list[Path]) -> str:
        """The library itself is asked, as its file's name gives only its interface's version."""
        if not self.version_function:
            return metadata.version(self.name)
        report = ctypes.CDLL(str(self.found_in(binaries)[0]))[self.version_function]
        report.restype = ctypes.c_char_p
        # mpg123 takes three optional pointers, and the others ignore them.
        return str(report(None, None, None).decode().removeprefix(f"{self.name}-"))


def known() -> list[Library]:
    table = tomllib.loads((_HERE / "libraries.toml").read_text(encoding="utf-8"))
    return [Library(name, **details) for name, details in table.items()]


def bundled(binaries: list[Path]) -> list[Library]:
    return [library for library in known() if not library.files or library.found_in(binaries)]


def unknown(binaries: list[Path]) -> list[str]:
    """The shared libraries among these that have no notice."""
    covered = {binary for library in known() for binary in library.found_in(binaries)}
    return sorted(it.name for it in set(binaries) - covered if _SHARED_LIBRARY.fullmatch(it.name))


def sources(binaries: list[Path]) -> dict[str, str]:
    """The address of each source archive that the LGPL asks for, by a name for its file."""
    addresses = {}
    for library in bundled(binaries):
        if library.source:
            version = library.version(binaries)
            ending = library.source.rpartition("{version}")[2]
            file = f"source-{library.name.lower()}-{version}{ending}"
            addresses[file] = library.source.format(version=version)
    return addresses
