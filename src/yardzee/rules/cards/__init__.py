"""Games with a card of boxes. Each is a file, which is compiled to points and transitions."""
