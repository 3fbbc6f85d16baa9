"""Writes the site to dist/web. It needs only the standard library, pip and a connection.

python3 tools/run.py web [--serve [PORT]]
"""

import argparse
import json
import re
import shutil
import sys
import tarfile
import tempfile
import webbrowser
from base64 import b64encode
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template
from zipfile import ZipFile, ZipInfo

from game import __version__
from game.resources import ASSETS
from game.site import SITE_PAGE
from game.web import PAGE, catalogue_script
from game.words import catalogues
from tools.site import libraries
from tools.site.libraries import CACHE, PYODIDE, ROOT, BuildError

SITE = ROOT / "dist" / "web"
MOST_MIB = 20
PORT = 8500  # the same each time, as a browser keeps saves by address

Files = dict[str, bytes]  # by their paths

_HERE = Path(__file__).parent
_NOT_IN_A_BROWSER = re.compile(r"game/(ui/|net/(server|client)/|cli\.py|__main__\.py)")
_AT_THE_TOP = ("index.html", "offline_worker.js", "manifest.json")
_STYLES = ("menus", "title", "new_match", "day")
_TO_START = (".zip", ".wasm", "-lock.json")  # the worker fetches these, and counts their bytes
_RUNTIME = f"pyodide-{PYODIDE}"  # a folder that outlasts versions, so that updates are small
# Many hosts don't know that a .mjs file is a script.
_OF_PYODIDE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}
LICENCES = (
    "MPL-2.0",
    "python",
    "python-parts",
    "pyodide-parts",
    "zlib",
    "ffi",
    "expat",
    "mpdecimal",
    "Apache-2.0",
)
_OPENING = f"""\
Rummy 500 is under the MIT licence, which comes first. It runs on Pyodide {PYODIDE}, which is under
the Mozilla Public License 2.0. Pyodide's source code is at https://github.com/pyodide/pyodide, and
it is unchanged here, except that part of Python's standard library is compiled, and part left out.
The licences of Python, of what is built into it and of the game's libraries follow.
"""


def _read(folder: Path, pattern: str, prefix: str) -> Files:
    paths = (path for path in sorted(folder.glob(pattern)) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _of_the_wheels() -> Files:
    files: Files = {}
    for wheel in libraries.wheels():
        with ZipFile(wheel) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
    return files


def _pyodide() -> Files:
    with tarfile.open(libraries.pyodide()) as archive:
        found = ((each.name, archive.extractfile(each)) for each in archive)
        return {Path(name).name: file.read() for name, file in found if file}


def _python(pyodide: Files) -> Files:
    """The game and the standard library, as Pyodide has compiled them."""
    game = _read(ROOT, "game/**/*.py", "")
    sources = {name: data for name, data in game.items() if not _NOT_IN_A_BROWSER.match(name)}
    sources |= _read(ASSETS, "networks/*", "assets/") | _read(ASSETS, "lessons/*", "assets/")
    sources |= {
        name: data for name, data in _of_the_wheels().items() if name.endswith((".py", ".so"))
    }
    folder = CACHE / f"compiled-{_digest(sources | pyodide | _read(_HERE, '*compile.*', ''))}"
    names = "stdlib.zip", "game.zip"
    if not all((folder / name).exists() for name in names):
        for older in set(CACHE.glob("compiled-*")) - {folder}:
            shutil.rmtree(older, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            write(pyodide, Path(scratch))
            with ZipFile(Path(scratch, "sources.zip"), "w") as archive:
                for name, data in sources.items():
                    archive.writestr(ZipInfo(name), data)
            command = [*libraries.node_and_npm()[0], _HERE / "compile.mjs"]
            libraries.run(command, "The game could not be compiled.", Path(scratch))
            folder.mkdir(exist_ok=True)
            for name in names:
                Path(scratch, name).replace(folder / name)
    return _read(folder, "*.zip", "")


def _languages() -> Files:
    """For each, the worker's catalogue and the page's own few words."""
    files: Files = {}
    for language, path in catalogues.files().items():
        stem = f"languages/{language.replace('_', '-').lower()}"
        script = catalogue_script(catalogues.catalogue_for([language]), SITE_PAGE)
        words = re.sub(rb"(?m)^#[:.] .*\n", b"", path.read_bytes())  # notes for the translator
        files |= {f"{stem}.po": words, f"{stem}.js": script.encode()}
    return files


def _notices() -> bytes:
    kept = (ROOT / f"tools/app/licences/{name}.txt" for name in LICENCES)
    texts = [path.read_bytes() for path in (ROOT / "LICENSE", *kept)]
    of_wheels = (each for each in _of_the_wheels().items() if each[0].endswith("LICENSE"))
    texts += [f"--- From {name}\n\n".encode() + text for name, text in of_wheels]
    # Without the mark, a browser may take it for Latin-1.
    return f"\n{'=' * 100}\n\n".encode().join([_OPENING.encode("utf-8-sig"), *texts])


def gather() -> tuple[Files, Files]:
    """What belongs to one version, and Pyodide's own files."""
    pyodide = _pyodide()
    files = _read(PAGE, "*/**/*", "web/page/") | _read(PAGE, "*.js", "web/page/")
    del files["web/page/main.js"], files["web/page/start.js"], files["web/page/connection.js"]
    files |= _read(ASSETS, "sounds/*", "web/page/") | _read(SITE_PAGE, "**/*", "site/page/")
    files |= _read(ASSETS, "wordmark.svg", "") | _read(ASSETS, "gear.svg", "")
    files |= _read(ASSETS, "icon.png", "") | _python(pyodide) | _languages()
    files["NOTICES.txt"] = _notices()
    styles = re.findall(r'href="(styles/.*)"', (PAGE / "index.html").read_text("utf-8"))
    own = (files[f"site/page/styles/{name}.css"] for name in _STYLES)
    files["web/page/styles/all.css"] = b"".join([*(files[f"web/page/{s}"] for s in styles), *own])
    files = {n: data for n, data in files.items() if not n.endswith(".css") or "all.css" in n}
    return files, {f"{_RUNTIME}/{new}": pyodide[old] for old, new in _OF_PYODIDE.items()}


def arranged(files: Files, runtime: Files) -> Files:
    """Each version has a folder of its own, so that no page can load a file of another."""
    version, files = f"{__version__}-{_digest(files | runtime)}", dict(files)
    top = {name: files.pop(f"site/page/{name}").decode() for name in _AT_THE_TOP}
    del files["site/page/release.js"]
    site = {f"{version}/{name}": data for name, data in files.items()} | runtime
    site["manifest.json"] = Template(top["manifest.json"]).substitute(version=version).encode()
    release = {
        "version": version,
        "runtime": _RUNTIME,
        "languages": [Path(name).stem for name in files if name.endswith(".po")],
        "sizes": {name: len(data) for name, data in site.items() if name.endswith(_TO_START)},
    }
    script = f"var RELEASE = {json.dumps(release)};\n"
    site[f"{version}/site/page/release.js"] = script.encode()
    sums = {
        name: f"sha256-{b64encode(sha256(data).digest()).decode()}" for name, data in site.items()
    }
    return site | {
        "index.html": Template(top["index.html"]).substitute(version=version).encode(),
        "offline_worker.js": f"{script}RELEASE.files = {json.dumps(sums)};\n".encode()
        + top["offline_worker.js"].encode(),
    }


def _digest(files: Files) -> str:
    sums = sorted((name, sha256(data).hexdigest()) for name, data in files.items())
    return sha256(json.dumps(sums).encode()).hexdigest()[:10]


def write(files: Files, folder: Path) -> None:
    """In place of all that it holds."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


class Handler(SimpleHTTPRequestHandler):
    # Windows would look these up in its registry, where they are often wrong.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, format: str, *arguments: object) -> None:
        pass


def server_of(folder: Path, port: int = 0, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))


def main() -> None:
    parser = argparse.ArgumentParser("tools/run.py web", description="Writes the site to dist/web.")
    about = f"and open it from this computer only, at port {PORT} unless told"
    parser.add_argument("--serve", nargs="?", const=PORT, type=int, metavar="PORT", help=about)
    port = parser.parse_args().serve
    try:
        site = arranged(*gather())
        write(site, SITE)
        size = sum(map(len, site.values())) / 2**20
        print(f"{SITE} has {len(site)} files, of {size:.1f} MiB.")
        if size > MOST_MIB:
            raise BuildError(f"That is over the limit of {MOST_MIB} MiB.")
        if port is not None:
            server = server_of(SITE, port)
            address = f"http://localhost:{server.server_port}/"
            print(f"It is at {address} until you press Ctrl+C.", flush=True)
            webbrowser.open(address)
            server.serve_forever()
    except (BuildError, OSError, OverflowError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
