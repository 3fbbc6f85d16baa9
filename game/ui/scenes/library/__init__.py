"""What a profile has kept: matches, statistics and daily deals."""
