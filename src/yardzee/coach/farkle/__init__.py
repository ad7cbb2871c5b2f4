"""Advice, bots and reviews for Farkle."""
