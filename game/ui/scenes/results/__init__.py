"""After a round or a match: results and the review."""
