"""The family of games with a card of boxes."""
