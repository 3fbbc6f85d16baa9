"""How a record and its parts are written as JSON, and read again."""
