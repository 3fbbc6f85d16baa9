"""`pyinstaller build.spec` makes the app in dist/: a folder, or on macOS an .app."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

ROOT, SCRATCH = Path(CONF["specpath"]), Path(CONF["workpath"])
sys.path.insert(0, str(ROOT))

from tools.app import contents, identity, notices  # noqa: E402

ON_WINDOWS, ON_MAC = sys.platform == "win32", sys.platform == "darwin"

found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(identity.ASSETS), "game/assets"), (str(ROOT / "game/web/page"), "game/web/page")],
    excludes=contents.UNUSED_MODULES,
    module_collection_mode=contents.AS_SOURCE_FILES,
)
modules, binaries, data = contents.choose(ROOT, SCRATCH, found.pure, found.binaries, found.datas)
papers = [ROOT / "LICENSE", *notices.write(SCRATCH, [*modules, *data], binaries)]

program = EXE(
    PYZ(modules),
    found.scripts,
    exclude_binaries=True,
    name=identity.PROGRAM,
    console=False,
    icon=str(identity.ASSETS / "icon.ico") if ON_WINDOWS else None,
    version=identity.windows_version() if ON_WINDOWS else None,
)
folder = COLLECT(program, binaries, data, name=identity.FOLDER)

if ON_MAC:
    BUNDLE(
        folder,
        [(paper.name, str(paper), "DATA") for paper in papers],
        name=identity.BUNDLE,
        icon=str(identity.ASSETS / "icon.icns"),
        **identity.MAC_DETAILS,
    )
else:
    identity.furnish(Path(folder.name), papers)
