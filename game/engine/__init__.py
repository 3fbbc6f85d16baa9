"""The rules of the game: immutable positions, the moves between them, and scoring."""
