"""The mouse and the keys at the table."""
