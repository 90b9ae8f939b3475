"""What is kept of a player's puzzles and reviews."""
