"""Advice, hints, odds and reviews: the coach, handed what the solver computes."""
