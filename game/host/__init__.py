"""Runs a match. It alone holds the hidden cards; a seat gets snapshots through a link."""
