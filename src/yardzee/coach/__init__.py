"""Advice, review and bots. They read a solved table, and need only the standard library."""
