"""Joining another computer's table."""
