"""`rummy arena`: players against each other, on mirrored deals and on every core."""
