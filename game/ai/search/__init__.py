"""A simulator of the presets' rules, on masks, in which `master` tries its choices out.

Training and the benchmarks compile all of it with Numba, so it keeps to what Numba knows.
"""
