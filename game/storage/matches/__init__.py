"""A profile's saved matches."""
