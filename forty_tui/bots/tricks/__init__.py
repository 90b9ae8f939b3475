"""Card play and search, shared by the bots of every trick game."""
