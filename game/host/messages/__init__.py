"""All that passes between the host and a seat. Nothing here can reach a match or its record."""
