"""The screens that show a game."""
