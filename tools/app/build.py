"""Makes the app, and the archive and the installer to hand out."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__
from tools.app import identity, notices
from tools.app.installers import debian, macos, windows

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
APP = DIST / (identity.BUNDLE if sys.platform == "darwin" else identity.FOLDER)
PAPERS = APP / "Contents/Resources" if sys.platform == "darwin" else APP
SYSTEM = platform.system().replace("Darwin", "macOS")
STEM = f"rummy-{__version__}-{SYSTEM}-{platform.machine()}".lower()
INSTALLER = {"win32": windows, "darwin": macos}.get(sys.platform, debian)
MOST_MEBIBYTES = 70


def mebibytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 2**20


def archive() -> Path:
    """A tar keeps the links and permissions that Linux and macOS need."""
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(DIST / STEM), kind, DIST, APP.name))


def installer() -> Path | None:
    target = DIST / f"{STEM}{INSTALLER.ENDING}"
    target.unlink(missing_ok=True)  # or an earlier build's would pass for this one's
    if not shutil.which(INSTALLER.TOOL):
        print(f"Skipped {target.name}, as {INSTALLER.TOOL} is not installed.")
        return None
    INSTALLER.make(APP, target)
    return target


def main() -> None:
    options = ["--noconfirm", "--clean", "--log-level", "WARN"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, "build.spec"], cwd=ROOT):
        sys.exit("The app could not be built.")
    size = mebibytes(APP)
    if size > MOST_MEBIBYTES:
        sys.exit(f"The app takes {size:.1f} MiB, and may take only {MOST_MEBIBYTES}.")
    print(f"{APP.relative_to(ROOT)}: {size:.1f} MiB")
    shutil.copy(PAPERS / notices.SOURCES, DIST / f"{STEM}.sources")  # for the release to fetch
    for pack in (archive, installer):
        if packed := pack():
            print(f"{packed.relative_to(ROOT)}: {packed.stat().st_size / 2**20:.1f} MiB")


if __name__ == "__main__":
    main()
