"""A score pad for any other game, and some small games to play on it."""
