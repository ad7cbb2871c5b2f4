"""SQLite: an append-only log of moves."""
