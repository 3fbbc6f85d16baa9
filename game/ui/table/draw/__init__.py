"""Drawing and animating the table."""
