"""Bots at a table, and bots playing alone."""
