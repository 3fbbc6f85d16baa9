"""One person's side of the table, without pygame: their hand, and what a gesture means."""
