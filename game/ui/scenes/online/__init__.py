"""Hosting and joining."""
