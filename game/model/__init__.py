"""Plain values that every layer uses. None knows of a disk."""
