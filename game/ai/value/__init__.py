"""What a position is worth to one seat, by a small network.

Training compiles `features` and all that it imports with Numba, so that it learns from the very
inputs that the game uses. That code keeps to what Numba knows: numbers, tuples and functions.
"""
