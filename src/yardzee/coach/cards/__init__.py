"""Advice, bots, reviews and odds for card games."""
