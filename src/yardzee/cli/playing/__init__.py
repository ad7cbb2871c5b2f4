"""Playing a game in the terminal. It draws views and sends moves, and holds no rule."""
