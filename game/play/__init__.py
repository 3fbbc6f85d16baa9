"""A match being played: whose input is awaited, undo, autosave and thinking."""
