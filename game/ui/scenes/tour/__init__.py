"""The tour: its map, a visit at the table, and how a visit ends."""
