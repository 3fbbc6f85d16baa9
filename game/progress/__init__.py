"""How a player is getting on: their rating, their record against each character, and the days."""
