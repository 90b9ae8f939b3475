"""A player's place at a tournament."""
