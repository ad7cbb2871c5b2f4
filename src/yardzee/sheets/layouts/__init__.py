"""From a grid of cells to cards and games."""
