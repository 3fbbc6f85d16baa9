"""Choosing the rules and who plays."""
