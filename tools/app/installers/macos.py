"""The disk image: the app, beside a link to Applications to drag it onto."""

import subprocess
import tempfile
from pathlib import Path

from tools.app import identity

TOOL, ENDING = "hdiutil", ".dmg"


def make(app: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # ditto keeps the links and attributes that the app's signature covers.
        subprocess.run(["ditto", app, Path(scratch, app.name)], check=True)
        Path(scratch, "Applications").symlink_to("/Applications")
        options = ["-volname", identity.NAME, "-fs", "HFS+", "-format", "ULFO", "-ov"]
        command = [TOOL, "create", *options, "-srcfolder", scratch, str(target)]
        # It fails with "Resource busy" if a scanner happens to be reading the new volume.
        if subprocess.call(command):
            subprocess.run(command, check=True)
