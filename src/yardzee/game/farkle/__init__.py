"""Farkle, a family of one."""
