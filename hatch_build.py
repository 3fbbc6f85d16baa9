"""Compiles the hottest modules into a wheel where that is possible, and does without if not."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Each package's modules become one binary: the computers' judgement, and the legal moves.
# A compiled class forgets its fields' classes, so a guest couldn't decode one that holds another.
MODULES = {
    "game/ai": [
        "value/masks",
        "value/sketch",
        "value/hand_inputs",
        "value/row_inputs",
        "value/rival_inputs",
        "value/features",
        "value/reading",
        "value/network",
        "plays",
        "search/melding",
        "search/table",
        "search/dealing",
        "search/discarding",
        "search/replies",
        "arena/ways",
        "arena/rounds",
    ],
    "game/engine": [
        "cards",
        "melds",
        "swaps",
        "effects",
        "deals",
        "routes",
        "opening/parts",
        "opening/values",
        "opening/packing",
        "opening/ways",
        "debts",
        "legal",
        "scoring",
    ],
}
REASON_LINES = 12  # the end of a failed compile's output says why
SETUP = f"""
from mypyc.build import mypycify
from setuptools import setup

extensions = []
for package, names in {MODULES}.items():
    paths = [package + "/" + name + ".py" for name in names]
    group = package.replace("/", ".") + ".all"
    extensions += mypycify(paths, group_name=group, debug_level="0", target_dir="build/" + group)
setup(name="hot", packages=[], ext_modules=extensions)
"""


class CompileHotModules(BuildHookInterface):  # type: ignore[type-arg, unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In an editable install a stale binary would hide edits to the source.
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        if version == "editable" or os.environ.get("RUMMY_NO_COMPILE"):
            return
        for name, binary in compiled(Path(self.root), Path(self._scratch.name)).items():
            build_data["force_include"][str(binary)] = name
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def compiled(root: Path, scratch: Path) -> dict[str, Path]:
    """Each binary by its name in a wheel. They are built in a copy, never in the checkout."""
    shutil.copytree(root / "game", scratch / "game", ignore=shutil.ignore_patterns("__pycache__"))
    (scratch / "setup.py").write_text(SETUP)
    (scratch / "mypy.ini").write_text("[mypy]")  # or the settings of a folder above would apply
    command = [sys.executable, "setup.py", "build_ext", "--inplace"]
    done = subprocess.run(command, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        said = done.stdout.decode(errors="replace").splitlines()
        for line in [line for line in said if ": warning: " not in line][-REASON_LINES:]:
            print(f"Not compiled: {line}", file=sys.stderr)  # tools/run.py looks for these words
        return {}
    binaries = (scratch / "game").rglob(f"*{EXTENSION_SUFFIXES[0]}")
    return {path.relative_to(scratch).as_posix(): path for path in binaries}
