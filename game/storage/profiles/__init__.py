"""The data folder, and each player's own files in it."""
