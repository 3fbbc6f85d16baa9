"""The .deb: the app, a command, a menu entry, and AppStream data for software centres."""

import re
import shutil
import subprocess
import tempfile
from datetime import date
from pathlib import Path

from tools.app import identity

TOOL, ENDING = "dpkg-deb", ".deb"
PACKAGE = "rummy500"
APP_ID = "games.rummy500.rummy"


def make(app: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        _lay_out(app, root / "usr")
        _write(root / "DEBIAN/control", _control(root))
        # The builder's umask must not decide who may play.
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
        command = [TOOL, "--root-owner-group", "-Zxz", "--build", scratch, str(target)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def _lay_out(app: Path, usr: Path) -> None:
    home, share = usr / "lib" / PACKAGE, usr / "share"
    for_the_archive = shutil.ignore_patterns("add-to-menu.sh", "rummy.desktop")
    shutil.copytree(app, home, symlinks=True, ignore=for_the_archive)
    _placed(usr / "games/rummy").symlink_to(f"../lib/{PACKAGE}/rummy")
    (home / "icon.png").rename(_placed(share / f"icons/hicolor/512x512/apps/{APP_ID}.png"))
    shutil.copy(
        identity.ASSETS / "icon.svg", _placed(share / f"icons/hicolor/scalable/apps/{APP_ID}.svg")
    )
    entry = identity.filled_in("rummy.desktop", command="/usr/games/rummy play %f", icon=APP_ID)
    _write(share / f"applications/{APP_ID}.desktop", entry)
    details = identity.filled_in("installers/metainfo.xml", id=APP_ID, date=str(date.today()))
    _write(share / f"metainfo/{APP_ID}.metainfo.xml", details)
    others = f"\nThe libraries' licences are in /usr/lib/{PACKAGE}/NOTICES.txt.\n"
    _write(share / f"doc/{PACKAGE}/copyright", (app / "LICENSE.txt").read_text() + others)


def _control(root: Path) -> str:
    files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
    return identity.filled_in(
        "installers/control",
        package=PACKAGE,
        maintainer=identity.MAINTAINER,
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        kibibytes=str(sum(path.stat().st_size // 1024 + 1 for path in files)),
        glibc=_glibc_needed(files),
    )


def _glibc_needed(files: list[Path]) -> str:
    """The newest version that a binary names, which is often older than the builder's own."""
    named = (re.findall(rb"\0GLIBC_2\.([0-9]+)", path.read_bytes()) for path in files)
    return f"2.{max(int(minor) for minors in named for minor in minors)}"


def _placed(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _write(path: Path, text: str) -> None:
    _placed(path).write_text(text, encoding="utf-8")
