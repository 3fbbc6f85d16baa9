"""What is kept on disk: records, saves, profiles and settings."""
