"""The Windows installer. NSIS compiles it from setup.nsi, on any system."""

import os
import shutil
import subprocess
from pathlib import Path

from game import __version__
from tools.app import identity

ENDING = "-setup.exe"
# NSIS's own installer doesn't put it on the PATH.
_USUAL_FOLDER = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "NSIS")
TOOL = shutil.which("makensis", path=_USUAL_FOLDER) or "makensis"


def make(app: Path, target: Path) -> None:
    details = {
        "NAME": identity.NAME,
        "AUTHORS": identity.AUTHORS,
        "VERSION": __version__,
        "ICON": identity.ASSETS / "icon.ico",
        "APP": app,
        "TARGET": target,
    }
    definitions = [f"-D{name}={value}" for name, value in details.items()]
    script = Path(__file__).with_name("setup.nsi")
    subprocess.run([TOOL, "-V2", "-WX", *definitions, str(script)], check=True)
