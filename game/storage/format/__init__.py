"""How records, rules, seats and settings are written as JSON, and read again."""
