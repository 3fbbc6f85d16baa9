import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tools.app import build, contents, identity
from tools.app.installers import debian, windows


def test_without_its_tool_the_installer_is_skipped_aloud(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(build, "DIST", tmp_path)
    monkeypatch.setattr(build.INSTALLER, "TOOL", "no-such-packer")
    earlier = tmp_path / (build.STEM + build.INSTALLER.ENDING)
    earlier.touch()
    assert build.installer() is None
    assert (
        capsys.readouterr().out == f"Skipped {earlier.name}, as no-such-packer is not installed.\n"
    )
    assert not earlier.exists()


@pytest.mark.skipif(
    not shutil.which(windows.TOOL) and not os.environ.get("RUMMY_REQUIRE_NSIS"), reason="needs NSIS"
)
def test_the_windows_installer_compiles_and_asks_for_no_administrator(tmp_path):
    app, target = tmp_path / "an app", tmp_path / "rummy-setup.exe"
    (app / "_internal").mkdir(parents=True)
    (app / "_internal" / "noise").write_bytes(os.urandom(1_000_000))
    windows.make(app, target)
    assert target.stat().st_size > 1_000_000
    assert b'requestedExecutionLevel level="asInvoker"' in target.read_bytes()


@pytest.mark.skipif(not shutil.which(debian.TOOL), reason="needs dpkg-deb")
def test_the_deb_names_its_maintainer_as_debian_asks(tmp_path):
    app, target = tmp_path / "rummy", tmp_path / "rummy.deb"
    app.mkdir()
    (app / "rummy").write_bytes(b"\0GLIBC_2.34")
    identity.furnish(app, [build.ROOT / "LICENSE"])
    debian.make(app, target)
    said = subprocess.check_output([debian.TOOL, "--field", target, "Maintainer"], text=True)
    assert re.fullmatch(rf"{identity.AUTHORS} <\w+@[\w.]+>\n", said)


def test_on_windows_each_of_pygames_libraries_is_packed_once_and_beside_it():
    found = [
        ("SDL2.dll", "site/pygame/SDL2.dll", "BINARY"),
        (str(Path("pygame/SDL2.dll")), "site/pygame/SDL2.dll", "BINARY"),
        ("libpng16-16.dll", "site/pygame/libpng16-16.dll", "BINARY"),
        ("python311.dll", "python/python311.dll", "BINARY"),
    ]
    names = [Path(name).as_posix() for name, _, _ in contents.as_in_pygames_wheel(found)]
    assert names == ["pygame/SDL2.dll", "pygame/libpng16-16.dll", "python311.dll"]
