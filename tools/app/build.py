"""Makes the app and the archive to hand out."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__
from tools.app import identity

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
APP = DIST / (identity.BUNDLE if sys.platform == "darwin" else identity.FOLDER)
MOST_MEBIBYTES = 70


def mebibytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 2**20


def archive() -> Path:
    """A tar keeps the links and permissions that Linux and macOS need."""
    system = platform.system().replace("Darwin", "macOS")
    stem = DIST / f"rummy-{__version__}-{system}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(stem), kind, DIST, APP.name))


def main() -> None:
    options = ["--noconfirm", "--clean", "--log-level", "WARN"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, "build.spec"], cwd=ROOT):
        sys.exit("The app could not be built.")
    size = mebibytes(APP)
    if size > MOST_MEBIBYTES:
        sys.exit(f"The app takes {size:.1f} MiB, and may take only {MOST_MEBIBYTES}.")
    packed = archive()
    print(f"{APP.relative_to(ROOT)}: {size:.1f} MiB")
    print(f"{packed.relative_to(ROOT)}: {packed.stat().st_size / 2**20:.1f} MiB")


if __name__ == "__main__":
    main()
