"""What every front end does with games, written once: open one, make a move, answer a question."""
