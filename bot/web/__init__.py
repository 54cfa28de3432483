"""The study in a browser. It draws the same screens as Discord, and holds no rule of the game."""
