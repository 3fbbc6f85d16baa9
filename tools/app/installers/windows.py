"""The Windows installer. NSIS compiles it from setup.nsi, on any system."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pygame

from game import __version__
from tools.app import identity

ENDING = "-setup.exe"
# NSIS's own installer doesn't put it on the PATH.
_USUAL_FOLDER = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "NSIS")
TOOL = shutil.which("makensis", path=_USUAL_FOLDER) or "makensis"


def make(app: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sidebar = Path(scratch, "sidebar.bmp")
        pygame.image.save(_sidebar(), sidebar)
        _compile(APP=app, TARGET=target, SIDEBAR=sidebar, ICON=identity.ASSETS / "icon.ico")


def _compile(**paths: Path) -> None:
    details = {"NAME": identity.NAME, "AUTHORS": identity.AUTHORS, "VERSION": __version__}
    definitions = [f"-D{name}={value}" for name, value in (details | paths).items()]
    script = Path(__file__).with_name("setup.nsi")
    subprocess.run([TOOL, "-V2", "-WX", *definitions, str(script)], check=True)


def _sidebar() -> pygame.Surface:
    """The icon on green, at the size that the first and last pages have room for."""
    picture = pygame.Surface((164, 314), depth=24)
    picture.fill("#0b3d28")
    icon = pygame.image.load(identity.ASSETS / "icon.png")
    picture.blit(pygame.transform.smoothscale(icon, (128, 128)), (18, 40))
    return picture
