"""The arithmetic of making dice: lengths, the cut list and where the pips go."""
