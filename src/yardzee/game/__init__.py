"""Moves, the game that they make, its record and its view."""
