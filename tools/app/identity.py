"""How the app names itself on each system."""

import shutil
import sys
from pathlib import Path

from game import __version__

NAME = "Rummy 500"
FOLDER = "rummy"
BUNDLE = f"{NAME}.app"
PROGRAM = NAME if sys.platform in ("win32", "darwin") else "rummy"

MAC_DETAILS = {
    "version": __version__,
    "bundle_identifier": "games.rummy500",
    "info_plist": {
        "CFBundleVersion": __version__,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSHighResolutionCapable": True,
    },
}


def windows_version() -> object:
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    details = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "OriginalFilename": f"{PROGRAM}.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence",
    }
    english, unicode = 0x0809, 1200
    strings = [info.StringStruct(*detail) for detail in details.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def furnish(folder: Path, papers: list[Path], icon: Path) -> None:
    """Puts beside the program what a player should find there."""
    for paper in papers:
        shutil.copy(paper, folder / f"{paper.stem}.txt")
    if sys.platform != "win32":
        here = Path(__file__).parent
        shutil.copy(icon, folder)
        shutil.copy(here / "add-to-menu.sh", folder)
        entry = (here / "rummy.desktop").read_text().format(name=NAME, version=__version__)
        (folder / "rummy.desktop").write_text(entry)
        for name in ("add-to-menu.sh", "rummy.desktop"):
            (folder / name).chmod(0o755)
