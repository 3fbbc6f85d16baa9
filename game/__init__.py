"""Rummy 500 for the desktop."""
