"""Hints, and the review of a round. Both judge by what the player could know at the time."""
