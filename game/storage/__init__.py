"""What is kept on disk: records, saves, profiles, settings and statistics."""
