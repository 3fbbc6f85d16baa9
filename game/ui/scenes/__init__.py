"""Every screen of the game. `title.py` leads to the rest."""
