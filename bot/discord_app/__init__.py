"""The Discord front end: the only code that imports discord. It draws screens and holds no rule of the game."""
