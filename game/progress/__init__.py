"""How a player learns and gets on: lessons, puzzles, the daily deal, the tour and the rating."""
