"""Plays, tests or builds the game, after setting up all that it needs inside this folder.

    python3 tools/run.py [ARGUMENTS]        play; any arguments go to `rummy`
    python3 tools/run.py test [ARGUMENTS]   run the tests; any arguments go to pytest
    python3 tools/run.py test-lowest        the same, on the lowest versions of the libraries
    python3 tools/run.py lint               run ruff, mypy and import-linter
    python3 tools/run.py build              make the app, its archive and its installer in dist/
    python3 tools/run.py web [--serve]      write the game for browsers to dist/web, and open it

This file needs only the standard library, and old Pythons must be able to parse it.
"""

import hashlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Rummy 500 needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
NO_PIP = """This Python has neither ensurepip nor pip, so it can't install the game's libraries.
On Debian or Ubuntu: sudo apt update && sudo apt install python3-venv
Elsewhere, install your system's pip package for Python 3. Then run this command again."""


class SetUpError(Exception):
    pass


class Environment:
    """A private virtual environment. Its stamp is written last, so a broken one has none."""

    def __init__(self, folder: Path, install: list[str], sources: str = "") -> None:
        self.folder = folder
        self.scripts = folder / ("Scripts" if os.name == "nt" else "bin")
        self._install = install
        self._sources = sources

    def command(self, name: str, *arguments: str) -> list[str]:
        return [str(self.scripts / (name + ".exe" if os.name == "nt" else name)), *arguments]

    def prepare(self) -> None:
        stamp = self.folder / "ready"
        basis = digest([(ROOT / "pyproject.toml").read_bytes(), sys.version, self.folder])
        is_whole = stamp.exists() and Path(self.command("python")[0]).exists()
        found = stamp.read_text(errors="replace") if is_whole else ""
        if found == basis + self._sources:
            return
        print(f"Setting up {self.folder.name}. This may take a minute.", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        if not found.startswith(basis):
            self._create()
        if not self._pip_install(self.command("python", "-m", "pip"), *self._install):
            raise SetUpError("The libraries could not be installed. Is this computer online?")
        stamp.write_text(basis + self._sources)

    def _create(self) -> None:
        if not succeeds([sys.executable, "-m", "venv", "--clear", "--without-pip", self.folder]):
            raise SetUpError(f"An environment could not be made in {self.folder}.")
        if succeeds(self.command("python", "-m", "ensurepip"), quiet=True):
            return
        pip = system_pip() or debian_pip(self.folder)
        if not pip:
            raise SetUpError(NO_PIP)
        if not self._pip_install(self.command("python", str(pip)), "--ignore-installed", "pip"):
            raise SetUpError("pip could not be installed. Is this computer online?")

    def _pip_install(self, pip: list[str], *what: str) -> bool:
        log = self.folder / "pip.log"
        log.write_text("")
        options = ["--quiet", "--no-user", "--disable-pip-version-check", "--progress-bar=off"]
        installed = succeeds([*pip, "install", *options, "--log", log, *what])
        # pip hides what a build prints, unless the whole build fails.
        for reason in re.findall("Not compiled: .*", log.read_text("utf-8", "replace")):
            print(reason, file=sys.stderr)
        return installed


def system_pip() -> Path | None:
    """pip's own way to be run by another interpreter."""
    spec = importlib.util.find_spec("pip")
    runner = Path(spec.origin).with_name("__pip-runner__.py") if spec and spec.origin else None
    return runner if runner and runner.exists() else None


def debian_pip(folder: Path) -> Path | None:
    """Debian leaves pip out of Python. Anyone may fetch and unpack it, and it runs as a wheel."""
    if not shutil.which("apt-get"):
        return None
    with tempfile.TemporaryDirectory() as scratch:
        # With lists of our own, as the system's may be stale or missing.
        apt = ["apt-get", "-o", f"Dir::State::Lists={scratch}", "-o", f"Dir::Cache={scratch}"]
        succeeds([*apt, "update"], quiet=True)
        succeeds([*apt, "download", "python3-pip-whl"], Path(scratch), quiet=True)
        for package in Path(scratch).glob("*.deb"):
            succeeds(["dpkg-deb", "--extract", package, folder / "debian"])
    return next((wheel / "pip" for wheel in folder.glob("debian/**/pip-*.whl")), None)


def succeeds(command: Sequence[str | Path], cwd: Path = ROOT, quiet: bool = False) -> bool:
    # Standard output is kept for the game's own, which may be JSON.
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.call(command, cwd=cwd, stdout=output, stderr=output) == 0


def digest(things: list[object]) -> str:
    return hashlib.sha256(ascii(things).encode()).hexdigest()


def for_playing() -> Environment:
    """A real install, because only that is compiled. It follows edits to the sources."""
    paths = [ROOT / "hatch_build.py", *ROOT.glob("game/**/*.py"), *ROOT.glob("assets/**/*.*")]
    paths += ROOT.glob("game/web/page/**/*.*")
    sources = digest([(path, path.stat().st_mtime_ns) for path in sorted(paths)])
    return Environment(ROOT / ".venv-play", ["."], sources)


def for_developing() -> Environment:
    return Environment(ROOT / ".venv-dev", ["--editable", ".[dev]"])


def with_only_pip() -> Environment:
    return Environment(ROOT / ".venv-web", ["pip"])


def at_lowest_versions() -> Environment:
    import tomllib  # here, so that an old Python reaches the message above

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["dev"]]
    pins = [requirement.replace(">=", "==") for requirement in wanted]
    return Environment(ROOT / ".venv-lowest", ["--editable", ".", *pins])


def play(arguments: list[str]) -> int:
    environment = for_playing()
    environment.prepare()
    command = environment.command("rummy", *arguments)
    if os.name != "nt":  # Windows has no real exec
        os.execv(command[0], command)
    return subprocess.call(command)


def develop(environment: Environment, *commands: list[str]) -> int:
    """Runs them all, and gives the status of the first that failed."""
    environment.prepare()
    os.environ["PATH"] = os.pathsep.join([str(environment.scripts), *os.get_exec_path()])
    statuses = [subprocess.call(environment.command(*command), cwd=ROOT) for command in commands]
    return next(filter(None, statuses), 0)


def main(arguments: list[str]) -> int:
    pytest = ["pytest", "--numprocesses", "auto", *arguments[1:]]
    tasks = {
        "test": (for_developing, [pytest]),
        "test-lowest": (at_lowest_versions, [pytest]),
        "lint": (for_developing, list(LINTERS)),
        "build": (for_developing, [["python", "-m", "tools.app.build"]]),
        "web": (with_only_pip, [["python", "-m", "tools.site.build", *arguments[1:]]]),
    }
    try:
        if arguments and arguments[0] in tasks:
            environment, commands = tasks[arguments[0]]
            return develop(environment(), *commands)
        return play(arguments)
    except (SetUpError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
