"""Hosting: the port, the guests and their seats."""
