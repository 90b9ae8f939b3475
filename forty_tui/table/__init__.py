"""Live play: seats, turns, bots and the autosave."""
