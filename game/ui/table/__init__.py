"""The table: where cards belong, how they move there, and how they are handled."""
