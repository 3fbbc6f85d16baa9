"""Rummy 500 for the desktop."""

__version__ = "1.2.0"
