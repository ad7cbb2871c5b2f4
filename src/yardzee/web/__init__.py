"""The HTTP API and the static app."""
