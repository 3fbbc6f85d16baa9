"""The figures that a save carries, so that lists need not replay it."""
