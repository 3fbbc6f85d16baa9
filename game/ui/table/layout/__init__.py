"""Where everything on the table belongs."""
