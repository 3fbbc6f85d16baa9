"""How the app names itself on each system."""

import shutil
import sys
from pathlib import Path

from game import __version__

ASSETS = Path(__file__).resolve().parents[2] / "assets"

NAME = "Rummy 500"
SUMMARY = "Play Rummy 500 by your family's rules"
AUTHORS = "The Rummy 500 contributors"
# Debian's tools want an address. The project has none, and no mail goes to ".invalid".
MAINTAINER = f"{AUTHORS} <maintainers@rummy500.invalid>"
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
        "NSLocalNetworkUsageDescription": "To play with others on your network.",
    },
}

# A desktop entry can't name a file beside itself, so this looks in the entry's own folder (%k).
_BESIDE_THE_ENTRY = r'sh -c "exec \\"\\$(dirname \\"\\$1\\")/rummy\\"" rummy %k'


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


def filled_in(template: str, **details: str) -> str:
    text = (Path(__file__).parent / template).read_text(encoding="utf-8")
    return text.format(name=NAME, summary=SUMMARY, authors=AUTHORS, version=__version__, **details)


def furnish(folder: Path, papers: list[Path]) -> None:
    """Puts beside the program what a player should find there."""
    for paper in papers:
        shutil.copy(paper, folder / f"{paper.stem}.txt")
    if sys.platform != "win32":
        shutil.copy(ASSETS / "icon.png", folder)
        shutil.copy(Path(__file__).with_name("add-to-menu.sh"), folder)
        entry = filled_in("rummy.desktop", command=_BESIDE_THE_ENTRY, icon="applications-games")
        (folder / "rummy.desktop").write_text(entry, encoding="utf-8")
        for name in ("add-to-menu.sh", "rummy.desktop"):
            (folder / name).chmod(0o755)
