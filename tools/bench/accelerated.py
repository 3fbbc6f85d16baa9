"""Runs another benchmark with the computer players compiled by Numba. It needs the `train` extra.

    python -m tools.bench.accelerated BENCHMARK [ARGUMENTS]

After three minutes of compiling, looking ahead is about twenty times as fast as in plain Python.
"""

import runpy
import sys

from tools.training.compiling import accelerate

if __name__ == "__main__":
    accelerate()
    runpy.run_module(f"tools.bench.{sys.argv.pop(1)}", run_name="__main__")
