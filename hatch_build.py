"""Compiles the expert's rollouts into a wheel where that is possible, and does without if not."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = "game/ai/quick"
SETUP = f"""
from glob import glob
from mypyc.build import mypycify
from setuptools import setup

modules = sorted(glob("{PACKAGE}/[a-z]*.py"))
setup(name="quick", packages=[], ext_modules=mypycify(modules, group_name="game.ai.quick.all"))
"""


class CompileRollouts(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In an editable install a stale binary would hide edits to the source.
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        if version == "editable" or os.environ.get("RUMMY_NO_COMPILE"):
            return
        for binary in compiled(Path(self.root), Path(self._scratch.name)):
            build_data["force_include"][str(binary)] = f"{PACKAGE}/{binary.name}"
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def compiled(root: Path, scratch: Path) -> list[Path]:
    """Builds in a copy, so that no binary is ever left in the checkout."""
    package = scratch / PACKAGE
    shutil.copytree(root / PACKAGE, package, ignore=shutil.ignore_patterns("__pycache__"))
    for parent in package.parents[:2]:
        (parent / "__init__.py").touch()
    (scratch / "setup.py").write_text(SETUP)
    (scratch / "mypy.ini").write_text("[mypy]")  # or the settings of a folder above would apply
    command = [sys.executable, "setup.py", "build_ext", "--inplace"]
    if subprocess.run(command, cwd=scratch, capture_output=True).returncode:
        return []
    return [path for path in package.iterdir() if path.name.endswith(tuple(EXTENSION_SUFFIXES))]
