"""What the built app holds, on any system. Run with `python3 tools/run.py test -m packaged`."""

import json
import plistlib
import re
import shutil
import subprocess
import sys
from importlib import metadata
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import cache_from_source
from pathlib import Path

import pygame
import pytest
from PyInstaller.archive.readers import CArchiveReader

from game.web import PAGE
from tools.app import identity, libraries
from tools.app.build import APP, DIST, PAPERS, ROOT, STEM

pytestmark = pytest.mark.packaged

PROGRAM = {"darwin": "Contents/MacOS/{}", "win32": "{}.exe"}.get(sys.platform, "{}").format(
    identity.PROGRAM
)


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def module_name(path):
    dotted = ".".join([*path.parent.parts, path.name.partition(".")[0]])
    return "game." + dotted.rpartition(".game.")[2].removesuffix(".__init__")


def draw_a_table(app, picture):
    program = app / PROGRAM
    record = json.loads((ROOT / "tests/data/tables/typical.json").read_bytes())
    # The last is so rare that the game tries every font for it.
    record["seats"] = [{"name": name, "player": "human"} for name in "AB\N{CUNEIFORM SIGN A}"]
    table = picture.with_suffix(".json")
    table.write_text(json.dumps(record))
    subprocess.run([program, "play", table, "--screenshot", picture], check=True, timeout=60)
    return pygame.image.load(picture)


def test_its_hottest_modules_are_compiled():
    assert list(APP.rglob("all__mypyc*"))


def test_no_source_file_has_to_be_compiled_at_the_start():
    sources = list(APP.rglob("pygame/*.py"))
    assert sources and all(Path(cache_from_source(each)).exists() for each in sources)


def test_it_holds_every_asset_and_the_whole_page():
    inside = next(APP.rglob("game/assets/tour.json")).parents[1]
    for ours, held in (identity.ASSETS, inside / "assets"), (PAGE, inside / "web/page"):
        left_out = {path.name for path in files_in(ours) - files_in(held)}
        assert left_out <= {"rummy.pot", "types.d.ts", "icon.icns", "icon.ico"}


def test_it_holds_every_module_of_the_game_and_nothing_of_the_site():
    packed = CArchiveReader(APP / PROGRAM).open_embedded_archive("PYZ.pyz").toc
    held = {name for name in packed if name.startswith("game.")}
    for binary in APP.rglob(f"game/**/*{EXTENSION_SUFFIXES[0]}"):
        held.add(module_name(binary))
    ours = {module_name(path) for path in ROOT.glob("game/*/**/*.py")}
    assert ours - held == {name for name in ours if name.startswith("game.site")}
    assert not list(APP.rglob("game/site"))


def test_it_holds_one_sdl_only():
    files = (path for path in APP.rglob("*") if not path.is_symlink())
    copies = [path for path in files if re.match("(lib)?SDL2[-.]", path.name)]
    assert len(copies) == 1, copies


def test_every_native_library_has_its_licence():
    files = list(APP.rglob("*"))
    assert libraries.unknown(files) == []
    notices = (PAPERS / "NOTICES.txt").read_text(encoding="utf-8")
    for library in libraries.bundled(files):
        assert library.licences().strip() in notices, library.name
    for holder in ("Sam Lantinga", "Behdad Esfahbod", "Pete Shinners", "Xiph.Org", "Mersenne"):
        assert holder in notices


def test_it_lists_the_sources_that_the_lgpl_asks_for():
    lines = (DIST / f"{STEM}.sources").read_text().splitlines()
    found = [re.fullmatch(r"source-(.+)-([0-9.]+)\.tar\.\w+ https://.*\2.*", it) for it in lines]
    versions = dict(match.groups() for match in found)
    assert versions.pop("pygame-ce") == metadata.version("pygame-ce")
    audio = set() if sys.platform == "win32" else {"fluidsynth", "libsndfile", "mpg123"}
    assert set(versions) == audio


def test_it_draws_a_table_without_the_gpl_font(tmp_path):
    assert not list(APP.rglob("freesansbold*"))
    red, green, _, _ = pygame.transform.average_color(draw_a_table(APP, tmp_path / "table.png"))
    assert green > red


def test_it_holds_our_fonts_with_their_licence_and_only_two_of_pygame_guis():
    ours = [font.name for font in identity.ASSETS.glob("fonts/*.ttf")]
    held = [font.name for font in APP.rglob("*.[ot]tf") if not font.is_symlink()]
    assert sorted(held) == sorted([*ours, "FiraCode-Regular.ttf", "NotoSans-Regular.ttf"])
    licence = (identity.ASSETS / "fonts/LICENSE.txt").read_text(encoding="utf-8")
    assert licence.strip() in (PAPERS / "NOTICES.txt").read_text(encoding="utf-8")


def test_a_player_can_replace_pygames_modules(tmp_path):
    app, proof = shutil.copytree(APP, tmp_path / APP.name, symlinks=True), tmp_path / "proof"
    with next(app.rglob("pygame/version.py")).open("a") as module:
        module.write(f"\nopen({str(proof)!a}, 'w').close()\n")
    draw_a_table(app, tmp_path / "table.png")
    assert proof.exists()


@pytest.mark.skipif(sys.platform != "darwin", reason="checks the Mac app")
def test_the_dock_gets_the_icon_with_every_size():
    details = plistlib.loads((APP / "Contents/Info.plist").read_bytes())
    icon = PAPERS / details["CFBundleIconFile"]
    assert icon.read_bytes() == (identity.ASSETS / "icon.icns").read_bytes()
