"""Making the best of a damaged file."""
