"""What a seat is told, in sentences."""
