"""Computer players, the coach and the arena."""
