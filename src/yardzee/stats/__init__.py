"""The record book, computed from games."""
